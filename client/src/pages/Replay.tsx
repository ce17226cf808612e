import { fetchBook, openBook } from "../book";
import { api } from "../net/api";
import { Link } from "../parts/controls";
import { Fetched } from "../parts/Fetched";
import { t } from "../text/words";
import { HomeBar } from "./Article";

/** A finished game, for anybody who has its link. */
export function Replay({ id }: { id: string }) {
  async function load() {
    const game = await api.replay(id);
    const book = await fetchBook(game.rules);
    openBook(book, game);
    return { game, board: book.board };
  }
  return (
    <Fetched key={id} load={load}>
      {({ game, board }) => (
        <div class="room">
          <HomeBar />
          <board.Replay
            game={game}
            replay={id}
            foot={
              <Link to={`/?game=${game.rules}`} class="button main">
                {t("ui.how.play")}
              </Link>
            }
          />
        </div>
      )}
    </Fetched>
  );
}
