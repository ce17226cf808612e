import moon from "icon:game-icons/moon";
import ballot from "icon:game-icons/pointing";
import earlier from "icon:lucide/chevron-left";
import later from "icon:lucide/chevron-right";
import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import { useEffect } from "preact/hooks";
import { isFact } from "../../net/facts";
import { marks } from "../../net/marks";
import { RoleToken } from "../../parts/Card";
import { Button, IconButton } from "../../parts/controls";
import { type Glyph, IconToken } from "../../parts/Icon";
import { Screen } from "../../parts/Screen";
import { FactText, formatFact, t } from "../../text/words";
import type { Ending, Scene, View } from "../../wire";
import { type Arrow, CardTable, type Tile } from "./CardTable";

/** In milliseconds: each step is shown for a fixed time, plus a time for each letter of its sentence. */
const GLANCE = 2_000;
const PER_LETTER = 35;

const atVote = (scene?: Scene) => isFact(scene?.chapter ?? [], "chapter-vote");

function cardsAfter(opening: Ending["opening"], scenes: Scene[]): Partial<Ending["opening"]> {
  const cards = { ...opening };
  for (const { moves } of scenes) {
    Object.assign(cards, Object.fromEntries(moves.map(([from, to]) => [to, cards[from]])));
  }
  return cards;
}

export function SceneLine({ scene }: { scene: Scene }) {
  return (
    <>
      {scene.role ? <RoleToken of={scene.role} /> : <IconToken of={atVote(scene) ? ballot : moon} />}
      <FactText fact={scene.fact} />
    </>
  );
}

export interface PlaybackPosition {
  step: number;
  playing: boolean;
}

interface Props {
  game: View;
  ending: Ending;
  at: PlaybackPosition;
  onMove(to: PlaybackPosition): void;
  onEnd(): void;
}

/** Plays the story back a scene at a time, with the cards face up. Step 0 is the deal. */
export function Playback({ game, ending, at: { step, playing }, onMove, onEnd }: Props) {
  const { story, opening } = ending;
  const told = story.slice(0, step);
  const scene = told.at(-1);
  const cards = cardsAfter(opening, told);

  // Stepping stops at the last scene, so that a step too many can't land on the result's buttons.
  const atLast = step >= story.length;
  const stepButton = (icon: Glyph, label: string, to: number) => {
    const move = () => onMove({ step: to, playing: false });
    return (
      <IconButton repeats icon={icon} label={label} disabled={to < 0 || to > story.length} onClick={move} />
    );
  };
  useEffect(() => {
    if (!playing) return;
    const sentence = scene ? formatFact(scene.fact) : t("ui.replay.dealt");
    const goOn = () => (atLast ? onEnd() : onMove({ step: step + 1, playing }));
    const timer = setTimeout(goOn, GLANCE + sentence.length * PER_LETTER);
    return () => clearTimeout(timer);
  }, [step, playing]);

  const counted = told.filter(atVote).flatMap(({ targets }) => targets);
  const votes = Object.entries(marks(game, "vote")).flatMap(([from, to = ""]): Arrow[] =>
    counted.includes(to) ? [{ from, to, faint: Boolean(scene?.actor) || !scene?.targets.includes(to) }] : [],
  );
  const secondVotes = told.flatMap(({ fact, targets }) => (isFact(fact, "voted-twice") ? targets : []));
  const actor = scene?.actor;
  const aims: Arrow[] = actor && !scene.moves.length ? scene.targets.map((to) => ({ from: actor, to })) : [];
  const arrows = [
    ...votes.filter((vote) => !aims.some(({ from, to }) => from === vote.from && to === vote.to)),
    ...aims,
  ];

  function tile(place: string): Tile {
    const from = scene?.moves.find(([, to]) => to === place)?.[0];
    const involved = from || scene?.targets.includes(place);
    const voting = arrows.some((arrow) => arrow.from === place && !arrow.faint);
    return {
      face: cards[place],
      highlight: place === actor ? "picked" : involved ? "lit" : Boolean(scene) && !voting && "dim",
      badge: [...votes.map(({ to }) => to), ...secondVotes].filter((to) => to === place).length || undefined,
      slide: from ? { from, turn: step } : undefined,
    };
  }

  const side = (
    <div class="playback-text" aria-live="polite">
      <p key={step} class="scene panel">
        {scene ? <SceneLine scene={scene} /> : t("ui.replay.dealt")}
      </p>
    </div>
  );
  const foot = (
    <>
      <progress value={step} max={story.length} aria-label={t("ui.replay.progress")} />
      <div class="playback-controls">
        {stepButton(earlier, t("ui.replay.back"), step - 1)}
        <IconButton
          icon={playing ? pause : play}
          label={t(playing ? "ui.replay.pause" : "ui.replay.play")}
          onClick={() => onMove({ step, playing: !playing })}
        />
        {stepButton(later, t("ui.replay.forward"), step + 1)}
        <Button look={atLast ? "main" : "plain"} onClick={onEnd}>
          {t("ui.replay.skip")}
        </Button>
      </div>
    </>
  );
  return (
    <Screen
      sky={atVote(scene) ? "day" : "night"}
      class="dealing"
      title={scene ? formatFact(scene.chapter) : t("ui.replay.title")}
      side={side}
      foot={foot}
    >
      <CardTable game={game} tile={tile} arrows={arrows} follow={actor ?? scene?.targets[0]} />
    </Screen>
  );
}
