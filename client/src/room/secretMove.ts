/** Sends a move so that a neighbour can't tell it from a refused move, or from no move at all. */
import { useState } from "preact/hooks";
import type { Fact } from "../text/words";
import type { View } from "../wire";
import { useRoom } from "./context";
import { usePrompt } from "./prompts";

/** In milliseconds. A real move is written to disk and a bluff is not, and this hides the difference. */
const SHORTEST_WAIT = 400;

export type Move = [action: string, targets: string[]];

interface Progress {
  sending: boolean;
  /** Why the server refused the move. It belongs inside the held panel. */
  problem: Fact | null;
}

const IDLE: Progress = { sending: false, problem: null };

/** `send(null)` looks the same as a move and takes as long, but changes nothing. Each phase starts afresh. */
export function useSecretMove(game: View) {
  const { ping } = useRoom();
  const { act } = usePrompt(game);
  const { serial } = game.phase;
  const [progress, setProgress] = useState({ serial, ...IDLE });

  async function send(move: Move | null): Promise<void> {
    let problem: Fact | null = null;
    const keep = (reason: Fact) => {
      problem = reason;
    };
    setProgress({ serial, sending: true, problem });
    const answered = (move && act(...move, "", keep)) || ping();
    await Promise.all([answered, new Promise((resolve) => setTimeout(resolve, SHORTEST_WAIT))]);
    setProgress((latest) => (latest.serial === serial ? { serial, sending: false, problem } : latest));
  }

  return { send, ...(progress.serial === serial ? progress : IDLE) };
}
