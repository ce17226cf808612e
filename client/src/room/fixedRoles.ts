/** A moderator's fixed roles are erased when they stop moderating, or a player would know the deal. */
import { askToConfirm } from "../parts/confirm";
import { t } from "../text/words";
import { useRoom } from "./context";

export function useFixedRoles() {
  const { room, isHost, send } = useRoom();
  const exist = async () => isHost && room.moderating && (await send({ type: "read-set-up" }))?.secrets;
  /** Asks for confirmation if there are fixed roles to erase, and otherwise says yes. */
  const mayErase = async () =>
    !(await exist()) ||
    askToConfirm({ title: t("ui.erase.title"), text: t("ui.erase.text"), action: t("ui.erase.action") });
  return { exist, mayErase };
}
