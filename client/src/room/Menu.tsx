import bell from "icon:lucide/bell";
import help from "icon:lucide/circle-help";
import eye from "icon:lucide/eye";
import house from "icon:lucide/house";
import exit from "icon:lucide/log-out";
import pointer from "icon:lucide/pointer";
import qr from "icon:lucide/qr-code";
import shield from "icon:lucide/shield-check";
import phone from "icon:lucide/smartphone";
import screen from "icon:lucide/tv-minimal";
import { pace } from "../net/pace";
import { server } from "../net/server";
import { Button, ConfirmButton, Link, Switch } from "../parts/controls";
import { Disclosure } from "../parts/Disclosure";
import { LanguageChoice } from "../parts/LanguageChoice";
import { Sheet } from "../parts/Sheet";
import { tapToShow } from "../parts/secrets";
import { t } from "../text/words";
import { CallLink } from "./apart/Call";
import { activeBoard } from "./board";
import { useRoom } from "./context";
import { FaceButton } from "./FacePicker";
import { useFixedRoles } from "./fixedRoles";
import { isLastPerson, isWatching } from "./memberStatus";
import { Nicknames } from "./Nicknames";
import { GroupButton, PastGames } from "./PastGames";
import { Rename } from "./Rename";
import { MoveSeat } from "./seats/MoveSeat";
import { PersonalLink } from "./seats/PersonalLink";

export function Menu() {
  const fixedRoles = useFixedRoles();
  const { room, me, game, isHost, send, openSheet, closeSheet } = useRoom();
  const { forum, longPhases, playersStay } = pace();
  if (!me) return null;
  const atStake = isLastPerson(room, me.id) ? "room" : me.seat && !game?.ending ? "seat" : "place";
  const notifications = (
    <Button look="row" icon={bell} onClick={() => openSheet("notifications")}>
      {t("ui.notify.title")}
    </Button>
  );
  return (
    <Sheet title={t("ui.menu.title")} onClose={closeSheet}>
      <PastGames inMenu />
      <CallLink />
      <div class="rows">
        <Button look="row" icon={help} onClick={() => openSheet("learn")}>
          {t("ui.how.title")}
        </Button>
        <Link aside to={`/room/${room.id}/table`} class="button row" icon={screen}>
          {t("ui.menu.table")}
        </Link>
        {activeBoard().Heading && (
          <Button look="row" icon={qr} onClick={() => openSheet("invite")}>
            {t("ui.invite.title")}
          </Button>
        )}
        {room.members.some(({ carrier }) => carrier) && (
          <Button look="row" icon={phone} onClick={() => openSheet("phones")}>
            {t("ui.phones.title")}
          </Button>
        )}
        {longPhases && notifications}
        {(!playersStay || room.group) && <PersonalLink />}
      </div>
      <div class="rows">
        <Rename />
        <FaceButton look="row" />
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
      <Disclosure title={t("ui.menu.more")}>
        <div class="rows">
          {isHost && !room.group && <GroupButton />}
          {!longPhases && notifications}
          {playersStay && <MoveSeat member={me.id} />}
          <Button look="row" icon={shield} onClick={() => openSheet("devices")}>
            {t(server.value.discord ? "ui.devices.with-discord" : "ui.devices.title")}
          </Button>
          <Nicknames />
          <Switch
            icon={eye}
            label={t("ui.menu.watch")}
            on={isWatching(me)}
            onChange={async (watching) =>
              (watching || (await fixedRoles.mayErase())) && send({ type: "set-playing", playing: !watching })
            }
          />
        </div>
      </Disclosure>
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
