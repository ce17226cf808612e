import { useRoom } from "../../room/context";
import { t } from "../../text/words";

/** So that nobody types an argument to a bot, and waits for an answer. */
export function BotsHint() {
  const { members } = useRoom().room;
  return members.some(({ bot, seat }) => bot && seat) ? (
    <p class="aside-note fine">{t("ui.channel.bots")}</p>
  ) : null;
}
