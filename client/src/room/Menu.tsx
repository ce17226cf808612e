import help from "icon:lucide/circle-help";
import eye from "icon:lucide/eye";
import house from "icon:lucide/house";
import exit from "icon:lucide/log-out";
import pointer from "icon:lucide/pointer";
import qr from "icon:lucide/qr-code";
import shield from "icon:lucide/shield-check";
import screen from "icon:lucide/tv-minimal";
import { pace } from "../net/pace";
import { rulebook } from "../net/rulebook";
import { Button, ConfirmButton, Link, Switch } from "../parts/controls";
import { LanguageChoice } from "../parts/LanguageChoice";
import { Sheet } from "../parts/Sheet";
import { tapToShow } from "../parts/secrets";
import { t } from "../text/words";
import { activeBoard } from "./board";
import { useRoom } from "./context";
import { useFixedRoles } from "./fixedRoles";
import { MoveSeat } from "./MoveSeat";
import { Nicknames } from "./Nicknames";
import { PastGames } from "./PastGames";
import { PersonalLink } from "./PersonalLink";
import { Rename } from "./Rename";

export function Menu() {
  const fixedRoles = useFixedRoles();
  const { room, me, game, send, openSheet, closeSheet } = useRoom();
  const { forum, playersStay } = pace();
  if (!me) return null;
  const alone = room.members.every(({ id, bot }) => bot || id === me.id);
  const atStake = alone ? "room" : me.seat && !game?.ending ? "seat" : "place";
  return (
    <Sheet title={t("ui.menu.title")} onClose={closeSheet}>
      <PastGames />
      <div class="rows">
        <Link aside to={`/how-to-play?game=${rulebook().guide.id}`} class="button row" icon={help}>
          {t("ui.how.title")}
        </Link>
        <Link aside to={`/room/${room.id}/table`} class="button row" icon={screen}>
          {t("ui.menu.table")}
        </Link>
        {activeBoard().Heading && (
          <Button look="row" icon={qr} onClick={() => openSheet("invite")}>
            {t("ui.invite.title")}
          </Button>
        )}
        {playersStay ? <MoveSeat member={me.id} /> : <PersonalLink />}
        <Button look="row" icon={shield} onClick={() => openSheet("devices")}>
          {t("ui.devices.title")}
        </Button>
      </div>
      <div class="rows">
        <Rename />
        <Nicknames />
        <Switch
          icon={eye}
          label={t("ui.menu.watch")}
          on={!me.playing}
          onChange={async (watching) =>
            (watching || (await fixedRoles.mayErase())) && send({ type: "set-playing", playing: !watching })
          }
        />
        {!forum && (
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
        <ConfirmButton
          look="row"
          icon={exit}
          warning={t(`ui.warning.leave.${atStake}`)}
          onClick={() => send({ type: "leave" })}
        >
          {t("ui.menu.leave")}
        </ConfirmButton>
      </div>
      <LanguageChoice />
    </Sheet>
  );
}
