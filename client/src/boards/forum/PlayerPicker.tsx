import { marks } from "../../net/marks";
import { SeatAvatar } from "../../parts/Avatar";
import { SeatStatusBadge } from "../../room/seatStatus";
import { longestWord } from "../../text/names";
import { placeName } from "../../text/words";
import type { View } from "../../wire";

interface Props {
  game: View;
  options: string[];
  chosen: (string | undefined)[];
  onChoose(option: string): void;
}

/** The players who can be picked, each with the number of votes for them. */
export function PlayerPicker({ game, options, chosen, onChoose }: Props) {
  const votes = marks(game, "tally");
  return (
    <div class="offers player-picker">
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={chosen.includes(option)}
          onClick={() => onChoose(option)}
        >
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
