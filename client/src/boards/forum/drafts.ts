/** Posts and picks that are not yet sent. An unsent public post is kept for the next day's thread. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { useSyncedDraft } from "../../room/syncedDrafts";
import type { PostRef, View } from "../../wire";
import { isPublic } from "./channels";

interface Draft {
  text: string;
  reply: (PostRef & { name: string }) | null;
}

export const BLANK: Draft = { text: "", reply: null };

/** The channel whose composer should take the focus. */
export const focusRequest = signal<string | null>(null);

/** Each private channel has a draft of its own, so nothing quoted there can reach a public thread. */
const draftName = (game: View, channel: string) => `draft/${isPublic(game, channel) ? "public" : channel}`;

/** The drafts that are being sent, by connection. This outlives a composer, which may be closed meanwhile. */
const postsInFlight = signal<{ send: unknown; name: string }[]>([]);

export function usePostDraft(game: View, channel: string) {
  const { send } = useRoom();
  const name = draftName(game, channel);
  const [draft, setDraft] = useSyncedDraft(name, BLANK);
  const isOwn = (sent: { send: unknown; name: string }) => sent.send === send && sent.name === name;

  /** Resolves with true once the server has stored the post. Until then the draft is kept. */
  async function post(): Promise<boolean> {
    const { text, reply } = draft;
    if (postsInFlight.peek().some(isOwn) || !text.trim()) return false;
    postsInFlight.value = [...postsInFlight.peek(), { send, name }];
    const answered = reply && { channel: reply.channel, number: reply.number };
    const posted = await send({ type: "say", channel, text, reply: answered });
    // Another device may have added to the draft meanwhile.
    if (posted) setDraft((now) => (now.text === text ? BLANK : now));
    postsInFlight.value = postsInFlight.peek().filter((sent) => !isOwn(sent));
    return posted !== null;
  }
  return { draft, setDraft, post, sending: postsInFlight.value.some(isOwn) };
}

/** What has been picked in this phase and not confirmed. It is forgotten once it equals the standing answer. */
export function usePick(game: View, standing: string[]): [string[] | null, (pick: string[] | null) => void] {
  const { serial } = game.phase;
  const [kept, keep] = useDraft<{ serial: number; pick: string[] | null } | null>("pick", null);
  const pick = kept?.serial === serial ? kept.pick : null;
  const stands = pick?.join() === standing.join();
  useEffect(() => {
    if (stands) keep(null);
  }, [stands]);
  return [stands ? null : pick, (next) => keep({ serial, pick: next })];
}
