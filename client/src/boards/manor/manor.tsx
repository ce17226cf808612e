/** The screens of Manor: a murder mystery by post. */
import keyhole from "icon:game-icons/keyring";
import scroll from "icon:lucide/messages-square";
import { useState } from "preact/hooks";
import { rulebook } from "../../net/rulebook";
import { Button } from "../../parts/controls";
import { useNewScreen } from "../../parts/taps";
import type { Board, ReplayProps } from "../../room/board";
import { useRoom } from "../../room/context";
import { currentPost, forgetLink, linkedPost } from "../../room/postLinks";
import { address } from "../../router";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { ReplayOutcome, RoomOutcome } from "../nights/Outcome";
import { marked } from "../nights/seats";
import { CardBoard, ClueFace, Envelope } from "./Cards";
import { dayThreads } from "./channels";
import { GameRecord } from "./GameRecord";
import { Heading } from "./Hour";
import { House } from "./House";
import { Invitation } from "./Invitation";
import { Fold } from "./Pane";
import { Primer } from "./Primer";
import { SetUp } from "./SetUp";
import { TableScreen } from "./TableScreen";
import type { Place } from "./visit";

const cardOf = (game: View) => (seat: string) => <ClueFace of={marked(game, "card")[seat] ?? ""} />;

function Revealed({ game, onRead }: { game: View; onRead(channel: string): void }) {
  return (
    <>
      <Envelope game={game} />
      <Fold title={t("ui.cards.every")}>
        <CardBoard game={game} />
      </Fold>
      <Button icon={scroll} onClick={() => onRead(dayThreads(game)[0] ?? "")}>
        {t("ui.house.reread")}
      </Button>
    </>
  );
}

/** Where a finished game's record is open, if it is. A link to one of its posts opens it there. */
function useRecordPlace(linked: Place | null) {
  const [chosen, choose] = useState<Place | null>(null);
  const close = () => {
    choose(null);
    if (linked) forgetLink();
  };
  return { place: linked ?? chosen, open: (channel: string) => choose({ channel }), close };
}

function Finished({ game }: { game: View }) {
  const { room, isTable, isHost, movedOn } = useRoom();
  const [rereading, reread] = useState(false);
  const { place, open, close } = useRecordPlace(currentPost(address.value.hash, room));
  useNewScreen(rereading);
  if (place && room.replay && !isTable) {
    const { origin } = new URL(room.link);
    return (
      <GameRecord
        key={address.value.hash}
        game={game}
        replay={room.replay}
        origin={origin}
        start={place}
        onClose={close}
      />
    );
  }
  // Once the room has moved on, its threads are the next game's.
  if (rereading && !movedOn) return <House key={game.seat} game={game} onOutcome={() => reread(false)} />;
  return (
    <RoomOutcome game={game} card={cardOf(game)}>
      {isTable ? <Envelope game={game} /> : <Revealed game={game} onRead={open} />}
      {(game.seat || isHost) && !movedOn && (
        <Button icon={keyhole} onClick={() => reread(true)}>
          {t("ui.house.own-rooms")}
        </Button>
      )}
    </RoomOutcome>
  );
}

function Game({ game }: { game: View }) {
  const { isTable } = useRoom();
  if (game.ending) return <Finished game={game} />;
  return isTable ? <TableScreen game={game} /> : <House key={game.seat} game={game} />;
}

function Replay({ game, ...page }: ReplayProps) {
  const { place, open, close } = useRecordPlace(linkedPost(address.value.hash));
  if (place) {
    return (
      <GameRecord
        key={address.value.hash}
        game={game}
        replay={page.replay}
        origin={location.origin}
        start={place}
        onClose={close}
      />
    );
  }
  return (
    <ReplayOutcome {...page} game={game} card={cardOf(game)}>
      <Revealed game={game} onRead={open} />
    </ReplayOutcome>
  );
}

export const board: Board = {
  Game,
  Replay,
  Primer,
  Heading,
  LobbySummary: Invitation,
  SetupForm: SetUp,
  deck: () => rulebook().guide.roles.map(({ id }) => id),
};
