/** The screens of Manor: a murder mystery by post. */
import "./manor.css";
import scroll from "icon:lucide/messages-square";
import { useState } from "preact/hooks";
import { book } from "../../book";
import { Button } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { address } from "../../router";
import { t } from "../../text/words";
import type { View } from "../../wire";
import type { Board, Replayed } from "../board";
import { Finale, SharedFinale } from "../nights/Outcome";
import { marked } from "../nights/table";
import { CardBoard, ClueFace, Envelope } from "./Cards";
import { linkedPost } from "./channels";
import { Heading } from "./Hour";
import { House } from "./House";
import { Invitation } from "./Invitation";
import { Fold } from "./Pane";
import { Primer } from "./Primer";
import { SetUp } from "./SetUp";
import { TableScreen } from "./TableScreen";

const cardOf = (game: View) => (seat: string) => <ClueFace of={marked(game, "card")[seat] ?? ""} />;

function Revealed({ game }: { game: View }) {
  return (
    <>
      <Envelope game={game} />
      <Fold title={t("ui.cards.every")}>
        <CardBoard game={game} />
      </Fold>
    </>
  );
}

function Game({ game }: { game: View }) {
  const { isTable } = useRoom();
  const [rereading, reread] = useState(linkedPost(address.peek().hash) !== null && game.ending !== null);
  if (!game.ending || rereading) {
    return isTable ? (
      <TableScreen game={game} />
    ) : (
      <House key={game.seat} game={game} onOutcome={() => reread(false)} />
    );
  }
  return (
    <Finale game={game} card={cardOf(game)}>
      {isTable ? <Envelope game={game} /> : <Revealed game={game} />}
      {!isTable && (
        <Button icon={scroll} onClick={() => reread(true)}>
          {t("ui.house.reread")}
        </Button>
      )}
    </Finale>
  );
}

function Replay({ game, ...page }: Replayed) {
  return (
    <SharedFinale {...page} game={game} card={cardOf(game)}>
      <Revealed game={game} />
    </SharedFinale>
  );
}

export const board: Board = {
  Game,
  Replay,
  Primer,
  Heading,
  Invitation,
  SetUp,
  deck: () => book().guide.roles.map(({ id }) => id),
};
