import { expect, test } from "vitest";
import { blankView } from "../../../net/fold";
import { asLocalInput, hasFailedPost, scheduledPosts } from "./schedule";

test("posts are listed as they will come, with the next phase at its deadline", () => {
  const blank = blankView("moderator");
  const scheduled = {
    1: ["post", "", "day", "", "waiting", "Tomorrow"],
    2: ["post", "", "", "900", "waiting", "In the night"],
    3: ["hint", "", "night", "", "waiting", "At dusk"],
    4: ["post", "den", "", "100", "failed", "Missed"],
  };
  const clock = { length: 500, deadline: 500, left: null, earliest: null };
  const game = { ...blank, clock, phase: { ...blank.phase, sky: "day" as const }, marks: { scheduled } };
  expect(scheduledPosts(game).map(({ number }) => number)).toEqual([4, 3, 2, 1]);
  expect([hasFailedPost(game), hasFailedPost(blank)]).toEqual([true, false]);
});

test("a time comes back from its field as it went in", () => {
  const at = new Date(2027, 6, 1, 22, 30).getTime();
  expect(asLocalInput(at)).toBe("2027-07-01T22:30");
});
