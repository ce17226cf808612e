import help from "icon:lucide/circle-help";
import eye from "icon:lucide/eye";
import house from "icon:lucide/house";
import exit from "icon:lucide/log-out";
import pointer from "icon:lucide/pointer";
import qr from "icon:lucide/qr-code";
import screen from "icon:lucide/tv-minimal";
import { book } from "../book";
import { Button, CarefulButton, Link, Switch } from "../parts/controls";
import { LanguageChoice } from "../parts/LanguageChoice";
import { Sheet } from "../parts/Sheet";
import { tapToShow } from "../parts/secrets";
import { t } from "../text/words";
import { useRoom } from "./context";
import { MoveSeat } from "./MoveSeat";
import { PersonalLink } from "./PersonalLink";

export function Menu() {
  const { room, me, send, openSheet, closeSheet } = useRoom();
  const byPost = book().guide.by_post;
  if (!me) return null;
  return (
    <Sheet title={t("ui.menu.title")} onClose={closeSheet}>
      <div class="rows">
        <Link aside to={`/how-to-play?game=${book().guide.id}`} class="button row" icon={help}>
          {t("ui.how.title")}
        </Link>
        <Link aside to={`/room/${room.id}/table`} class="button row" icon={screen}>
          {t("ui.menu.table")}
        </Link>
        {byPost && (
          <Button look="row" icon={qr} onClick={() => openSheet("invite")}>
            {t("ui.invite.title")}
          </Button>
        )}
        {byPost ? <PersonalLink /> : <MoveSeat member={me.id} />}
      </div>
      <div class="rows">
        <Switch
          icon={eye}
          label={t("ui.menu.watch")}
          on={!me.playing}
          onChange={(watching) => send({ type: "set-playing", playing: !watching })}
        />
        {!byPost && (
          <Switch
            icon={pointer}
            label={t("ui.menu.tap-to-show")}
            on={tapToShow.value}
            onChange={(on) => {
              tapToShow.value = on;
            }}
          />
        )}
      </div>
      <div class="rows">
        <Link to="/" class="button row" icon={house}>
          {t("ui.menu.home")}
        </Link>
        <CarefulButton look="row" icon={exit} onClick={() => send({ type: "leave" })}>
          {t("ui.menu.leave")}
        </CarefulButton>
      </div>
      <LanguageChoice />
    </Sheet>
  );
}
