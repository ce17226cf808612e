import eye from "icon:lucide/eye";
import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { Switch } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { useHideOnBlur } from "../../../parts/secrets";
import { ChannelChat } from "../../../room/ChannelChat";
import { announcementsIn } from "../../../room/claims/journal";
import { namesAt } from "../../../room/handovers";
import { t } from "../../../text/words";
import type { View } from "../../../wire";
import { News } from "../News";
import { NOTES } from "../seats";
import { secretsOf } from "../secrets";
import { viewerKindOf } from "./state";

export type DayVotes = FunctionComponent<{ game: View; day: number }>;

/** Every announcement, the latest day first. A switch adds what this player has learned in secret. */
export function GameLog({ game, Tallies, onClose }: { game: View; Tallies: DayVotes; onClose(): void }) {
  const [withSecrets, setWithSecrets] = useState(false);
  useHideOnBlur(() => setWithSecrets(false));
  const shown = new Set([...announcementsIn(game), ...(withSecrets ? secretsOf(game) : [])]);
  const entries = game.journal.flatMap((told, index) =>
    shown.has(told) ? { ...told, names: namesAt(game, "told", index) } : [],
  );
  const days = [...new Set(entries.map(({ day }) => day))].reverse();
  const on = (day: number) => entries.filter((entry) => entry.day === day);
  return (
    <Sheet title={t("ui.live.diary.title")} onClose={onClose}>
      {["living", "dead"].includes(viewerKindOf(game)) && (
        <div class="rows">
          <Switch icon={eye} label={t("ui.live.diary.secrets")} on={withSecrets} onChange={setWithSecrets} />
        </div>
      )}
      {!days.length && <p class="fine">{t("ui.live.diary.empty")}</p>}
      {days.map((day) => (
        <section key={day} class="stack">
          <h3 class="eyebrow ruled">{t("ui.live.diary.day", { day })}</h3>
          <News facts={on(day).map(({ fact }) => fact)} names={on(day).map(({ names }) => names)} />
          <Tallies game={game} day={day} />
        </section>
      ))}
      {withSecrets && (
        <section class="stack">
          <h3 class="eyebrow ruled">{t("channels.notes.name")}</h3>
          <ChannelChat channel={NOTES} />
        </section>
      )}
    </Sheet>
  );
}
