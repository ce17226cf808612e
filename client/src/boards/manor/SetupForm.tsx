/** The host's form: everything that a set-up file can say, and who may sign up. */
import { useEffect, useRef, useState } from "preact/hooks";
import { rulebook } from "../../net/rulebook";
import { Button } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { DialChoices, PlanNotes } from "../../room/Setup";
import { t } from "../../text/words";
import type { Fault } from "../../wire";
import { Disclosure } from "../forum/Pane";
import { FixedCards, ThemeFields } from "./CardFields";
import { DurationField, InputField, SelectField } from "./fields";
import type { FormProps, ManorOptions } from "./options";
import { Faults, SetupFile } from "./SetupFile";

const PACES = ["day_seconds", "night_seconds"];

export function SetupForm() {
  const { room, connected, send } = useRoom();
  const [setUp, setSetUp] = useState<{ options: ManorOptions; faults: Fault[] } | null>(null);
  const changes = useRef(0);
  const [unanswered, setUnanswered] = useState(0);

  // The room's options leave out the secret ones, so the host asks for the whole set-up.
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

  const form: FormProps = {
    options: setUp.options,
    async change(patch) {
      // A field is sent when the form closes, which also happens when the host picks another game.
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
        <ClockFields {...form} />
        <SignUpFields />
        <Disclosure title={t("ui.set-up.rules")}>
          {dials.map((dial) => !PACES.includes(dial.option) && <DialChoices key={dial.option} dial={dial} />)}
          <SelectField
            label={t("ui.typed-votes.name")}
            value={form.options.typed_votes}
            names={Object.fromEntries(["any", "marked", "none"].map((it) => [it, t(`ui.typed-votes.${it}`)]))}
            onChange={(typed_votes) => form.change({ typed_votes })}
          />
          <InputField
            name="wolves"
            range={[2, 13]}
            value={form.options.wolves}
            placeholder={t("ui.set-up.automatic")}
            onChange={(typed) => form.change({ wolves: Number(typed) || null })}
          />
          <InputField
            name="stalemate"
            range={[1, 50]}
            value={form.options.stalemate}
            onChange={(typed) => typed && form.change({ stalemate: Number(typed) })}
          />
        </Disclosure>
        <ThemeFields {...form} />
        <Disclosure title={t("ui.set-up.fixed")}>
          <FixedCards {...form} />
        </Disclosure>
      </div>
      <SetupFile options={form.options} onLoaded={refresh} />
      <div class="set-up-faults" role="status">
        {unanswered > 0 && !connected && <p>{t("ui.set-up.waiting")}</p>}
        <Faults faults={setUp.faults} />
      </div>
    </>
  );
}

function ClockFields(form: FormProps) {
  const { options, change } = form;
  const { moderating, plan } = useRoom().room;
  const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([ownZone, options.zone, ...Intl.supportedValuesOf("timeZone")]);
  return (
    <Disclosure title={t("ui.set-up.clock")}>
      <DurationField name="day_seconds" {...form} />
      <DurationField name="night_seconds" {...form} />
      <DurationField name="shortest_day" optional {...form} />
      {moderating && <DurationField name="review_seconds" optional {...form} />}
      <InputField
        name="twilight"
        type="time"
        value={options.twilight}
        onChange={(typed) =>
          change({ twilight: typed || null, zone: options.twilight ? options.zone : ownZone })
        }
      />
      {options.twilight && (
        <>
          <SelectField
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
      <p class="fine">{t("ui.set-up.twilight-help")}</p>
      <PlanNotes plan={{ ...plan, notes: [] }} />
    </Disclosure>
  );
}

function SignUpFields() {
  const { room, send } = useRoom();
  const { fewest, most } = rulebook().guide;
  return (
    <Disclosure title={t("ui.set-up.sign-ups")}>
      <InputField
        name="places"
        range={[fewest, most]}
        value={room.places}
        onChange={(typed) => send({ type: "set-places", places: Number(typed) || null })}
      />
      <InputField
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
    </Disclosure>
  );
}
