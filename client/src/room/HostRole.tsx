import eye from "icon:lucide/eye";
import blind from "icon:lucide/eye-off";
import { rulebook } from "../net/rulebook";
import { OptionGroup } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { t, Words } from "../text/words";
import { useRoom } from "./context";
import { useFixedRoles } from "./fixedRoles";

/** Lets the host choose whether to play or to moderate, and tells everybody else which it is. */
export function HostRole() {
  const fixedRoles = useFixedRoles();
  const { room, game, isHost, hostName, send } = useRoom();
  if (!rulebook().guide.takes_moderator) return null;
  if (isHost && !game) {
    return (
      <OptionGroup
        legend={t("ui.part.title")}
        help={t(`ui.part.help.${room.moderating}`)}
        values={[false, true]}
        chosen={room.moderating}
        label={(moderating) => t(`ui.part.choice.${moderating}`)}
        onChoose={async (moderating) =>
          (moderating || (await fixedRoles.mayErase())) && send({ type: "set-moderating", moderating })
        }
      />
    );
  }
  const moderator = game
    ? room.members.find(({ seat }) => seat === "moderator")?.name
    : room.moderating && hostName;
  return (
    <p class="host-role fine">
      <span>
        <Icon of={moderator ? eye : blind} />
        <Words of={`ui.part.told.${Boolean(moderator)}`} values={{ name: moderator || hostName }} />
      </span>
    </p>
  );
}
