// Folds a game's events for each viewer, and notes all that a narrator on that viewer's device would do.
import { blankView, fold } from "../../client/src/net/fold";
import { countBetween } from "../../client/src/room/ceremony/ballots";
import { awardsEarned, awardsGiven } from "../../client/src/room/ceremony/awardRules";
import { clockCall, finale, narration } from "../../client/src/room/ceremony/narration";
import { publicPart } from "../../client/src/room/ceremony/spectator";

export const listen = ({ steps, viewers, nightPhases }) =>
  viewers.map((seat) => {
    let view = blankView(seat);
    let before = null;
    const heard = [];
    for (const [step, addressed] of steps.entries()) {
      view = addressed.flatMap(([to, event]) => (!to || to.includes(seat) ? [event] : [])).reduce(fold, view);
      const now = publicPart(view, 1);
      const { opens, lines } = narration(before, now, nightPhases);
      const count = before && countBetween(before, now);
      const tick = clockCall(now, (now.clock?.deadline ?? 0) - 1_000);
      if (opens || lines.length || count) heard.push({ step, opens, lines, count, tick, sky: now.phase.sky });
      before = now;
    }
    return { heard, finale: finale(before), earned: awardsEarned(before), given: awardsGiven(before) };
  });
