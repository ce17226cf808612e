import { useEffect } from "preact/hooks";
import { classes } from "../../parts/classes";
import { StatusLine } from "../../parts/controls";
import { DeckPreview } from "../../parts/DeckPreview";
import { Screen } from "../../parts/Screen";
import { HoldButton, useHold } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { useNewScreen } from "../../parts/taps";
import { Claims } from "../../room/claims/Claims";
import { claimsToday } from "../../room/claims/journal";
import { useRoom } from "../../room/context";
import { EndPhaseButton } from "../../room/HostTools";
import { SkipWaitButton, useWaitingOnBots } from "../../room/practice";
import { useBack } from "../../router";
import { FactText, t } from "../../text/words";
import type { View } from "../../wire";
import { ModeratorPanel } from "../nights/ModeratorPanel";
import { isModeratorText, News } from "../nights/News";
import { useModeratorAway } from "../nights/Review";
import { isRemoved } from "../nights/seats";
import { announcements, discussion } from "./day";
import { GameMap } from "./GameMap";
import { announced, isUnderReview, marks, PHASES, partOf } from "./marks";
import { NewsBanner, unread } from "./NewsBanner";
import { night, resolution } from "./night";
import { type Scene, type Turn, useTurn } from "./phase";
import { SecretInfo } from "./SecretInfo";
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

/** So few houses need less of a short phone. */
const HAMLET = 10;

const HELD: Record<string, "task" | "results"> = { night: "task", announcements: "results" };

/** The one screen of a game under way, for a player, the dead, the moderator, a watcher or the table. */
export function GameScreen({ game }: { game: View }) {
  const { isTable, isHost, me } = useRoom();
  const turn = useTurn(game);
  const hold = useHold();
  const { name, sky, cue, serial } = game.phase;
  const scene = (SCENES[name] ?? resolution)(turn);
  const part = partOf(game);
  const { plotting, picks, sent } = turn.hand;
  const answered = Boolean(sky === "night" ? sent : turn.answer);
  const skip = useWaitingOnBots(game, answered) && !plotting && !picks.length && (
    <SkipWaitButton game={game} />
  );
  const reviewing = part === "moderator" && isUnderReview(game);
  const stuck = useModeratorAway(game) && isUnderReview(game) && isHost && (
    <EndPhaseButton game={game} look="plain" />
  );
  useNewScreen(plotting);
  useBack(() => turn.setHand({}), Boolean(plotting));

  // If the last phase's button has gone, keyboards and screen readers start again from the title.
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>("h1")?.focus();
  }, [serial]);

  // Nobody taps the table screen, so there a tale is shown whole, beside the map.
  const fresh = unread(game, turn.dismissed);
  const tale = isTable && fresh.filter(isModeratorText).at(-1);
  const latest = !plotting && fresh.filter((fact) => (isModeratorText(fact) ? !isTable : !scene.news)).at(-1);
  const proclaimed = latest && <NewsBanner turn={turn} fact={latest} />;
  const caption = proclaimed || scene.caption || <FactText fact={cue} table="cues" />;
  const channels = channelsNow(game).filter((channel) => channel !== "graveyard");
  const typed = game.options.talk === "typed" && sky !== "night" && !scene.news && channels.length > 0;
  // The day's news stays up until there are claims to read.
  const recap = !scene.news && !scene.side && (typed || !claimsToday(game).length);
  const side = reviewing ? (
    <ModeratorPanel game={game} />
  ) : (
    <>
      <div role="status">{scene.news && <News facts={scene.news} />}</div>
      {tale && (
        <div class="told-whole" style={{ "--breadth": Math.sqrt(tale.join().length) }}>
          <News facts={[tale]} />
        </div>
      )}
      {scene.side}
      {typed && <Overheard key={`${serial} ${channels}`} channels={channels} />}
      {recap && <News class="where-roomy" facts={announced(game, PHASES)} />}
      {sky === "day" && !scene.news && <Claims game={game} brief={Boolean(scene.side) || typed} />}
      {sky === "night" && !tale && (
        <div class="where-roomy">
          <DeckPreview deck={marks(game).deck} />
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
        {stuck || skip || scene.main}
      </div>
    ),
    dead: (
      <div class="pair">
        {secret}
        {stuck || skip || <StatusLine>{t("ui.town.dead")}</StatusLine>}
      </div>
    ),
    moderator: !reviewing && <EndPhaseButton game={game} look="plain" />,
    onlooker: stuck || <StatusLine>{t(isRemoved(game, game.seat) ? "ui.removed" : watching)}</StatusLine>,
  };
  const foot = (
    <>
      <Tools turn={turn}>{part === "living" && scene.tools}</Tools>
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
        game.players.length <= HAMLET && "hamlet",
        scene.news && "with-news",
      )}
      title={scene.title}
      timer={<Timer clock={game.clock} />}
      caption={<span role="status">{caption}</span>}
      side={side}
      foot={!isTable && foot}
      overlay={hold.shown && <SecretInfo game={game}>{scene.secret}</SecretInfo>}
    >
      <GameMap game={game} scene={scene} />
    </Screen>
  );
}
