/** What the narrator has announced, sorted into the days' threads. */
import butler from "icon:game-icons/ringing-bell";
import type { ComponentChildren } from "preact";
import { isClaim } from "../../claims/said";
import { Icon } from "../../parts/Icon";
import { nameIn, Say } from "../../text/words";
import type { Told, View } from "../../wire";
import { CategoryIcon, ClueFace } from "./Cards";

const CLOSES_THE_VOTE = ["voted-out", "voted-no-one", "no-votes", "tie-drawn", "tie-stands"];

export function announcements(game: View, day: number) {
  const told = (hour: "day" | "night", number: number): Told[] =>
    game.journal
      .filter(
        ({ seat, phase, day }) =>
          seat === null && (phase ? day : 0) === number && (phase === "day") === (hour === "day"),
      )
      .filter(({ fact: [kind] }) => !isClaim(kind));
  const daytime = told("day", day);
  const closing = daytime.findIndex(({ fact: [kind = ""] }) => CLOSES_THE_VOTE.includes(kind));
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
  told,
  children,
}: {
  title: string;
  told: Told[];
  children?: ComponentChildren;
}) {
  if (!told.length) return null;
  const facts = told.map(({ fact }) => fact);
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
