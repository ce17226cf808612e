import plus from "icon:lucide/plus";
import { useEffect } from "preact/hooks";
import { noteKept } from "../../net/tickets";
import { Avatar } from "../../parts/Avatar";
import { IconButton } from "../../parts/controls";
import { t } from "../../text/words";
import { useRoom } from "../context";

/** The group's people who haven't come this time. */
export function Absent() {
  const { room, isHost, isTable, send } = useRoom();
  useEffect(() => noteKept(room.id, true), []);
  const absent = room.members.filter((member) => member.absent);
  if (isTable || !absent.length) return null;
  return (
    <>
      <h2 class="eyebrow ruled">{t("ui.group.absent.title")}</h2>
      <ul class="absent">
        {absent.map(({ id, name, face }) => (
          <li key={id}>
            <Avatar face={face} />
            <bdi>{name}</bdi>
            {isHost && (
              <IconButton
                icon={plus}
                label={t("ui.group.absent.deal-in", { name })}
                onClick={() => send({ type: "set-playing", member: id, playing: true })}
              />
            )}
          </li>
        ))}
      </ul>
      <p class="fine centred">{t("ui.group.absent.help")}</p>
    </>
  );
}
