import grave from "icon:game-icons/tombstone";
import again from "icon:lucide/rotate-ccw";
import trophy from "icon:lucide/trophy";
import type { ComponentChildren } from "preact";
import { Token } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Screen } from "../../parts/Screen";
import { Say, say, t, Words } from "../../text/words";
import type { Ending, Verdict, View } from "../../wire";
import { isCrowded } from "./crowd";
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
      badge: verdict?.won && <Icon of={trophy} />,
      tokens: verdict && (
        <>
          {verdict.dead && (
            <span class="token grave">
              <Icon of={grave} />
            </span>
          )}
          {verdict.role !== closing[place] && <Token of={verdict.role} />}
        </>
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
          {game.players.map(({ seat }) => {
            const verdict = verdicts[seat];
            return verdict && <VerdictRow key={seat} seat={seat} verdict={verdict} />;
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
      {mine.won && <Icon of={trophy} />}
      {t(mine.won ? "ui.result.you-won" : "ui.result.you-lost", { role: mine.role })}
    </span>
  );
  return (
    <Screen
      sky="day"
      class={classes("result", isCrowded(game) && "crowded")}
      title={say(ending.headline)}
      caption={own}
      side={side}
      foot={foot}
    >
      <Felt game={game} tile={tile} />
    </Screen>
  );
}

function VerdictRow({ seat, verdict: { role, won, dead, reason } }: { seat: string; verdict: Verdict }) {
  return (
    <li class={classes("verdict", won && "won")}>
      <Token of={role} />
      <p>
        <Words of={dead ? "ui.result.died-as" : "ui.result.ended-as"} values={{ place: seat, role }} />
      </p>
      <strong>{t(won ? "ui.result.won" : "ui.result.lost")}</strong>
      <small>
        <Say fact={reason} />
      </small>
    </li>
  );
}
