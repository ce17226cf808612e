/** Practice games, in which one person plays among bots. */
import skip from "icon:lucide/fast-forward";
import { useEffect, useState } from "preact/hooks";
import { rulebook } from "../net/rulebook";
import { Button } from "../parts/controls";
import { address, redirect } from "../router";
import { t } from "../text/words";
import type { View } from "../wire";
import { useRoom } from "./context";

/** After this many milliseconds in which nothing happens, the bots are taken to have moved. */
const BOTS_TURN = 4_000;

/** Fills a new room with bots and starts it, if its address has `?bots`. It is true until the deal. */
export function useSettingUpPractice(): boolean {
  const { room, isHost, send, configure, startGame } = useRoom();
  const [busy, setBusy] = useState(address.peek().searchParams.has("bots") && isHost && room.games === 0);
  async function setUp() {
    const { players, options } = rulebook().guide.practice;
    const bots = Array.from({ length: players - room.members.length }, () => send({ type: "add-bot" }));
    const replies = await Promise.all([...bots, configure(options)]);
    if (replies.every(Boolean)) await startGame();
    setBusy(false);
  }
  useEffect(() => {
    if (!busy) return;
    redirect(address.value.pathname);
    setUp();
  }, []);
  return busy;
}

/** Whether this viewer has done their part, and has only a clock and some bots to wait for. */
export function useWaitingOnBots(game: View, answered = Boolean(game.answers[game.seat ?? ""])): boolean {
  const { room, isHost, you } = useRoom();
  const seat = game.seat ?? "";
  const alone = isHost && room.members.every(({ id, bot, seat }) => id === you || bot || !seat);
  const asked = game.prompts[seat]?.choices.some(({ aside }) => !aside) && !answered;
  const waiting = alone && !asked && !game.ending;
  const [stalled, setStalled] = useState<number | null>(null);
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setStalled(game.phase.serial), BOTS_TURN);
    return () => clearTimeout(timer);
  }, [game, waiting]);
  return waiting && stalled === game.phase.serial;
}

export function SkipWaitButton({ game }: { game: View }) {
  const { endPhase } = useRoom();
  return (
    <Button look="main" icon={skip} onClick={() => endPhase(game)}>
      {t("ui.practice.skip")}
    </Button>
  );
}
