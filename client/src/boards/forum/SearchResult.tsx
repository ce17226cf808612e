import { Button } from "../../parts/controls";
import { channelName } from "../../room/channels";
import type { Segment } from "../../text/template";
import { fill, NamesThen, nameIn, t } from "../../text/words";
import type { Entry, View } from "../../wire";
import { opensPhase } from "./blocks";
import { matchesIn } from "./matches";
import type { Place } from "./navigation";
import { PostHeader } from "./PostHeader";
import { Prose } from "./Prose";
import { formatTime } from "./time";
import { VoteOutcome } from "./VoteOutcome";

interface Props {
  game: View;
  entry: Entry;
  search: string;
  onOpen(place: Place): void;
}

export function SearchResult({ game, entry, search, onOpen }: Props) {
  const { channel, index, kind, at, post } = entry;
  const authored = kind === "post" || kind === "vote" || kind === "claim";
  const name = authored ? entry.name : nameIn("theme", "narrator");
  const html = kind === "post" ? post?.html : entry.html;
  const details = [channelName(channel), post && `#${post.number}`, formatTime(at)];
  return (
    <article class="forum-post">
      <PostHeader {...{ game, name, details }} seat={authored ? entry.seat : null}>
        <Button
          look="quiet"
          onClick={() => onOpen(post ? { channel, number: post.number } : { channel, index })}
        >
          {t("ui.post.open")}
        </Button>
      </PostHeader>
      {html ? (
        <Prose html={html} search={search} />
      ) : (
        <p class="prose-line">{sentenceOf(entry).map((it) => marked(it, search))}</p>
      )}
      {post && (
        <NamesThen names={entry.names}>
          <VoteOutcome game={game} post={post} />
        </NamesThen>
      )}
    </article>
  );
}

function sentenceOf(entry: Entry): Segment[] {
  const { kind, seat, name, names, choice, fact, post } = entry;
  if (kind === "vote") {
    const values = { voter: seat ?? "", choice: choice ?? "" };
    return fill(choice ? "ui.vote.cast" : "ui.vote.withdrew", values, { ...names, [values.voter]: name });
  }
  const [said, ...values] = fact ?? post?.notice ?? [];
  const table =
    kind === "notice" || kind === "substitution" ? "notices" : opensPhase(entry) ? "cues" : "facts";
  return said ? fill(`${table}.${said}`, values, names) : [];
}

function marked({ text, kind }: Segment, search: string) {
  const edges = [0, ...matchesIn(text, search).flat()];
  const pieces = edges.map((edge, at) => {
    const piece = text.slice(edge, edges[at + 1]);
    return at % 2 ? <mark class="found">{piece}</mark> : piece;
  });
  return kind === "words" ? pieces : <bdi class={kind}>{pieces}</bdi>;
}
