/** For tests: a view of a game by post, made of the events that the server would send. */
import { blankView, fold } from "../../net/fold";
import { mark } from "../../net/marks";
import { activateRulebook, type LoadedRulebook } from "../../net/rulebook";
import { ruleWords } from "../../text/words";
import type { View } from "../../wire";

export class TestGame {
  view: View;

  /** The seats are named by their players. */
  constructor(names: string[], seat: string | null = null, options: View["options"] = {}) {
    const guide = { roles: [], night_phases: ["night", "resolution"] };
    activateRulebook({ guide, text: ruleWords.value } as unknown as LoadedRulebook);
    this.view = { ...blankView(seat), players: names.map((name) => ({ seat: name, name })), options };
  }

  open(name: "day" | "night" | "resolution", day: number, clock: View["clock"] = null): this {
    const { phase } = this.view;
    const sky = name === "day" ? "day" : "night";
    this.view = fold(this.view, {
      type: "opened",
      phase: { ...phase, serial: phase.serial + 1, name, sky, day },
      clock,
    });
    const threads = [...mark(this.view, "public-channels"), `day-${day}`];
    const needed = Math.floor(this.view.players.length / 2) + 1;
    return name === "day"
      ? this.mark("public-channels", "table", threads).mark("needed", "table", needed)
      : this;
  }

  mark(mark: string, place: string, value: View["marks"][string][string]): this {
    this.view = fold(this.view, { type: "marked", mark, place, value });
    return this;
  }

  /** With no seat, it is announced. */
  tell(seat: string | null, ...fact: string[]): this {
    const { name: phase, day } = this.view.phase;
    this.view = fold(this.view, { type: "told", seat, fact, phase, day, at: 0 });
    return this;
  }

  /** With no choice, the vote is withdrawn. */
  vote(voter: string, choice = ""): this {
    const turn = Object.keys(this.view.marks.history ?? {}).length;
    return this.mark("history", String(turn), [String(this.view.phase.day), "day", voter, choice]);
  }

  die(seat: string, role = "plain"): this {
    return this.mark("dead", seat, true).tell(null, "died", seat, role);
  }
}
