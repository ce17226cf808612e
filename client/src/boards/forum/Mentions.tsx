/** The posts that mention a player, or reply to them. */
import { useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Disclosure } from "../../parts/Disclosure";
import { useRoom } from "../../room/context";
import { t } from "../../text/words";
import type { CatchUp, Entry, Mention, View } from "../../wire";
import { isPublic } from "./channels";
import { PostLink } from "./PostLink";

const PAGE_SIZE = 20;

export const isFresh = (mention: Mention) => mention.new || !mention.read;
const entriesOf = (mentions: Mention[]) => mentions.map(({ entry }) => entry);

export function MentionList({ game, entries }: { game: View; entries: Entry[] }) {
  if (!entries.length) return null;
  return (
    <ul class="rows">
      {entries.map(
        ({ post, channel, index }) =>
          post && (
            <li key={`${channel}/${index}`}>
              <PostLink
                game={game}
                post={post}
                reason={t(
                  post.mentions.includes(game.seat ?? "") ? "ui.catch-up.mention" : "ui.catch-up.reply",
                )}
              />
            </li>
          ),
      )}
    </ul>
  );
}

/** The mentions in public threads. New or unread ones come oldest first, and the rest are folded away. */
export function Mentions({ game, summary }: { game: View; summary: CatchUp }) {
  const { send } = useRoom();
  const [earlier, setEarlier] = useState({ entries: [] as Entry[], more: summary.more_mentions });
  const { mentions } = summary;
  const fresh = entriesOf(mentions.filter(isFresh));
  const old = [...earlier.entries, ...entriesOf(mentions.filter((it) => !isFresh(it)))]
    .filter(({ channel, seat }) => isPublic(game, channel) && seat !== game.seat)
    .reverse();

  async function fetchEarlier() {
    const oldest = earlier.entries[0] ?? mentions[0]?.entry;
    const before = oldest && { channel: oldest.channel, index: oldest.index };
    const page = await send({ type: "read-timeline", addressed_to: game.seat, before, count: PAGE_SIZE });
    if (page) setEarlier({ entries: [...page.entries, ...earlier.entries], more: page.earlier });
  }
  return (
    <section class="stack">
      <h3 class="eyebrow ruled">{t("ui.catch-up.mentions")}</h3>
      {!fresh.length && (
        <p class="fine">{t(mentions.length ? "ui.catch-up.no-new-mentions" : "ui.catch-up.no-mentions")}</p>
      )}
      <MentionList game={game} entries={fresh} />
      {(old.length > 0 || earlier.more) && (
        <Disclosure title={t("ui.catch-up.old-mentions")}>
          <MentionList game={game} entries={old} />
          {earlier.more && <Button onClick={fetchEarlier}>{t("ui.catch-up.more")}</Button>}
        </Disclosure>
      )}
    </section>
  );
}
