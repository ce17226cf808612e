/** The tally as the server recorded it: at a post, or at the end of a day. */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Disclosure } from "../../parts/Disclosure";
import { Sheet } from "../../parts/Sheet";
import { NamesThen, t, Words } from "../../text/words";
import type { PostRef, Tally, View } from "../../wire";
import { threadOf } from "./channels";
import { useForum } from "./context";
import { CopyTally, VoteGroups, Weights } from "./Tally";
import { countOf, threshold } from "./votes";

interface Props {
  game: View;
  read(): Promise<Tally | null>;
  /** The number of the post at which it stood. */
  post?: number;
}

function PastTally({ game, read, post }: Props) {
  const [tally, setTally] = useState<Tally | null | undefined>(undefined);
  const load = () => read().then(setTally);
  useEffect(() => {
    load();
  }, []);
  if (tally === undefined) return <p class="fine">{t("ui.search.looking")}</p>;
  if (!tally) return <Button onClick={load}>{t("ui.try-again")}</Button>;
  const count = countOf(tally);
  const { groups, notVoting, needed, day } = count;
  const undecided = tally.closed && groups[0] && groups[0].votes < needed;
  const short = t(game.options.vote === "majority" ? "ui.vote.short" : "ui.vote.no-majority");
  if (tally.secret || !(needed || tally.poll))
    return <p class="fine">{t(tally.secret ? "ui.vote.secret" : "ui.vote.none")}</p>;
  const heading = t(post ? "ui.vote.heading-at" : "ui.vote.heading-final", { day, number: post ?? 0 });
  return (
    <NamesThen names={tally.names}>
      <div class="tally">
        <p class="fine">{undecided ? short : threshold(count)}</p>
        <VoteGroups game={game} count={count} />
        {notVoting.length > 0 && (
          <p class="fine">
            <Words of={tally.closed ? "ui.vote.abstained" : "ui.vote.waiting"} values={notVoting} />
          </p>
        )}
        <Weights count={count} />
      </div>
      <CopyTally game={game} count={count} heading={heading} />
    </NamesThen>
  );
}

export function TallyAtPost({ game, post, onClose }: { game: View; post: PostRef; onClose(): void }) {
  const { readTally } = useForum();
  const { channel, number } = post;
  return (
    <Sheet title={t("ui.vote.at-post", { number })} onClose={onClose}>
      <PastTally game={game} post={number} read={() => readTally({ post: { channel, number } })} />
    </Sheet>
  );
}

/** How the votes stood at the entry that closed a vote, or else when the day ended. It is read when it is unfolded. */
export function FinalCount({ game, day, index }: { game: View; day: number; index?: number }) {
  const { timeline, readTally } = useForum();
  const [wanted, setWanted] = useState(false);
  async function read() {
    const channel = threadOf(day);
    if (index) return readTally({ entry: { channel, index } });
    // The last day of a game has no dusk, but it ends with the news of who won.
    const [last] = (await timeline.read({ channel, kinds: ["dusk", "news"], count: 1 }))?.entries ?? [];
    return last ? readTally({ entry: { channel, index: last.index } }) : null;
  }
  return (
    <Disclosure title={t("ui.vote.final")} onOpen={() => setWanted(true)}>
      {wanted && <PastTally game={game} read={read} />}
    </Disclosure>
  );
}
