/** A moderator's fixed roles are erased when they stop moderating, or a player would know the deal. */
import { askToConfirm } from "../parts/confirm";
import { t } from "../text/words";
import type { useRoom } from "./context";

type RoomAccess = Pick<ReturnType<typeof useRoom>, "room" | "isHost" | "send">;

export async function hasFixedRoles({ room, isHost, send }: RoomAccess): Promise<boolean> {
  return isHost && room.moderating && Boolean((await send({ type: "read-set-up" }))?.secrets);
}

/** Asks for confirmation if there are fixed roles to erase, and otherwise says yes. */
export async function mayEraseFixedRoles(access: RoomAccess): Promise<boolean> {
  if (!(await hasFixedRoles(access))) return true;
  return askToConfirm({ title: t("ui.erase.title"), text: t("ui.erase.text"), action: t("ui.erase.action") });
}
