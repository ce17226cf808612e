import { SeatAvatar } from "../../parts/Avatar";
import { SeatStatusBadge } from "../../room/seatStatus";
import { longestWord } from "../../text/names";
import { placeName } from "../../text/words";
import type { View } from "../../wire";
import { marked } from "../nights/seats";

interface Props {
  game: View;
  options: string[];
  chosen?: string;
  onChoose(option: string): void;
}

/** The guests who can be picked, each with the votes that they have drawn. */
export function LineUp({ game, options, chosen, onChoose }: Props) {
  const votes = marked<number>(game, "tally");
  return (
    <div class="offers line-up">
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === chosen} onClick={() => onChoose(option)}>
          <SeatAvatar game={game} seat={option} />
          <bdi style={{ "--letters": longestWord(placeName(option)) }}>{placeName(option)}</bdi>
          <SeatStatusBadge game={game} seat={option} />
          {votes[option] ? (
            <span class="badge" aria-hidden="true">
              {votes[option]}
            </span>
          ) : null}
        </button>
      ))}
    </div>
  );
}
