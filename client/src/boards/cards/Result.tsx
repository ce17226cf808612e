import laurel from "icon:game-icons/laurel-crown";
import grave from "icon:game-icons/tombstone";
import again from "icon:lucide/rotate-ccw";
import type { ComponentChildren } from "preact";
import { Token } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Screen } from "../../parts/Screen";
import { roleName, Say, say, t } from "../../text/words";
import type { Ending, Verdict, View } from "../../wire";
import { Felt, type Tile } from "./Felt";
import { SceneLine } from "./Playback";

interface Props {
  game: View;
  ending: Ending;
  foot: ComponentChildren;
  onWatch(): void;
  children: ComponentChildren;
}

export function Result({ game, ending, foot, onWatch, children }: Props) {
  const { verdicts, closing, reasons, story } = ending;
  const mine = verdicts[game.seat ?? ""];

  function tile(place: string): Tile {
    const verdict = verdicts[place];
    return {
      face: closing[place],
      mood: verdict?.dead ? "dead" : verdict?.won && "lit",
      badge: verdict?.won && <Icon of={laurel} />,
      tokens: verdict?.dead && (
        <span class="token grave">
          <Icon of={grave} />
        </span>
      ),
    };
  }

  const side = (
    <>
      <ul class="reasons panel">
        {reasons.map((reason) => (
          <li key={reason.join()}>
            <Say fact={reason} />
          </li>
        ))}
      </ul>
      <section class="stack verdicts">
        <h2 class="eyebrow ruled">{t("ui.result.everybody")}</h2>
        <ul class="rows">
          {game.players.map(({ seat, name }) => {
            const verdict = verdicts[seat];
            return verdict && <VerdictRow key={seat} name={name} verdict={verdict} />;
          })}
        </ul>
      </section>
      {children}
      <Button icon={again} onClick={onWatch}>
        {t("ui.result.watch-again")}
      </Button>
      <details class="event-log">
        <summary class="button">{t("ui.result.log")}</summary>
        <ol>
          {story.map((scene) => (
            <li key={scene.fact.join()} class="scene">
              <SceneLine scene={scene} />
            </li>
          ))}
        </ol>
      </details>
    </>
  );
  const own = mine && (
    <span class={classes("own-result", mine.won && "won")}>
      {mine.won && <Icon of={laurel} />}
      {t(mine.won ? "ui.result.you-won" : "ui.result.you-lost", { role: mine.role })}
    </span>
  );
  return (
    <Screen sky="day" class="result" title={say(ending.headline)} caption={own} side={side} foot={foot}>
      <Felt game={game} tile={tile} />
    </Screen>
  );
}

function VerdictRow({ name, verdict: { role, won, dead, reason } }: { name: string; verdict: Verdict }) {
  return (
    <li class={classes("verdict", won && "won")}>
      <Token of={role} />
      <p>
        <bdi class="name">{name}</bdi> {dead ? t("ui.result.died-as", { role }) : roleName(role)}
        <small>
          <Say fact={reason} />
        </small>
      </p>
      <strong>{t(won ? "ui.result.won" : "ui.result.lost")}</strong>
    </li>
  );
}
