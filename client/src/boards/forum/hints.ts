/** Where the screens that have no thread get the HTML of hints. */
import { request } from "../../net/api";
import { useRoom } from "../../room/context";
import type { Timeline, View } from "../../wire";
import { useRenderedHints } from "../nights/Hints";
import { isModeratorText } from "../nights/publicNews";

const countHints = (game: View) => game.journal.filter(({ fact }) => isModeratorText(fact)).length;

/** A table screen shows only the latest news, so the latest page is enough. */
export function useLatestHints(game: View): void {
  const { send } = useRoom();
  const count = countHints(game);
  useRenderedHints(async function* () {
    const page = count && (await send({ type: "read-timeline", kinds: ["hint"] }));
    if (page) yield page;
  }, count);
}

export function usePastHints(game: View, replay: string | null): void {
  useRenderedHints(async function* () {
    for (let cursor = "", more = Boolean(replay) && countHints(game) > 0; more; ) {
      const page = await request<Timeline>(`replays/${replay}/timeline?kinds=hint&count=100${cursor}`);
      yield page;
      const [first] = page.entries;
      [cursor, more] = [`&before=${first?.channel}.${first?.index}`, page.earlier];
    }
  }, replay);
}
