import "./Finale.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Beliefs } from "../../claims/Beliefs";
import { remembered } from "../../storage";
import type { Ending, View } from "../../wire";
import type { Replayed } from "../board";
import { Playback } from "./Playback";
import { Result } from "./Result";

const lastWatched = remembered<string | null>("watched", null);

interface Props {
  game: View;
  ending: Ending;
  /** With an id, a reload doesn't play the story a second time. */
  id: string | null;
  foot: ComponentChildren;
  /** Shown with the result, and so never before it. */
  children?: ComponentChildren;
}

/** The story of the game, and only then how it came out. */
export function Finale({ game, ending, id, foot, children }: Props) {
  const [watching, setWatching] = useState(id === null || id !== lastWatched.peek());
  const finish = () => {
    if (id) lastWatched.value = id;
    setWatching(false);
  };
  if (watching) return <Playback game={game} ending={ending} onEnd={finish} />;
  return (
    <Result game={game} ending={ending} foot={foot} onWatch={() => setWatching(true)}>
      {children}
    </Result>
  );
}

export function SharedFinale({ game, replay, foot }: Replayed) {
  return (
    game.ending && (
      <Finale game={game} ending={game.ending} id={null} foot={foot}>
        <Beliefs game={game} replay={replay} />
      </Finale>
    )
  );
}
