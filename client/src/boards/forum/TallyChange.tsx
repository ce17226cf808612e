/** A tally in brief, beside what it was when the player last read. */
import { placeName, t } from "../../text/words";
import type { Tally } from "../../wire";
import { score, votersFor, votesOf } from "./votes";

/** Every option that has votes or had them `before`, the largest first. */
export function compareTallies(now: Tally, before: Tally | null) {
  const options = new Set([...now.votes, ...(before?.votes ?? [])].map(([, choice]) => choice));
  return [...options]
    .map((option) => ({
      option,
      voters: votersFor(now.votes, option),
      votes: votesOf(votersFor(now.votes, option), now.weights),
      was: before && votesOf(votersFor(before.votes, option), before.weights),
    }))
    .sort((one, other) => other.votes - one.votes);
}

export function TallyChange({ tally, before = null }: { tally: Tally; before?: Tally | null }) {
  const rows = compareTallies(tally, before);
  const { needed, names } = tally;
  const nameOf = (place: string) => names[place] ?? placeName(place);
  if (!rows.length) return <p class="fine">{t(tally.secret ? "ui.vote.secret" : "ui.vote.none")}</p>;
  return (
    <ol class="tally-change">
      {rows.map(({ option, voters, votes, was }) => (
        <li key={option} class={needed > 0 && votes >= needed ? "carried" : undefined}>
          <p>
            <bdi class="name">{nameOf(option)}</bdi>
            {was !== null && was !== votes && <small>{t("ui.catch-up.was", { count: was })}</small>}
            <strong>{score(votes, needed)}</strong>
          </p>
          <span class="vote-bar" style={{ "--votes": votes, "--needed": needed || tally.living.length }} />
          {voters.length > 0 && (
            <small>
              {voters.flatMap((voter, index) => [
                index ? t("list.comma") : "",
                <bdi key={voter}>{nameOf(voter)}</bdi>,
              ])}
            </small>
          )}
        </li>
      ))}
    </ol>
  );
}
