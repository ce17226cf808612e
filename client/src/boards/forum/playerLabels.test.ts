import { expect, test } from "vitest";
import { ruleWords } from "../../text/words";
import { shownAtDeath } from "./playerLabels";
import { TestGame } from "./testGame";

ruleWords.value = { "roles.seer.name": "Seer", "teams.town.name": "Town" };

test.each([
  ["nothing", ["died", "Ann"], []],
  ["a team", ["died-as", "Ann", "town"], ["Town"]],
  ["a role", ["died", "Ann", "seer"], ["Seer"]],
])("where a death shows %s, the open list shows no more of the viewer's own", (_, fact, shown) => {
  const game = new TestGame(["Ann", "Bo"], "Ann").mark("role", "Ann", "seer").mark("team", "Ann", "town");
  game.open("day", 1).mark("dead", "Ann", true);
  expect(shownAtDeath(game.tell(null, ...fact).view, "Ann")).toEqual(shown);
});
