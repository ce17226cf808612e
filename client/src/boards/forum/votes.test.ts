import { expect, test } from "vitest";
import { ruleWords, seatNames } from "../../text/words";
import { voteHistory } from "../nights/voteHistory";
import { formatTally, TALLY_FORMATS } from "./tallyText";
import { TestGame } from "./testGame";
import { countOf, endsTheDay, tally } from "./votes";

const FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"];
const RUNNING = { length: 9, deadline: 9, left: null, earliest: null };

test("the latest vote of each player stands, the largest group first", () => {
  const game = new TestGame(FIVE).open("day", 1);
  game.vote("Ann", "Cy").vote("Cy", "Ann").vote("Di", "Bo").vote("Ann", "Bo").vote("Ed", "Bo").vote("Ed");
  expect(tally(game.view)).toMatchObject({
    groups: [
      { option: "Bo", voters: ["Di", "Ann"] },
      { option: "Ann", voters: ["Cy"] },
    ],
    notVoting: ["Bo", "Ed"],
    needed: 3,
  });
});

test("ballots count by their weight, and a player who has none is not waited for", () => {
  const game = new TestGame(FIVE, "Ann", { majority_ends_day: true }).open("day", 1, RUNNING);
  game.mark("weight", "Ann", 2).mark("weight", "Ed", 0).vote("Cy", "Di").vote("Ann", "Bo");
  expect(tally(game.view)).toMatchObject({
    groups: [
      { option: "Bo", votes: 2 },
      { option: "Di", votes: 1 },
    ],
    notVoting: ["Bo", "Di"],
  });
  expect(endsTheDay(game.view, "Di")).toBe(true);
  expect(endsTheDay(game.mark("needed", "table", null).view, "Di")).toBe(false);
});

test("a vote stays under the name of the leaver who cast it", () => {
  ruleWords.value = {
    "list.comma": ", ",
    "ui.vote.line": "{head}: {names}",
    "ui.vote.needed": "",
    "ui.handover.cast-by": "{name} (cast by {leaver})",
  };
  seatNames.value = { Ann: "Zoe", Bo: "Bo" };
  const game = new TestGame(["Ann", "Bo"]).open("day", 1).vote("Ann", "Bo").vote("Bo", "Ann");
  const lines = (count = tally(game.view)) =>
    formatTally(game.view, count, "", TALLY_FORMATS.markdown).split("\n").slice(2, 4);
  game.mark("replaced", "Ann", "Ann");
  expect(lines()).toEqual(["- **Bo**: Zoe \\(cast by Ann\\)", "- **Zoe**: Bo"]);

  game.vote("Ann", "Bo");
  expect(lines()).toEqual(["- **Zoe**: Bo", "- **Bo**: Zoe"]);
  expect(voteHistory(game.view).map(({ names }) => names)).toEqual([{ Ann: "Ann" }, { Ann: "Ann" }, {}]);
  const votes: [string, string][] = [
    ["Ann", "Bo"],
    ["Bo", "Ann"],
  ];
  const before = countOf({ day: 1, votes, living: ["Ann", "Bo"], needed: 2, names: { Ann: "Ann" } });
  expect(lines(before)).toEqual(["- **Bo**: Ann", "- **Ann**: Bo"]);
});

test.each([
  ["the deciding vote", "Cy", "Bo", true, RUNNING, true],
  ["a vote for somebody else", "Cy", "Ed", true, RUNNING, false],
  ["a vote that is in already", "Di", "Bo", true, RUNNING, false],
  ["a majority that waits for twilight", "Cy", "Bo", false, RUNNING, false],
  ["a majority before the shortest day is up", "Cy", "Bo", true, { ...RUNNING, earliest: 5 }, false],
  ["a majority in a pause", "Cy", "Bo", true, { ...RUNNING, deadline: null, left: 5 }, false],
])("whether %s ends the day", (_, seat, option, majority_ends_day, clock, ends) => {
  const game = new TestGame(FIVE, seat, { majority_ends_day }).open("day", 1, clock);
  expect(endsTheDay(game.vote("Ann", "Bo").vote("Di", "Bo").view, option)).toBe(ends);
});

test("a name in a written tally is no markup, and pings nobody", () => {
  ruleWords.value = {
    "list.comma": ", ",
    "ui.vote.line": "{head} ({count}): {names}",
    "ui.vote.silent": "Not voting",
    "ui.vote.needed": "{needed} of {living}",
  };
  seatNames.value = { Ann: "Ann", Bo: "[b]*@all", Cy: "Cy" };
  const { view } = new TestGame(["Ann", "Bo", "Cy"]).open("day", 1).vote("Ann", "Bo").vote("Bo", "Cy");
  expect(formatTally(view, tally(view), "Day 1", TALLY_FORMATS.markdown).split("\n")).toEqual([
    "**Day 1**",
    "",
    "- **\\[b\\]\\*@\u200ball** (1): Ann",
    "- **Cy** (1): \\[b\\]\\*@\u200ball",
    "- Not voting (1): Cy",
    "",
    "2 of 3",
  ]);
  expect(formatTally(view, tally(view), "Day 1", TALLY_FORMATS.bbcode)).toContain(
    "[*][b]［b］*@\u200ball[/b] (1): Ann\n",
  );
});
