import blood from "icon:game-icons/bleeding-wound";
import flame from "icon:game-icons/flame";
import gavel from "icon:game-icons/gavel";
import quill from "icon:game-icons/quill-ink";
import bell from "icon:game-icons/ringing-bell";
import scales from "icon:game-icons/scales";
import sunrise from "icon:game-icons/sunrise";
import grave from "icon:game-icons/tombstone";
import mask from "icon:lucide/venetian-mask";
import { RoleToken } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { type Glyph, Icon } from "../../parts/Icon";
import { isClaim } from "../../room/claims/journal";
import { type Fact, FactText } from "../../text/words";
import type { View } from "../../wire";

const EMBLEMS: Record<string, Glyph> = {
  died: grave,
  "nobody-died": sunrise,
  bleeding: blood,
  ignited: flame,
  play: mask,
  accused: scales,
  executed: gavel,
  "voted-out": gavel,
  hint: quill,
  story: quill,
};

/** A moderator's own words, which can run to pages. */
export const isModeratorText = ([kind]: Fact) => kind === "hint" || kind === "story";

/** These say nothing of how a game ended, or promise a night that never comes. */
const NOT_AT_THE_END = ["hint", "story", "play", "bleeding", "ignited"];

/** What was announced in the moment that the game ended. */
export function lastNews({ journal }: View): Fact[] {
  const announced = journal.filter(({ seat, fact }) => seat === null && !isClaim(fact[0]));
  const last = announced.at(-1);
  const facts = announced
    .filter(({ day, phase, at }) => day === last?.day && phase === last.phase && at === last.at)
    .map(({ fact }) => fact)
    .filter(([kind = ""]) => !NOT_AT_THE_END.includes(kind));
  // A removal is a moment of its own, however soon it follows another.
  return facts.slice(Math.max(0, facts.map(([kind]) => kind).lastIndexOf("removed")));
}

export function News({ facts, class: look }: { facts: Fact[]; class?: string }) {
  return (
    <ul class={classes("news", look)}>
      {facts.map((fact, index) => {
        const [kind = "", , role] = fact;
        return (
          <li
            key={`${index} ${fact}`}
            class={classes(isModeratorText(fact) && "tale")}
            style={{ "--turn": index }}
          >
            {kind === "died" && role ? (
              <RoleToken of={role} />
            ) : (
              <span class="token">
                <Icon of={EMBLEMS[kind] ?? bell} />
              </span>
            )}
            <FactText fact={fact} />
          </li>
        );
      })}
    </ul>
  );
}
