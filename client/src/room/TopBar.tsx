import crown from "icon:lucide/crown";
import lock from "icon:lucide/lock";
import menu from "icon:lucide/menu";
import speech from "icon:lucide/message-circle";
import qr from "icon:lucide/qr-code";
import { useRef } from "preact/hooks";
import { IconButton } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { LanguageChoice } from "../parts/LanguageChoice";
import { t } from "../text/words";
import { activeBoard } from "./board";
import { useRoom } from "./context";
import { QrCode } from "./Invite";

export function TopBar({ reading }: { reading: boolean }) {
  const { room, game, chat, isHost, isTable, openSheet } = useRoom();
  const latest = chat.at(-1)?.number ?? 0;
  const read = useRef(latest);
  if (reading) read.current = latest;

  if (isTable) {
    return (
      <header class="top-bar">
        <span class="wordmark">{t("ui.product")}</span>
        {!game && <LanguageChoice />}
        {game && (
          <div class="table-invite">
            <span class="code">{room.code}</span>
            <QrCode />
          </div>
        )}
      </header>
    );
  }
  const { Heading } = activeBoard();
  const heading = Heading && game && !game.ending && <Heading game={game} />;
  return (
    <header class="top-bar">
      {heading || (
        <button
          type="button"
          class="pill room-code"
          title={t("ui.invite.title")}
          onClick={() => openSheet("invite")}
        >
          <Icon of={room.locked ? lock : qr} />
          {room.code}
        </button>
      )}
      <button type="button" class="pill" onClick={() => openSheet("roles")}>
        {t("ui.roles.button")}
      </button>
      {!heading && (
        <IconButton
          icon={speech}
          label={t("ui.chat.title")}
          badge={chat.filter(({ number, notice }) => number > read.current && !notice).length}
          onClick={() => openSheet("chat")}
        />
      )}
      {isHost && <IconButton icon={crown} label={t("ui.host.title")} onClick={() => openSheet("host")} />}
      <IconButton icon={menu} label={t("ui.menu.title")} onClick={() => openSheet("menu")} />
    </header>
  );
}
