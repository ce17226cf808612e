import { useRoom } from "../../room/context";
import { t } from "../../text/words";

/** Warns that bots don't read chat, so that nobody waits for one to answer. */
export function BotsHint() {
  const botsPlay = useRoom().room.members.some(({ bot, seat }) => bot && seat);
  return botsPlay && <p class="aside-note fine">{t("ui.channel.bots")}</p>;
}
