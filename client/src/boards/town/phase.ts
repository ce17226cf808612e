/** Each phase is a function from a viewer's turn to what the one screen shows, so that the map never leaves. */
import type { ComponentChildren } from "preact";
import { useDraft } from "../../room/drafts";
import { usePrompt } from "../../room/prompts";
import { type Move, useSecretMove } from "../../room/secretMove";
import type { Fact } from "../../text/words";
import type { View } from "../../wire";
import type { MapProps } from "./map/TownMap";
import type { Plot } from "./map/types";
import { publicly } from "./marks";
import { useSheets } from "./sheets";

/**
 * What a player has done on their own screen in this phase. It outlives a reload, because the server's
 * record differs from role to role, and so can't be what the open screen is drawn from.
 */
interface Hand {
  picks: string[];
  /** They are choosing a secret play, which everybody can seem to do. */
  plotting?: boolean;
  /** The night's knocks or the secret play that the server last answered, and the move that they came to. */
  sent?: { picks: string[]; move: Move | null };
}

export function useTurn(game: View) {
  const { serial } = game.phase;
  const empty: Hand & { serial: number } = { serial, picks: [] };
  const [held, hold] = useDraft("town-hand", empty);
  const [dismissed, setDismissed] = useDraft("town-dismissed", 0);
  const secret = useSecretMove(game);
  const hand = held.serial === serial ? held : empty;

  async function sendSecretly(move: Move | null) {
    const { picks } = hand;
    await secret.send(move);
    hold((now) => {
      if (now.serial !== serial) return now;
      // A knock that was made while this one was on its way has yet to be confirmed.
      return { serial, picks: `${now.picks}` === `${picks}` ? [] : now.picks, sent: { picks, move } };
    });
  }

  return {
    game,
    ...usePrompt(game),
    ...useSheets(game),
    hand,
    setHand: (changed: Partial<Hand>) => hold({ ...empty, ...changed }),
    sendSecretly,
    problem: secret.problem,
    /** How many announcements had been made when this viewer last put one away. */
    dismissed,
    dismiss: () => setDismissed(publicly(game).length),
  };
}

export type Turn = ReturnType<typeof useTurn>;

export interface Scene extends Pick<MapProps, "arrows" | "centre" | "square"> {
  title: string;
  /** In place of the phase's cue. */
  caption?: ComponentChildren;
  /** What the phase adds to a house. `says` is added to its label. */
  plot?(seat: string): Pick<Plot, "mood" | "badge" | "onTap"> & { says?: string | false };
  /** Everybody has gone indoors. */
  atHome?: boolean;
  /** Shown at every size. */
  news?: Fact[];
  side?: ComponentChildren;
  /** A living player's small buttons, and their main one. */
  tools?: ComponentChildren;
  main?: ComponentChildren;
  /** For the held panel, and the only part of a scene that may depend on a role. */
  secret?: ComponentChildren;
}
