import blood from "icon:game-icons/bleeding-wound";
import flame from "icon:game-icons/flame";
import gavel from "icon:game-icons/gavel";
import bow from "icon:game-icons/high-shot";
import quill from "icon:game-icons/quill-ink";
import bell from "icon:game-icons/ringing-bell";
import scales from "icon:game-icons/scales";
import sunrise from "icon:game-icons/sunrise";
import grave from "icon:game-icons/tombstone";
import rosette from "icon:lucide/award";
import mask from "icon:lucide/venetian-mask";
import { type FactKind, isFact, readFact } from "../../net/facts";
import { RoleToken } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { type Glyph, IconToken } from "../../parts/Icon";
import { announcementsIn } from "../../room/claims/journal";
import type { Entries } from "../../text/template";
import { type Fact, FactText, NamesThen } from "../../text/words";
import type { View } from "../../wire";

const ICONS: [Glyph, ...FactKind[]][] = [
  [grave, "died", "died-as"],
  [rosette, "mayor", "no-mayor", "no-heir"],
  [bow, "classic/shot", "held-fire"],
  [sunrise, "nobody-died"],
  [blood, "bleeding"],
  [flame, "ignited"],
  [mask, "play"],
  [scales, "accused"],
  [gavel, "executed", "many-nights/voted-out"],
  [quill, "hint", "story"],
];

/** Whether a fact holds a moderator's own words, which can be very long. */
export const isModeratorText = (fact: Fact) => isFact(fact, "hint", "story");

/** The outcome leaves these out: they don't explain the ending, or they refer to a later night. */
const NOT_AT_THE_END: FactKind[] = ["hint", "story", "play", "bleeding", "ignited"];

/** What was announced in the moment that the game ended. */
export function lastNews(game: View): Fact[] {
  const announced = announcementsIn(game);
  const last = announced.at(-1);
  const facts = announced
    .filter(({ day, phase, at }) => day === last?.day && phase === last.phase && at === last.at)
    .map(({ fact }) => fact)
    .filter((fact) => !isFact(fact, ...NOT_AT_THE_END));
  // If a player was removed, anything that was announced before that is older news.
  return facts.slice(Math.max(0, facts.map((fact) => isFact(fact, "removed")).lastIndexOf(true)));
}

/** `names` has, for each fact, the names at the moment that it was told. */
export function News({ facts, names, class: look }: { facts: Fact[]; names?: Entries[]; class?: string }) {
  return (
    <ul class={classes("news", look)}>
      {facts.map((fact, index) => {
        const role = readFact(fact, "died")?.role;
        const [icon] = ICONS.find(([, ...kinds]) => isFact(fact, ...kinds)) ?? [bell];
        return (
          <li
            key={`${index} ${fact}`}
            class={classes(isModeratorText(fact) && "moderator-text")}
            style={{ "--turn": index }}
          >
            {role ? <RoleToken of={role} /> : <IconToken of={icon} />}
            <NamesThen names={names?.[index] ?? {}}>
              <FactText fact={fact} />
            </NamesThen>
          </li>
        );
      })}
    </ul>
  );
}
