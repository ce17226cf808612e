import "./Finale.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Beliefs } from "../../claims/Beliefs";
import { Link } from "../../parts/controls";
import { address } from "../../router";
import { remembered } from "../../storage";
import { t } from "../../text/words";
import type { Ending, View } from "../../wire";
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

export function SharedFinale({ game }: { game: View }) {
  const invitation = (
    <Link to={`/?game=${game.rules}`} class="button main">
      {t("ui.how.play")}
    </Link>
  );
  return (
    game.ending && (
      <Finale game={game} ending={game.ending} id={null} foot={invitation}>
        <Beliefs game={game} replay={address.value.pathname.split("/")[2] ?? ""} />
      </Finale>
    )
  );
}
