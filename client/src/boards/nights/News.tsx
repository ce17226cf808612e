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
import type { Entries } from "../../text/template";
import { type Fact, FactText, NamesThen } from "../../text/words";
import { isModeratorText } from "./publicNews";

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
