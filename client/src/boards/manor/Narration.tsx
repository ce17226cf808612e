/** What the narrator has announced, sorted into the days' threads. */
import butler from "icon:game-icons/ringing-bell";
import type { ComponentChildren } from "preact";
import { isClaim } from "../../claims/said";
import { Icon } from "../../parts/Icon";
import { type Fact, nameIn, Say } from "../../text/words";
import type { View } from "../../wire";
import { CategoryIcon, ClueFace } from "./Cards";

const CLOSES_THE_VOTE = ["voted-out", "voted-no-one", "no-votes", "tie-drawn", "tie-stands"];

export function announcements(game: View, day: number) {
  const told = (hour: "day" | "night", number: number): Fact[] =>
    game.journal
      .filter(
        ({ seat, phase, day }) =>
          seat === null && (phase ? day : 0) === number && (phase === "day") === (hour === "day"),
      )
      .map(({ fact }) => fact)
      .filter(([kind]) => !isClaim(kind));
  const daytime = told("day", day);
  const closing = daytime.findIndex(([kind = ""]) => CLOSES_THE_VOTE.includes(kind));
  const split = closing < 0 ? daytime.length : closing;
  return {
    dawn: told("night", day - 1),
    since: daytime.slice(0, split),
    // What is said in the night opens the next thread, once there is one.
    twilight: [...daytime.slice(split), ...(day === game.phase.day ? told("night", day) : [])],
  };
}

export function Narration({
  title,
  facts,
  children,
}: {
  title: string;
  facts: Fact[];
  children?: ComponentChildren;
}) {
  if (!facts.length) return null;
  return (
    <section class="narration">
      <h2>
        <Icon of={butler} />
        <bdi>{nameIn("theme", "narrator")}</bdi>
        <small>{title}</small>
      </h2>
      {facts.map((fact, index) => {
        const [kind, subject = "", card = "", team] = fact;
        const death = facts.find(([other, seat]) => other === "died" && seat === subject);
        if (kind === "died" && facts.some(([other, seat]) => other === "turned-up" && seat === subject))
          return null;
        if (kind === "turned-up") {
          return (
            <div key={index} class="obituary" data-team={team}>
              <ClueFace of={card} />
              <p>
                {death && <Say fact={death} />}
                <Say fact={fact} />
              </p>
            </div>
          );
        }
        return (
          <p key={index} class={`told-${kind}`}>
            {kind === "category-count" && <CategoryIcon of={subject} />}
            <Say fact={fact} />
          </p>
        );
      })}
      {children}
    </section>
  );
}
