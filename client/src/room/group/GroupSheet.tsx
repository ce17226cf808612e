import release from "icon:lucide/bookmark-x";
import chart from "icon:lucide/chart-no-axes-column";
import crown from "icon:lucide/crown";
import chain from "icon:lucide/link";
import exit from "icon:lucide/log-out";
import pencil from "icon:lucide/pencil";
import scroll from "icon:lucide/scroll-text";
import bin from "icon:lucide/trash-2";
import { useEffect, useState } from "preact/hooks";
import { server } from "../../net/server";
import { noteKept } from "../../net/tickets";
import { CopyLink } from "../../parts/CopyLink";
import { Button, ConfirmButton } from "../../parts/controls";
import { bringIntoView } from "../../parts/Disclosure";
import { Icon } from "../../parts/Icon";
import { Sheet } from "../../parts/Sheet";
import { t, Words } from "../../text/words";
import type { KeptGroup } from "../../wire";
import { useRoom } from "../context";
import { isLastPerson } from "../memberStatus";
import { History } from "./History";
import { NamingForm } from "./NamingForm";
import { Records } from "./Records";

const TABS = ["records", "games", "room"] as const;
const GAINS = { link: chain, games: scroll, records: chart };

export function GroupSheet() {
  const { id, group } = useRoom().room;
  useEffect(() => noteKept(id, Boolean(group)), [Boolean(group)]);
  return group ? <KeptRoom group={group} /> : <KeepRoom />;
}

function KeepRoom() {
  const { isHost, closeSheet } = useRoom();
  useEffect(() => {
    if (!isHost) closeSheet();
  }, [isHost]);
  return (
    <Sheet title={t("ui.past.keep")} onClose={closeSheet}>
      <ul class="gains">
        {Object.entries(GAINS).map(([gain, icon]) => (
          <li key={gain}>
            <Icon of={icon} />
            {t(`ui.group.gains.${gain}`)}
          </li>
        ))}
      </ul>
      <NamingForm
        command="keep-room"
        label={t("ui.group.name")}
        action={t("ui.group.keep")}
        onDone={() => {}}
      />
      <div class="rows">
        <DeleteRoom />
      </div>
    </Sheet>
  );
}

function KeptRoom({ group }: { group: KeptGroup }) {
  const { room, closeSheet } = useRoom();
  const [tab, setTab] = useState<(typeof TABS)[number]>(room.replay ? "records" : "room");
  return (
    <Sheet title={<bdi>{group.name}</bdi>} onClose={closeSheet}>
      <div class="choices group-tabs">
        <div>
          {TABS.map((it) => (
            <button key={it} type="button" aria-pressed={it === tab} onClick={() => setTab(it)}>
              {t(`ui.group.tabs.${it}`)}
            </button>
          ))}
        </div>
      </div>
      <div class="group-page stack">
        {tab === "records" ? <Records /> : tab === "games" ? <History /> : <RoomSettings group={group} />}
      </div>
    </Sheet>
  );
}

function RoomSettings({ group }: { group: KeptGroup }) {
  const { room, you, game, isHost, send } = useRoom();
  const [renaming, setRenaming] = useState(false);
  const isKeeper = you === group.keeper;
  const keeper = room.members.find(({ id }) => id === group.keeper)?.name ?? "";
  const alone = isLastPerson(room, you);
  const playing = game && !game.ending;
  return (
    <>
      <div class="panel stack centred">
        <p class="lasting-link">
          {room.link.slice(0, -room.code.length)}
          <wbr />
          {room.code}
        </p>
        <p class="fine">
          <Words
            of={server.value.shared ? "ui.group.lasts-shared" : "ui.group.lasts"}
            values={{ name: keeper }}
          />
        </p>
        <CopyLink link={room.link} label={t("ui.invite.copy")} />
      </div>
      {isKeeper && (
        <div class="rows">
          {!isHost && !playing && (
            <Button look="row" icon={crown} onClick={() => send({ type: "claim-host" })}>
              {t("ui.group.host-again")}
            </Button>
          )}
          <Button look="row" icon={pencil} onClick={() => setRenaming(!renaming)}>
            {t("ui.group.rename")}
          </Button>
          {renaming && (
            <div class="seat-note" ref={bringIntoView}>
              <NamingForm
                command="keep-room"
                label={t("ui.group.name")}
                action={t("ui.group.save")}
                name={group.name}
                onDone={() => setRenaming(false)}
              />
            </div>
          )}
          <ConfirmButton
            look="row"
            icon={release}
            warning={t("ui.group.release.warning")}
            onClick={() => send({ type: "stop-keeping" })}
          >
            {t("ui.group.release.title")}
          </ConfirmButton>
        </div>
      )}
      <div class="rows">
        <ConfirmButton
          look="row"
          icon={exit}
          warning={t(alone ? "ui.warning.leave.room" : `ui.group.leave.${playing ? "in-game" : "warning"}`)}
          onClick={() => send({ type: "leave" })}
        >
          {t("ui.group.leave.title")}
        </ConfirmButton>
        {isKeeper && <DeleteRoom />}
      </div>
    </>
  );
}

function DeleteRoom() {
  const { send } = useRoom();
  return (
    <ConfirmButton
      look="row"
      class="destroys"
      icon={bin}
      warning={t("ui.group.delete.warning")}
      onClick={() => send({ type: "delete-room" })}
    >
      {t("ui.group.delete.title")}
    </ConfirmButton>
  );
}
