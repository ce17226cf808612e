/** What the lobby says of Manor: its place, times and rules, and what a player can do before the deal. */
import mask from "icon:lucide/venetian-mask";
import { useState } from "preact/hooks";
import { rulebook } from "../../net/rulebook";
import { Button, Field } from "../../parts/controls";
import { RequestForm } from "../../parts/RequestForm";
import { Sheet } from "../../parts/Sheet";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { PersonalLink } from "../../room/PersonalLink";
import { settingName } from "../../room/Setup";
import { nameIn, t } from "../../text/words";
import { Disclosure } from "../forum/Pane";
import { formatDuration, nextAt } from "../forum/time";
import type { ManorOptions } from "./options";
import { CardFan } from "./Primer";

export function LobbySummary() {
  const { room, me } = useRoom();
  const [renaming, rename] = useState(false);
  const { day_seconds, night_seconds, twilight, zone } = room.options as unknown as ManorOptions;
  const dusk = twilight && nextAt(twilight, zone);
  const times = [
    ["days", formatDuration(day_seconds)],
    ["nights", formatDuration(night_seconds)],
    ...(dusk ? [["twilight", dusk]] : []),
  ];
  return (
    <div class="invitation">
      <CardFan />
      <p class="invitation-text">
        {t("ui.invitation.summons", { narrator: nameIn("theme", "narrator") })}
        <bdi>{nameIn("theme", "place")}</bdi>
      </p>
      <dl class="times">
        {times.map(([what, value]) => (
          <div key={what}>
            <dt>{t(`ui.invitation.${what}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Disclosure title={t("ui.set-up.rules")}>
        <dl class="house-rules">
          {rulebook()
            .guide.dials.filter(
              ({ option }) => !option.endsWith("_seconds") && (option !== "resolve" || room.moderating),
            )
            .map(({ option }) => (
              <div key={option} class="spread">
                <dt>{t(`options.${option}.name`)}</dt>
                <dd>{settingName(option, room.options[option])}</dd>
              </div>
            ))}
        </dl>
      </Disclosure>
      {me && (
        <div class="rows">
          <Button look="row" icon={mask} onClick={() => rename(true)}>
            {t("ui.invitation.persona")}
          </Button>
          <PersonalLink />
        </div>
      )}
      {renaming && <PersonaSheet onClose={() => rename(false)} />}
    </div>
  );
}

function PersonaSheet({ onClose }: { onClose(): void }) {
  const { me, send } = useRoom();
  const [name, setName] = useDraft("persona", me?.name ?? "");
  const submit = async () => {
    if (await send({ type: "set-name", name })) onClose();
  };
  return (
    <Sheet title={t("ui.invitation.persona")} onClose={onClose}>
      <p class="fine">{t("ui.invitation.persona-help")}</p>
      <RequestForm action={t("ui.invitation.take-name")} submit={submit}>
        <Field label={t("ui.door.name")} value={name} onInput={setName} />
      </RequestForm>
    </Sheet>
  );
}
