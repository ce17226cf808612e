import eye from "icon:lucide/eye";
import { useState } from "preact/hooks";
import { Switch } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { useHideOnBlur } from "../../parts/secrets";
import { ChannelChat } from "../../room/ChannelChat";
import { announcementsIn } from "../../room/claims/journal";
import { namesAt } from "../../room/handovers";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { News } from "../nights/News";
import { NOTES } from "../nights/seats";
import { secretsOf } from "./SecretInfo";
import { standingOf } from "./state";
import { Tallies } from "./Tally";

/** Every announcement, the latest day first. A switch adds what this player has learned in secret. */
export function GameLog({ game, onClose }: { game: View; onClose(): void }) {
  const [withSecrets, setWithSecrets] = useState(false);
  useHideOnBlur(() => setWithSecrets(false));
  const shown = new Set([...announcementsIn(game), ...(withSecrets ? secretsOf(game) : [])]);
  const entries = game.journal.flatMap((told, index) =>
    shown.has(told) ? { ...told, names: namesAt(game, "told", index) } : [],
  );
  const days = [...new Set(entries.map(({ day }) => day))].reverse();
  const on = (day: number) => entries.filter((entry) => entry.day === day);
  return (
    <Sheet title={t("ui.town.diary.title")} onClose={onClose}>
      {["living", "dead"].includes(standingOf(game)) && (
        <div class="rows">
          <Switch icon={eye} label={t("ui.town.diary.secrets")} on={withSecrets} onChange={setWithSecrets} />
        </div>
      )}
      {!days.length && <p class="fine">{t("ui.town.diary.empty")}</p>}
      {days.map((day) => (
        <section key={day} class="stack">
          <h3 class="eyebrow ruled">{t("ui.town.diary.day", { day })}</h3>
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
