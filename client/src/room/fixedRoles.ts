/** A moderator's fixed roles are erased when they stop moderating, or a player would know the deal. */
import { askToConfirm } from "../parts/confirm";
import { t } from "../text/words";
import type { useRoom } from "./context";

type Stay = Pick<ReturnType<typeof useRoom>, "room" | "isHost" | "send">;

export async function hasFixedRoles({ room, isHost, send }: Stay): Promise<boolean> {
  return isHost && room.moderating && Boolean((await send({ type: "read-set-up" }))?.secrets);
}

/** Asks first, if there is anything to erase. */
export async function mayEraseFixedRoles(stay: Stay): Promise<boolean> {
  if (!(await hasFixedRoles(stay))) return true;
  return askToConfirm({ title: t("ui.erase.title"), text: t("ui.erase.text"), action: t("ui.erase.action") });
}
