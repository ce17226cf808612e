/** The host's form: everything that a set-up file can say, and who may sign up. */
import { useEffect, useRef, useState } from "preact/hooks";
import { rulebook } from "../../net/rulebook";
import { Button } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { DialChoices } from "../../room/Setup";
import { t } from "../../text/words";
import type { Fault } from "../../wire";
import { FixedCards, Theme } from "./Dressing";
import { Entry, Length, Pick } from "./fields";
import type { Form, ManorOptions } from "./options";
import { Fold } from "./Pane";
import { Faults, SetUpFile } from "./SetUpFile";
import { UNITS } from "./time";

const PACES = ["day_seconds", "night_seconds"];

export function SetUp() {
  const { room, connected, send } = useRoom();
  const [setUp, setSetUp] = useState<{ options: ManorOptions; faults: Fault[] } | null>(null);
  const changes = useRef(0);
  const [unanswered, setUnanswered] = useState(0);

  // The room's options have no secrets in them, so the host asks for their own.
  async function refresh() {
    const asked = changes.current;
    const reply = await send({ type: "read-set-up" });
    if (reply && asked === changes.current)
      setSetUp({ ...reply, options: reply.options as unknown as ManorOptions });
  }
  useEffect(() => {
    refresh();
  }, [JSON.stringify(room.options), room.moderating]);
  if (!setUp) return <p class="aside-note fine">{t("ui.connecting")}</p>;

  const form: Form = {
    options: setUp.options,
    async change(patch) {
      // A field is sent as the form goes, and the form goes when the host picks another game.
      if (rulebook().guide.id !== room.rules) return null;
      changes.current++;
      setUnanswered((count) => count + 1);
      setSetUp({ ...setUp, options: { ...setUp.options, ...patch } });
      const receipt = await send({ type: "configure", rules: room.rules, options: patch });
      setUnanswered((count) => count - 1);
      await refresh();
      return receipt;
    },
  };
  const dials = rulebook().guide.dials.filter(({ option }) => option !== "resolve" || room.moderating);
  return (
    <>
      <div class="paces stack">
        {dials.map((dial) => PACES.includes(dial.option) && <DialChoices key={dial.option} dial={dial} />)}
      </div>
      <div class="folds">
        <Clock {...form} />
        <SignUps />
        <Fold title={t("ui.set-up.rules")}>
          {dials.map((dial) => !PACES.includes(dial.option) && <DialChoices key={dial.option} dial={dial} />)}
          <Entry
            name="wolves"
            label={t("ui.set-up.wolves")}
            type="number"
            range={[2, 13]}
            value={form.options.wolves}
            placeholder={t("ui.set-up.automatic")}
            onChange={(typed) => form.change({ wolves: Number(typed) || null })}
          />
          <Entry
            name="stalemate"
            label={t("ui.set-up.stalemate")}
            type="number"
            range={[1, 50]}
            value={form.options.stalemate}
            onChange={(typed) => typed && form.change({ stalemate: Number(typed) })}
          />
        </Fold>
        <Theme {...form} />
        <FixedCards {...form} />
      </div>
      <SetUpFile options={form.options} onLoaded={refresh} />
      <div class="set-up-faults" role="status">
        {unanswered > 0 && !connected && <p>{t("ui.set-up.waiting")}</p>}
        <Faults faults={setUp.faults} />
      </div>
    </>
  );
}

function Clock({ options, change }: Form) {
  const { moderating } = useRoom().room;
  const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([ownZone, options.zone, ...Intl.supportedValuesOf("timeZone")]);
  const length = (
    key: "day_seconds" | "night_seconds" | "shortest_day" | "review_seconds",
    blank?: string,
  ) => (
    <Length
      name={key}
      label={t(`ui.set-up.${key}`)}
      seconds={options[key]}
      placeholder={blank}
      onChange={(seconds) => change({ [key]: seconds })}
    />
  );
  const drifts = (options.day_seconds + options.night_seconds) % UNITS.days !== 0;
  return (
    <Fold title={t("ui.set-up.clock")}>
      {length("day_seconds")}
      {length("night_seconds")}
      {length("shortest_day", t("ui.set-up.automatic"))}
      {moderating && length("review_seconds", t("ui.set-up.automatic"))}
      <Entry
        name="twilight"
        label={t("ui.set-up.twilight")}
        type="time"
        value={options.twilight}
        onChange={(typed) =>
          change({ twilight: typed || null, zone: options.twilight ? options.zone : ownZone })
        }
      />
      {options.twilight && (
        <>
          <Pick
            label={t("ui.set-up.zone")}
            value={options.zone}
            names={Object.fromEntries([...zones].map((zone) => [zone, zone.replaceAll("_", " ")]))}
            onChange={(zone) => change({ zone })}
          />
          <Button look="quiet" onClick={() => change({ twilight: null })}>
            {t("ui.set-up.unpin")}
          </Button>
        </>
      )}
      <p class="fine">{t(options.twilight && drifts ? "ui.set-up.stretched" : "ui.set-up.twilight-help")}</p>
    </Fold>
  );
}

function SignUps() {
  const { room, send } = useRoom();
  const { fewest, most } = rulebook().guide;
  return (
    <Fold title={t("ui.set-up.sign-ups")}>
      <Entry
        name="places"
        label={t("ui.set-up.places")}
        type="number"
        range={[fewest, most]}
        value={room.places}
        onChange={(typed) => send({ type: "set-places", places: Number(typed) || null })}
      />
      <Entry
        name="password"
        label={t("ui.door.password")}
        value={null}
        placeholder={t(`ui.set-up.password.${room.password}`)}
        onChange={(password) => send({ type: "set-password", password })}
      />
      {room.password && (
        <Button look="quiet" onClick={() => send({ type: "set-password", password: "" })}>
          {t("ui.set-up.no-password")}
        </Button>
      )}
      <p class="fine">{t("ui.set-up.sign-ups-help")}</p>
    </Fold>
  );
}
