/** What came between two posts: claims, and the narrator's word. */
import { ClaimList } from "../../room/claims/ClaimList";
import type { Claim } from "../../room/claims/journal";
import { t } from "../../text/words";
import type { Told, View } from "../../wire";
import { Narration } from "./Narration";
import { Fold } from "./Pane";

const MOST_UNFOLDED = 3;

interface Props {
  game: View;
  claims: Claim[];
  told: Told[];
  /** A post or the vote's result comes after it. */
  followed: boolean;
}

export function Interlude({ game, claims, told, followed }: Props) {
  const turns = [...new Set(told.map(({ at }) => at)), Number.POSITIVE_INFINITY];
  return turns.map((turn, index) => {
    const run = claims.filter(({ at }) => at > (turns[index - 1] ?? 0) && at <= turn);
    const lines = run.length > 0 && <ClaimList game={game} claims={run} />;
    // A run of claims must not push what follows it out of sight.
    const folded = run.length > MOST_UNFOLDED && (followed || index < turns.length - 1);
    return (
      <>
        {folded ? <Fold title={t("ui.claims.count", { count: run.length })}>{lines}</Fold> : lines}
        <Narration title={t("ui.talk.since")} told={told.filter(({ at }) => at === turn)} />
      </>
    );
  });
}
