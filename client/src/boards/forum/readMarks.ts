/** Marks as read the posts that have been on the screen, and no others. */
import type { RefObject } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { RoomContext } from "../../room/context";
import { newsOnOffer, summary } from "./catchUp";
import { useForum } from "./context";

/** In milliseconds. A post that passes faster than this has not been read. */
const LOOK_EVERY = 400;
/** In pixels: an edge this far out of sight still counts as seen. */
const SLACK = 12;

const isDay = (channel: string) => channel.startsWith("day-");

/** Which edges of an entry are in sight. */
interface Sighting {
  index: number;
  top: boolean;
  bottom: boolean;
}

/** An entry has been read once its top has been seen, and its bottom has stayed in sight for two looks running. */
export class ReadTracker {
  private readonly begun = new Set<number>();
  private lastLook = new Set<number>();

  look<T extends Sighting>(sightings: T[], atOnce = false): T[] {
    for (const { index, top } of sightings) if (top) this.begun.add(index);
    const ended = sightings.filter(({ index, bottom }) => bottom && this.begun.has(index));
    const read = ended.filter(({ index }) => atOnce || this.lastLook.has(index));
    this.lastLook = new Set(ended.map(({ index }) => index));
    return read;
  }
}

function sightingsIn(box: HTMLElement) {
  const frame = box.getBoundingClientRect();
  const inSight = (edge: number) => edge >= frame.top - SLACK && edge <= frame.bottom + SLACK;
  return [...box.querySelectorAll<HTMLElement>("[data-index]")].flatMap((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom <= frame.top || top >= frame.bottom) return [];
    const number = Number(element.dataset.number ?? 0);
    const index = Number(element.dataset.index);
    return { index, number, top: inSight(top), bottom: inSight(bottom) };
  });
}

/** Each entry in the `scroller` has `data-index`, and a post has `data-number` too. */
export function useReadMarks(
  scroller: RefObject<HTMLElement | null>,
  channel: string,
  covered?: boolean,
): void {
  const session = useContext(RoomContext)?.session;
  const { threads, you } = useForum();
  const kept = useRef({ reads: new ReadTracker(), atEnd: false, news: 0 }).current;

  function look(arrivals = false) {
    const box = scroller.current;
    if (!box || !session || !you) return;
    const watched = !covered && !document.hidden && !document.querySelector("dialog[open]");
    const atEnd = watched && box.scrollHeight - box.scrollTop - box.clientHeight < SLACK;
    // A post that arrives while the end is being watched is read at once, so that no count flickers.
    if (arrivals && !(atEnd && kept.atEnd)) return;
    const read = kept.reads.look(watched ? sightingsIn(box) : [], arrivals);
    kept.atEnd = atEnd && read.length > 0;
    const fresh = read.filter(({ number }) => number && !threads.isRead({ channel, number }));
    session.personal.markPosts(
      channel,
      fresh.map(({ number }) => [number, number]),
    );
    const index = read.at(-1)?.index ?? 0;
    const upToDate =
      atEnd && !Object.keys(threads.summary.peek()).some((it) => isDay(it) && threads.unread(it));
    if (index <= kept.news || !isDay(channel) || (newsOnOffer() && !(upToDate && summary.peek()))) return;
    kept.news = index;
    session.personal.markNews({ channel, index });
  }

  const latest = useRef(look);
  latest.current = look;
  useEffect(() => look(true));
  useEffect(() => {
    const timer = setInterval(() => latest.current(), LOOK_EVERY);
    return () => clearInterval(timer);
  }, []);
}
