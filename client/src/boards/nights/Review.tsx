/** What players are told while the moderator reviews the night. */
import { useRoom } from "../../room/context";
import { useSeatStatus } from "../../room/seatStatus";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { MODERATOR } from "./seats";

export function useModeratorAway(game: View): boolean {
  const { members } = useRoom().room;
  return Boolean(useSeatStatus(game)(MODERATOR)) || !members.some(({ seat }) => seat === MODERATOR);
}

export function AwaitingModerator({ game }: { game: View }) {
  const { isHost } = useRoom();
  const away = useModeratorAway(game);
  return <>{t(`ui.review.${away ? (isHost ? "away-host" : "away") : "reading"}`)}</>;
}
