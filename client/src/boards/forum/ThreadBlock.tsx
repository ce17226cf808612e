/** Draws one block of a thread: a post, a run of votes and claims, or what the narrator announced. */
import swap from "icon:lucide/repeat";
import ballot from "icon:lucide/vote";
import { classes } from "../../parts/classes";
import { Disclosure } from "../../parts/Disclosure";
import { Icon } from "../../parts/Icon";
import { BotsHint } from "../../room/claims/BotsHint";
import { ClaimList } from "../../room/claims/ClaimList";
import { asClaim } from "../../room/claims/journal";
import { HostRole } from "../../room/HostRole";
import { FactText, formatFact, NamesThen, t, Words } from "../../text/words";
import type { Entry, View } from "../../wire";
import { type Block, endsVote, isDawnOrDusk, lastIndex, opensPhase } from "./blocks";
import { FIRST_THREAD } from "./channels";
import { Narration, NarratorBox } from "./Narration";
import { FinalCount } from "./PastTally";
import { PostCard } from "./PostCard";
import { Prose } from "./Prose";
import { formatTime } from "./time";

const MOST_UNFOLDED = 3;

interface Props {
  game: View;
  block: Block;
  /** The index of the entry that a link or a search led to, if it is in this block. */
  linked?: number;
  /** Nothing has come after it yet. */
  latest: boolean;
  /** The thread has posts, which a long run of votes and claims must not push out of sight. */
  amongPosts: boolean;
}

const namesIn = (entries: Entry[]) => Object.assign({}, ...entries.map(({ names }) => names));

export function ThreadBlock(props: Props) {
  const { game, block, linked } = props;
  const [first] = block.entries;
  const index = lastIndex(block);
  if (block.kind === "post" && first.post) {
    return (
      <NamesThen names={namesIn(block.entries)}>
        <PostCard game={game} post={first.post} index={index} linked={linked !== undefined} />
      </NamesThen>
    );
  }
  return (
    <div
      class={classes("thread-block", linked !== undefined && block.kind !== "moves" && "linked")}
      data-index={index}
      data-number={first.post?.number}
    >
      {block.kind === "moves" && <Moves {...props} />}
      {block.kind === "news" && <News game={game} block={block} />}
      {block.kind === "hint" && <Hint entry={first} />}
      {block.kind === "line" && (
        <p class="move">
          <Icon of={swap} />
          <FactText fact={first.fact ?? []} table="notices" />
          <small>{formatTime(first.at)}</small>
        </p>
      )}
    </div>
  );
}

function Hint({ entry: { fact, html, at } }: { entry: Entry }) {
  const [kind = ""] = fact ?? [];
  const label = formatFact([kind, ""]);
  return (
    <NarratorBox title={formatTime(at)}>
      <div class={`told-${kind}`}>
        {label}
        <Prose html={html} />
      </div>
    </NarratorBox>
  );
}

function News({ game, block }: { game: View; block: Block }) {
  const { entries } = block;
  const [{ channel, index, day, at }] = entries;
  const arrival = channel === FIRST_THREAD && index === 1;
  const [dawn, twilight] = [entries.some(({ kind }) => kind === "dawn"), entries.find(endsVote)];
  const title = t(`ui.talk.${arrival ? "arrival" : dawn ? "dawn" : twilight ? "twilight" : "news"}`, { day });
  const told = entries.flatMap((entry) => (entry.fact && !opensPhase(entry) ? { fact: entry.fact } : []));
  const opening = entries.filter(opensPhase).at(-1);
  const cue = opening?.fact;
  // Under its title, the news of a plain dawn or dusk needs no cue.
  const plain = opening && cue && isDawnOrDusk(opening) && ["day", "night"].includes(cue[0] ?? "");
  const welcoming = arrival && !game.ending;
  const extras = (
    <>
      {welcoming && <HostRole />}
      {twilight && <FinalCount game={game} day={day} index={twilight.index} />}
    </>
  );
  const heading = arrival ? title : `${title} · ${formatTime(at)}`;
  return (
    <NamesThen names={namesIn(entries)}>
      {told.length || !cue ? (
        <Narration title={heading} told={told}>
          {cue && !plain && (
            <p>
              <strong>
                <FactText fact={cue} table="cues" />
              </strong>
            </p>
          )}
          {extras}
        </Narration>
      ) : (
        <NarratorBox title={heading}>
          <FactText fact={cue} table="cues" />
          {extras}
        </NarratorBox>
      )}
      {welcoming && <BotsHint />}
    </NamesThen>
  );
}

/** A long run is folded. At the end of a thread, its last few stay in sight. */
function Moves({ game, block: { entries }, linked, latest, amongPosts }: Props) {
  const folds = entries.length > MOST_UNFOLDED && linked === undefined && (amongPosts || !latest);
  const count = !folds ? 0 : entries.length - (latest ? MOST_UNFOLDED - 1 : 0);
  const folded = entries.slice(0, count);
  const votes = folded.filter(({ kind }) => kind === "vote").length;
  const counts = [
    votes > 0 && t("ui.thread.votes", { count: votes }),
    votes < count && t("ui.claims.count", { count: count - votes }),
  ];
  return (
    <>
      {count > 0 && (
        <Disclosure title={counts.filter(Boolean).join(" · ")}>
          <MoveList game={game} entries={folded} />
        </Disclosure>
      )}
      <MoveList game={game} entries={entries.slice(count)} linked={linked} />
    </>
  );
}

function MoveList({ game, entries, linked }: { game: View; entries: Entry[]; linked?: number }) {
  // Claims that follow one another share a list, which names a speaker only once.
  const stands = (entry?: Entry) => entry?.kind !== "claim" || entry.index === linked;
  const starts = entries.flatMap((entry, at) => (stands(entry) || stands(entries[at - 1]) ? at : []));
  return starts.map((start, at) => {
    const run = entries.slice(start, starts[at + 1]);
    const [first] = run;
    return (
      first && (
        <div key={first.index} class={classes(first.index === linked && "linked")}>
          {first.kind === "vote" ? (
            <VoteLine entry={first} />
          ) : (
            <ClaimList
              game={game}
              claims={run.map((it) => asClaim({ ...it, fact: it.fact ?? [] }, it.index, it.names))}
            />
          )}
        </div>
      )
    );
  });
}

function VoteLine({ entry: { seat, name, names, choice, at } }: { entry: Entry }) {
  const voter = seat ?? "";
  return (
    <p class="move">
      <Icon of={ballot} />
      <NamesThen names={{ ...names, [voter]: name }}>
        <Words of={choice ? "ui.vote.cast" : "ui.vote.withdrew"} values={{ voter, choice: choice ?? "" }} />
      </NamesThen>
      <small>{formatTime(at)}</small>
    </p>
  );
}
