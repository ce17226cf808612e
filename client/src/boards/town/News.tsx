import blood from "icon:game-icons/bleeding-wound";
import flame from "icon:game-icons/flame";
import gavel from "icon:game-icons/gavel";
import bell from "icon:game-icons/ringing-bell";
import scales from "icon:game-icons/scales";
import sunrise from "icon:game-icons/sunrise";
import grave from "icon:game-icons/tombstone";
import mask from "icon:lucide/venetian-mask";
import { Token } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { type Glyph, Icon } from "../../parts/Icon";
import { type Fact, Say } from "../../text/words";

const EMBLEMS: Record<string, Glyph> = {
  died: grave,
  "nobody-died": sunrise,
  bleeding: blood,
  ignited: flame,
  play: mask,
  accused: scales,
  executed: gavel,
};

export function News({ facts, class: look }: { facts: Fact[]; class?: string }) {
  return (
    <ul class={classes("news", look)}>
      {facts.map((fact, index) => {
        const [kind = "", , role] = fact;
        return (
          <li key={`${index} ${fact}`} style={{ "--turn": index }}>
            {kind === "died" && role ? (
              <Token of={role} />
            ) : (
              <span class="token">
                <Icon of={EMBLEMS[kind] ?? bell} />
              </span>
            )}
            <Say fact={fact} />
          </li>
        );
      })}
    </ul>
  );
}
