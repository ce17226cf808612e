/** The announcements that a player has missed, drawn as they are in the thread. */
import type { Entry, View } from "../../wire";
import { blocksOf, isDawnOrDusk } from "./blocks";
import { ThreadBlock } from "./ThreadBlock";

export function MissedNews({ game, news }: { game: View; news: Entry[] }) {
  // The deadline already says that it is day or night.
  const blocks = blocksOf(news).filter(({ entries }) => !entries.every(isDawnOrDusk));
  return blocks.map((block) => {
    const [{ channel, index }] = block.entries;
    return <ThreadBlock key={`${channel}/${index}`} {...{ game, block }} latest={false} amongPosts />;
  });
}
