import { pace } from "../net/pace";
import { t } from "../text/words";
import type { MemberView, RoomView } from "../wire";
import { useRoom } from "./context";
import { carrierOf } from "./phones/sharing";

/** Whether a member has chosen to sit out. One who is on the waiting list has no place yet, but wants one. */
export const isWatching = ({ playing, waiting }: MemberView): boolean => !playing && !waiting;

/** Whether the room would close if this member left. Bots and players with no phone can't keep it open. */
export const isLastPerson = (room: RoomView, member: string | null): boolean =>
  room.members.every(({ id, bot, carrier }) => bot || carrier || id === member);

/** Whether a member is away, and the words to show under their name. */
export function useMemberStatus(member: MemberView) {
  const { room, you, presence } = useRoom();
  const away = !member.bot && !presence.online.includes(member.id);
  const carrier = carrierOf(room, member);
  const words = [
    member.id === you && t("ui.member.you"),
    member.id === room.host && t("ui.member.host"),
    member.manner && t(`ui.bots.manners.${member.manner}`),
    carrier && t("ui.phones.with", { name: carrier.name }),
    away && pace().playersStay && t("ui.member.away"),
  ];
  return { away, statusText: words.filter(Boolean).join(" · ") };
}
