import "./claims.css";
import { Fragment } from "preact";
import { Avatar } from "../parts/Avatar";
import { Token } from "../parts/Card";
import { classes } from "../parts/classes";
import { placeName, Quote, t } from "../text/words";
import type { View } from "../wire";
import type { Claim } from "./said";

export function Speaker({ game, seat }: { game: View; seat: string }) {
  return <Avatar name={placeName(seat)} order={game.players.findIndex((player) => player.seat === seat)} />;
}

export function Speech({
  claim: { kind, speaker, targets },
}: {
  claim: Pick<Claim, "kind" | "speaker" | "targets">;
}) {
  return <Quote fact={[kind, speaker, ...targets]} />;
}

/** Claims as speech bubbles. Somebody who goes on speaking is named only once. */
export function Lines({ game, claims }: { game: View; claims: Claim[] }) {
  const claimed = (game.marks.claimed ?? {}) as Partial<Record<string, string>>;
  const overDays = claims[0]?.day !== claims.at(-1)?.day;
  return (
    <ol class="lines">
      {claims.map((claim, index) => {
        const { number, day, speaker, targets } = claim;
        const before = claims[index - 1];
        const goesOn = before?.speaker === speaker && before.day === day;
        const role = claimed[speaker];
        return (
          <Fragment key={number}>
            {overDays && before?.day !== day && <li class="eyebrow ruled">{t("ui.claims.day", { day })}</li>}
            <li
              class={classes(
                "line",
                speaker === game.seat && "own",
                targets.includes(game.seat ?? "") && "about-me",
              )}
            >
              {!goesOn && <Speaker game={game} seat={speaker} />}
              <p class="bubble">
                <span class={goesOn ? "unseen" : "speaker"}>
                  <bdi>{placeName(speaker)}</bdi>
                  {role && <Token of={role} />}
                </span>
                <Speech claim={claim} />
              </p>
            </li>
          </Fragment>
        );
      })}
    </ol>
  );
}

/** It stays at the latest line unless its reader scrolls back. */
export function Conversation({ game, claims, opening }: { game: View; claims: Claim[]; opening?: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="conversation" role="log" aria-label={t("ui.claims.title")} tabIndex={0}>
      {claims.length ? (
        <Lines game={game} claims={claims} />
      ) : (
        <p class="fine">{opening ?? t("ui.claims.none")}</p>
      )}
    </div>
  );
}
