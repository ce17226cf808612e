/** Fetches the rest of a long vote history and journal, of which a welcome holds only the start. */
import type { History, ReadHistory, ServerMessage, View, Welcome } from "../wire";

const ID = "history";

type Vote = History["votes"][number];
const votesIn = (view: View) => Object.values(view.marks.history ?? {}) as Vote[];
const longer = <T>(one: T[], other: T[]) => (one.length < other.length ? other : one);

export class HistoryReader {
  private resolve: ((reply: History | "again" | null) => void) | null = null;
  /** How often the connection has dropped. No page will come for a welcome from before the last drop. */
  drops = 0;

  constructor(private readonly send: (query: ReadHistory) => void) {}

  /**
   * The whole view, or null if the connection dropped. `known` is an earlier view of the same game from the
   * same seat, so after a reconnect only what was missed is fetched.
   */
  async complete({ game, lengths, room }: Welcome, known: View | null, drops: number): Promise<View | null> {
    if (!game || !lengths) return game;
    let votes = longer(votesIn(game), known ? votesIn(known) : []);
    let journal = longer(game.journal, known?.journal ?? []);
    while (votes.length < lengths.votes || journal.length < lengths.journal) {
      if (drops !== this.drops) return null;
      const page = await this.ask({ game: room.games, votes: votes.length, journal: journal.length });
      if (page === "again") continue;
      // The game or the seat has changed, and the message that says so is waiting.
      if (!page || !(page.votes.length || page.journal.length)) break;
      [votes, journal] = [votes.concat(page.votes), journal.concat(page.journal)];
    }
    // What lies beyond these lengths comes in the updates that follow the welcome.
    const history = Object.fromEntries(votes.slice(0, lengths.votes).entries());
    return { ...game, marks: { ...game.marks, history }, journal: journal.slice(0, lengths.journal) };
  }

  /** True if the message was an answer to this reader. */
  take(message: ServerMessage): boolean {
    if (message.type === "history") this.resolve?.(message);
    else if (message.type === "refused" && message.id === ID)
      this.resolve?.(message.reason[0] === "too-fast" ? "again" : null);
    else return false;
    return true;
  }

  drop(): void {
    this.drops++;
    this.resolve?.("again");
  }

  private ask(from: Omit<ReadHistory, "type" | "id">): Promise<History | "again" | null> {
    return new Promise((resolve) => {
      this.resolve = resolve;
      this.send({ type: "read-history", id: ID, ...from });
    });
  }
}
