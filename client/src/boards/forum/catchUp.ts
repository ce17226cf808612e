/** What a player has missed, as the server sums it up, and when to offer it. */
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useRoom } from "../../room/context";
import type { CatchUp, EntryRef } from "../../wire";
import { useThrottled } from "./throttle";

/** Fewer new posts than this are quicker read than summed up. */
const WORTH_SUMMING_UP = 10;
/** In milliseconds: how often to ask whether new replies are to this player. */
const CHECK_MENTIONS_AFTER = 4000;

export const summary = signal<CatchUp | null>(null);
export const catchUpOpen = signal(false);
/** It is `unknown` until the server has said what was missed. */
export const offer = signal<"unknown" | "made" | "none">("unknown");
/** Where the summary begins. It stays put for a visit, so that following a link doesn't empty it. */
let since: EntryRef | null = null;

/** While news is on offer, glancing at the thread doesn't count as having seen it. */
export const newsOnOffer = () => offer.peek() !== "none";

export function isWorthOffering({ since, posts, news, mentions }: CatchUp): boolean {
  const happened = news.some(({ kind, day }) =>
    kind === "dawn" ? day > since.day : kind !== "news" && kind !== "substitution",
  );
  return happened || posts >= WORTH_SUMMING_UP || mentions.some((it) => it.new && !it.read);
}

const startOf = ({ since: { channel, index } }: CatchUp): EntryRef => ({ channel, index });
const ignore = () => {};

export function useCatchUp() {
  const { send, personal } = useRoom();

  /** Resolves with null if the server refused. */
  async function refresh(): Promise<CatchUp | null> {
    const reply = await send({ type: "read-catch-up", since }, ignore);
    if (!reply) return null;
    summary.value = reply;
    if (catchUpOpen.peek()) {
      since = startOf(reply);
      personal.markNews(reply.until);
    }
    return reply;
  }

  function dismiss() {
    const until = summary.peek()?.until;
    if (until && offer.peek() === "made") personal.markNews(until);
    offer.value = "none";
  }

  function open() {
    dismiss();
    catchUpOpen.value = true;
  }
  return { refresh, dismiss, open };
}

/** Asks what was missed whenever the player comes back: on each connection, and when the page is shown again. */
export function useCatchUpOnReturn(): void {
  const { send, personal, threads, game } = useRoom();
  const { refresh } = useCatchUp();
  const drawn = useRef(true);

  async function arrive() {
    if (document.hidden || catchUpOpen.peek()) return;
    if (offer.peek() === "none") offer.value = "unknown";
    personal.flush();
    const reply = await send({ type: "read-catch-up" }, ignore);
    if (!drawn.current || catchUpOpen.peek()) return;
    const worthIt = reply !== null && isWorthOffering(reply);
    offer.value = worthIt ? "made" : "none";
    if (worthIt) {
      since = startOf(reply);
      // Until a place is stored, the server goes by the last post read, which is about to change.
      personal.markNews(since);
    }
    if (reply) summary.value = reply;
  }

  useEffect(() => {
    arrive();
  }, [threads.visit.value]);
  useEffect(() => {
    addEventListener("visibilitychange", arrive);
    return () => {
      removeEventListener("visibilitychange", arrive);
      drawn.current = false;
      [summary.value, catchUpOpen.value, offer.value, since] = [null, false, "unknown", null];
    };
  }, []);

  // Most replies are to somebody else, so one short read comes before the whole summary.
  useThrottled([personal.possibleMentions.value], CHECK_MENTIONS_AFTER, async () => {
    const after = summary.peek()?.until;
    if (!after || !game?.seat) return;
    const found = await send({ type: "read-timeline", addressed_to: game.seat, after, count: 1 }, ignore);
    if (found?.entries.length && drawn.current) refresh();
  });
}
