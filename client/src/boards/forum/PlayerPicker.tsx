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
      {options.map((seat) => (
        <button key={seat} type="button" aria-pressed={chosen.includes(seat)} onClick={() => onChoose(seat)}>
          <SeatAvatar game={game} seat={seat} />
          <bdi style={{ "--letters": longestWord(placeName(seat)) }}>{placeName(seat)}</bdi>
          <SeatStatusBadge game={game} seat={seat} />
          {Boolean(votes[seat]) && (
            <span class="badge" aria-hidden="true">
              {votes[seat]}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
