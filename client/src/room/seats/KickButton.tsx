import remove from "icon:lucide/user-round-x";
import { ConfirmButton } from "../../parts/controls";
import { t, Words } from "../../text/words";
import type { MemberView } from "../../wire";
import { useRoom } from "../context";

export function KickButton({ member: { id, name, seat } }: { member: MemberView }) {
  const { game, send } = useRoom();
  const atStake = seat && !game?.ending ? "seat" : "place";
  return (
    <ConfirmButton
      look="row"
      icon={remove}
      warning={<Words of={`ui.warning.kick.${atStake}`} values={{ name }} />}
      onClick={() => send({ type: "kick", member: id })}
    >
      {t("ui.host.kick")}
    </ConfirmButton>
  );
}
