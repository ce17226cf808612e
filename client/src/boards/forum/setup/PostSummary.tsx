/** What the lobby says of every game by post: its times, and what a player can do before the deal. */
import mask from "icon:lucide/venetian-mask";
import { useState } from "preact/hooks";
import { Button, Field } from "../../../parts/controls";
import { RequestForm } from "../../../parts/RequestForm";
import { Sheet } from "../../../parts/Sheet";
import { useRoom } from "../../../room/context";
import { useDraft } from "../../../room/drafts";
import { PersonalLink } from "../../../room/seats/PersonalLink";
import { t } from "../../../text/words";
import { formatDuration, nextAt } from "../time";
import type { PostOptions } from "./PostFields";

export function Times() {
  const { room } = useRoom();
  const { day_seconds, night_seconds, twilight, zone } = room.options as unknown as PostOptions;
  const dusk = twilight && nextAt(twilight, zone);
  const times = [
    ["days", formatDuration(day_seconds)],
    ["nights", formatDuration(night_seconds)],
    ...(dusk ? [["twilight", dusk]] : []),
  ];
  return (
    <dl class="times">
      {times.map(([what, value]) => (
        <div key={what}>
          <dt>{t(`ui.invitation.${what}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PlayerTools() {
  const { me } = useRoom();
  const [renaming, rename] = useState(false);
  return (
    <>
      {me && (
        <div class="rows">
          <Button look="row" icon={mask} onClick={() => rename(true)}>
            {t("ui.invitation.persona")}
          </Button>
          <PersonalLink />
        </div>
      )}
      {renaming && <PersonaSheet onClose={() => rename(false)} />}
    </>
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
