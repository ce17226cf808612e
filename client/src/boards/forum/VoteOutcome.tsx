/** What a vote typed in a post did. If it was in doubt, its author settles it here with one tap. */
import ballot from "icon:lucide/vote";
import { useState } from "preact/hooks";
import { isFact } from "../../net/facts";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { useRoom } from "../../room/context";
import { type Fact, FactText, placeName, t } from "../../text/words";
import type { Post, View } from "../../wire";
import { isSamePost, latestThread } from "./channels";
import { sortChoices } from "./choices";
import { useForum } from "./context";
import { endsTheDay } from "./votes";

const UNVOTE = "unvote";

export function VoteOutcome({ game, post }: { game: View; post: Post }) {
  const { you, threads } = useForum();
  const later = threads.settled.value.find((it) => isSamePost(it.post, post));
  const echo = later?.echo ?? post.echo;
  if (!echo) return null;
  const settled = isFact(echo, "typed-vote", "typed-unvote", "typed-dismissed");
  return (
    <>
      <p class={classes("typed-vote", !settled && "alarm")}>
        <Icon of={ballot} />
        <FactText fact={echo} />
      </p>
      {!settled && you !== null && post.member === you && <Answers game={game} post={post} echo={echo} />}
    </>
  );
}

function Answers({ game, post: { channel, number }, echo }: { game: View; post: Post; echo: Fact }) {
  const { me, send } = useRoom();
  const [showsAll, setShowsAll] = useState(false);
  const { vote } = sortChoices(game);
  const open = me?.question?.channel === channel && me.question.number === number;
  if (!open || !vote || channel !== latestThread(game)) return null;

  const named = isFact(echo, "typed-unsure-unvote") ? [UNVOTE] : echo.slice(1);
  const choices = showsAll ? vote.options : named.filter((it) => it === UNVOTE || vote.options.includes(it));
  const settle = (choice: string | null) => send({ type: "settle-vote", post: { channel, number }, choice });
  const label = (choice: string) =>
    choice === UNVOTE
      ? t("ui.typed.unvote")
      : t(endsTheDay(game, choice) ? "ui.typed.ends-day" : "ui.typed.vote-for", { name: placeName(choice) });
  return (
    <div class="vote-answers">
      {choices.map((choice) => (
        <Button key={choice} onClick={() => settle(choice)}>
          {label(choice)}
        </Button>
      ))}
      {isFact(echo, "typed-unclear") && !showsAll && (
        <Button look={choices.length ? "quiet" : "plain"} onClick={() => setShowsAll(true)}>
          {t("ui.typed.choose")}
        </Button>
      )}
      <Button look="quiet" onClick={() => settle(null)}>
        {t("ui.typed.not-a-vote")}
      </Button>
    </div>
  );
}
