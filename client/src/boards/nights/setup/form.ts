/** The whole set-up, which only the host may read, with the host's changes shown at once. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { rulebook } from "../../../net/rulebook";
import { useRoom } from "../../../room/context";
import type { Dial, SetUp } from "../../../wire";

export interface FormProps<Options> {
  options: Options;
  /** Resolves with the server's receipt, or with null if it refused. */
  change(patch: Partial<Options>): Promise<unknown>;
}

/** The server's latest answer, and the room, game and rulebook that it is for. */
export const latest = signal<{ of: string; setUp: SetUp } | null>(null);
/** How many changes the server has yet to answer. */
export const unanswered = signal(0);
let changes = 0;

type Room = Pick<ReturnType<typeof useRoom>, "room" | "send">;

const subject = ({ room }: Room) => JSON.stringify([room.id, room.rules, rulebook().chosen]);

/** An answer is dropped if the host has changed something since it was asked for. */
export async function refresh(context: Room): Promise<void> {
  const [asked, of] = [changes, subject(context)];
  const setUp = await context.send({ type: "read-set-up" });
  if (setUp && asked === changes) latest.value = { of, setUp };
}

export function useSetUp<Options>(): (FormProps<Options> & { setUp: SetUp }) | null {
  const context = useRoom();
  const { room, send } = context;
  const seated = room.members.filter(({ playing }) => playing).length;
  useEffect(() => {
    refresh(context);
  }, [JSON.stringify(room.options), room.moderating, seated]);
  if (latest.value?.of !== subject(context)) return null;
  const { of, setUp } = latest.value;

  async function change(patch: Partial<Options>) {
    // A field is sent when the form closes, which also happens when the host picks another game.
    if (rulebook().guide.id !== room.rules) return null;
    const shown = latest.peek()?.setUp ?? setUp;
    changes++;
    unanswered.value++;
    latest.value = { of, setUp: { ...shown, options: { ...shown.options, ...patch } } };
    const receipt = await send({ type: "configure", rules: room.rules, options: patch });
    unanswered.value--;
    if (!unanswered.peek()) await refresh(context);
    return receipt;
  }
  return { setUp, options: setUp.options as Options, change };
}

const MODERATORS_ONLY = ["resolve", "closed"];

/** The guide's dials, without those that do nothing in a game with no moderator. */
export function useDials(): Dial[] {
  const { moderating } = useRoom().room;
  return rulebook().guide.dials.filter(({ option }) => moderating || !MODERATORS_ONLY.includes(option));
}
