import { useEffect } from "preact/hooks";
import { Claims } from "../../claims/Claims";
import { claimsToday } from "../../claims/said";
import { classes } from "../../parts/classes";
import { Receipt } from "../../parts/controls";
import { DeckSpread } from "../../parts/DeckSpread";
import { Screen } from "../../parts/Screen";
import { HoldButton, useHold } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { useRoom } from "../../room/context";
import { CallPhase } from "../../room/HostTools";
import { SkipTheWait, useWaitingAlone } from "../../room/practice";
import { Say, t } from "../../text/words";
import type { View } from "../../wire";
import { Desk } from "../nights/Desk";
import { isRemoved } from "../nights/table";
import { Dossier } from "./Dossier";
import { announcements, discussion } from "./day";
import { announced, marks, partOf } from "./marks";
import { News } from "./News";
import { night, resolution } from "./night";
import { Streets } from "./Streets";
import { type Scene, type Turn, useTurn } from "./scene";
import { channelsNow, Overheard } from "./Talk";
import { Tools } from "./Tools";
import { accusation, defence, execution, verdict } from "./trial";

const SCENES: Record<string, (turn: Turn) => Scene> = {
  night,
  resolution,
  announcements,
  discussion,
  accusation,
  defence,
  execution,
  verdict,
};

const HELD: Record<string, "task" | "results"> = { night: "task", announcements: "results" };

/** The one screen of a game under way, for a player, the dead, the moderator, a watcher or the table. */
export function Playing({ game }: { game: View }) {
  const { isTable, me } = useRoom();
  const turn = useTurn(game);
  const hold = useHold();
  const { name, sky, cue, serial } = game.phase;
  const scene = (SCENES[name] ?? resolution)(turn);
  const part = partOf(game);
  const choosing = turn.hand.plotting || (turn.hand.picks.length > 0 && !turn.hand.confirmed);
  const skip = useWaitingAlone(game, Boolean(turn.answer) || (sky === "night" && turn.hand.confirmed)) &&
    !choosing && <SkipTheWait game={game} />;
  const reviewing = part === "moderator" && name === "resolution" && !game.clock;

  // If the last phase's button has gone, keyboards and screen readers start again from the title.
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>("h1")?.focus();
  }, [serial]);

  // A play, a hint or a removal takes the caption's place, since a phone has no room beside the map.
  const latest = !scene.news && !turn.hand.plotting && announced(game, [name]).at(-1);
  const caption = latest ? (
    <strong class="proclaimed">
      <Say fact={latest} />
    </strong>
  ) : (
    scene.caption || <Say fact={cue} table="cues" />
  );
  const channels = channelsNow(game).filter((channel) => channel !== "graveyard");
  const typed = game.options.talk === "typed" && sky !== "night" && !scene.news && channels.length > 0;
  // The day's news stays up until there are claims to read.
  const recap = !scene.news && !scene.side && (typed || !claimsToday(game).length);
  const side = reviewing ? (
    <Desk game={game} />
  ) : (
    <>
      <div role="status">{scene.news && <News facts={scene.news} />}</div>
      {scene.side}
      {typed && <Overheard key={`${serial} ${channels}`} channels={channels} />}
      {recap && <News class="where-roomy" facts={announced(game, Object.keys(SCENES))} />}
      {sky === "day" && !scene.news && <Claims game={game} brief={Boolean(scene.side) || typed} />}
      {sky === "night" && (
        <div class="where-roomy">
          <DeckSpread deck={marks(game).deck} />
        </div>
      )}
    </>
  );
  const secret = <HoldButton hold={hold} what={(part === "living" && HELD[name]) || "known"} />;
  const watching = me?.playing ? "ui.town.dealt-in-next" : "ui.town.watching";
  const feet = {
    living: (
      <div class="pair">
        {secret}
        {skip || scene.main}
      </div>
    ),
    dead: (
      <div class="pair">
        {secret}
        {skip || <Receipt>{t("ui.town.dead")}</Receipt>}
      </div>
    ),
    moderator: !reviewing && <CallPhase game={game} look="plain" />,
    onlooker: <Receipt>{t(isRemoved(game, game.seat) ? "ui.removed" : watching)}</Receipt>,
  };
  const foot = (
    <>
      <Tools game={game}>{part === "living" && scene.tools}</Tools>
      {feet[part]}
    </>
  );
  return (
    <Screen
      sky={name === "verdict" ? "dusk" : sky}
      class={classes(
        "town",
        part === "dead" && "ghostly",
        reviewing && "reviewing",
        scene.news && "with-news",
      )}
      title={scene.title}
      timer={<Timer clock={game.clock} />}
      caption={<span role="status">{caption}</span>}
      side={side}
      foot={!isTable && foot}
      overlay={hold.shown && <Dossier game={game} />}
    >
      <Streets game={game} scene={scene} />
    </Screen>
  );
}
