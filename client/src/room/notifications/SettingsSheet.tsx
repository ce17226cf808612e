/** The sheet in which a member chooses what they are told of, and where. */
import alarm from "icon:lucide/alarm-clock";
import at from "icon:lucide/at-sign";
import bell from "icon:lucide/bell";
import calendarPlus from "icon:lucide/calendar-plus";
import calendarSync from "icon:lucide/calendar-sync";
import flag from "icon:lucide/flag";
import hand from "icon:lucide/hand";
import sunMoon from "icon:lucide/sun-moon";
import { useEffect, useId, useState } from "preact/hooks";
import { pace } from "../../net/pace";
import { CopyLink } from "../../parts/CopyLink";
import { Button, Switch } from "../../parts/controls";
import { Disclosure } from "../../parts/Disclosure";
import { Icon } from "../../parts/Icon";
import { RequestForm } from "../../parts/RequestForm";
import { showError } from "../../parts/refusals";
import { Sheet } from "../../parts/Sheet";
import { language } from "../../text/language";
import { commaList, t, Words } from "../../text/words";
import type { NotificationSettings } from "../../wire";
import { publicOrigin } from "../addresses";
import { useRoom } from "../context";
import { MoveSeat } from "../seats/MoveSeat";
import { askForPush, pushSupport } from "./push";
import { type Change, TOPICS, useNotificationSettings } from "./settings";

const ICONS = { phase: sunMoon, deadline: alarm, mention: at, prod: hand, game: flag };

interface Props {
  settings: NotificationSettings;
  save(change: Change): Promise<void>;
}

export function SettingsSheet() {
  const { me, closeSheet } = useRoom();
  const { change, stopAsking } = useNotificationSettings();
  const [settings, setSettings] = useState<NotificationSettings | null>(null);
  const save = async (wanted: Change) => setSettings(await change(wanted));
  useEffect(() => {
    // They are read again when the player comes back from the link in their mail.
    const read = () => save({}).catch(showError);
    stopAsking();
    read();
    addEventListener("focus", read);
    return () => removeEventListener("focus", read);
  }, []);
  return (
    <Sheet title={t("ui.notify.title")} onClose={closeSheet}>
      {settings && (
        <div class="notify">
          {!(me?.seat || me?.playing) && <p class="hint">{t("ui.notify.no-seat")}</p>}
          <Device settings={settings} save={save} />
          {settings.offers_email && <Email settings={settings} save={save} />}
          <Topics settings={settings} save={save} />
          {pace().longPhases && <Calendar />}
        </div>
      )}
    </Sheet>
  );
}

function Device({ settings, save }: Props) {
  const support = settings.offers_push ? pushSupport() : null;
  const [turningTo, setTurningTo] = useState<boolean | null>(null);
  async function turn(on: boolean) {
    if (turningTo !== null) return;
    setTurningTo(on);
    await (on ? askForPush() : Promise.resolve(null)).then((push) => save({ push })).catch(showError);
    setTurningTo(null);
  }
  const others = settings.other_devices.map((name) => name || t("ui.devices.unnamed"));
  return (
    <section>
      <h3 class="eyebrow">{t("ui.notify.device")}</h3>
      {support === "ready" ? (
        <div class="rows">
          <Switch icon={bell} label={t("ui.notify.push")} on={turningTo ?? settings.push} onChange={turn} />
        </div>
      ) : support === "install" ? (
        <Installing />
      ) : (
        support && <p>{t(`ui.notify.${support}`)}</p>
      )}
      {others.length > 0 && (
        <p class="fine">
          <Words of="ui.notify.others" values={{ names: commaList(others) }} />
        </p>
      )}
      <p class="fine">{t("ui.notify.tab")}</p>
    </section>
  );
}

/** The installed page has storage of its own. It is given the browser's cookies, and so its spare tickets. */
function Installing() {
  const { room, you } = useRoom();
  return (
    <>
      <p>{t("ui.notify.install")}</p>
      <ol>
        {["add", "open", "allow"].map((step) => (
          <li key={step}>{t(`ui.notify.install-steps.${step}`)}</li>
        ))}
      </ol>
      <Disclosure title={t("ui.notify.install-missing")}>
        <p class="fine">{t("ui.notify.install-key", { code: room.code })}</p>
        <MoveSeat member={you ?? ""} />
      </Disclosure>
    </>
  );
}

function Email({ settings: { email, confirmed }, save }: Props) {
  const [typed, setTyped] = useState("");
  const id = useId();
  return (
    <section>
      <h3 class="eyebrow">{t("ui.notify.email")}</h3>
      {email ? (
        <>
          <p role="status">
            <Words
              of={confirmed ? "ui.notify.confirmed" : "ui.notify.unconfirmed"}
              values={{ address: email }}
            />
          </p>
          <Button onClick={() => save({ email: null }).catch(showError)}>{t("ui.notify.forget")}</Button>
        </>
      ) : (
        <RequestForm action={t("ui.notify.send-link")} submit={() => save({ email: typed })}>
          <div class="field">
            <label class="unseen" for={id}>
              {t("ui.notify.address")}
            </label>
            <input
              id={id}
              value={typed}
              placeholder={t("ui.notify.address")}
              maxLength={254}
              inputMode="email"
              autocomplete="email"
              autocapitalize="none"
              spellcheck={false}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </div>
          <p class="fine">{t("ui.notify.email-help")}</p>
        </RequestForm>
      )}
    </section>
  );
}

function Topics({ settings, save }: Props) {
  // Each switch moves at once, so that a quick second tap builds on the first.
  const [topics, setTopics] = useState(settings.topics);
  function choose(chosen: typeof topics) {
    setTopics(chosen);
    save({ topics: chosen }).catch((error) => {
      setTopics(settings.topics);
      showError(error);
    });
  }
  return (
    <section>
      <h3 class="eyebrow">{t("ui.notify.topics")}</h3>
      <div class="rows">
        {TOPICS.map((topic) => (
          <Switch
            key={topic}
            icon={ICONS[topic]}
            label={t(`ui.notify.topic.${topic}`)}
            on={topics.includes(topic)}
            onChange={(on) => choose(on ? [...topics, topic] : topics.filter((it) => it !== topic))}
          />
        ))}
      </div>
      <p class="fine">{t("ui.notify.secrets")}</p>
    </section>
  );
}

function Calendar() {
  const { room, game } = useRoom();
  const path = `/api/rooms/${room.id}/deadlines.ics?language=${language.value}`;
  const link = publicOrigin(room) + path;
  return (
    <section>
      <h3 class="eyebrow">{t("ui.notify.calendar")}</h3>
      <div class="rows">
        {game?.clock?.deadline && (
          <a class="button row" href={path} download={`moonmoot-${room.code}.ics`}>
            <Icon of={calendarPlus} />
            {t("ui.notify.download")}
          </a>
        )}
        <a class="button row" href={link.replace(/^https?/, "webcal")}>
          <Icon of={calendarSync} />
          {t("ui.notify.follow")}
        </a>
      </div>
      <CopyLink link={link} label={t("ui.notify.copy")} />
      <p class="fine">{t("ui.notify.calendar-help")}</p>
    </section>
  );
}
