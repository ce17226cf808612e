import scales from "icon:game-icons/scales";
import scroll from "icon:game-icons/tied-scroll";
import howl from "icon:game-icons/wolf-howl";
import type { ComponentChildren } from "preact";
import { classes } from "../../parts/classes";
import { Button, StatusLine } from "../../parts/controls";
import { type Glyph, Icon } from "../../parts/Icon";
import { useRoom } from "../../room/context";
import { placeName, t, Words } from "../../text/words";
import { isDead, living } from "../nights/seats";
import { votesOn } from "./ballots";
import { proclaim } from "./day";
import { announced, buttonName, marks } from "./marks";
import type { Scene, Turn } from "./phase";
import { withPlays } from "./plays";
import { score, Tallies, Tally } from "./Tally";

const PASS = "pass";

/** Stands in the square. Where somebody can tap it, it opens the day's votes. */
function Signpost({ turn, icon, children }: { turn: Turn; icon: Glyph; children: ComponentChildren }) {
  const { isTable } = useRoom();
  const words = (
    <>
      <Icon of={icon} />
      {children}
    </>
  );
  if (isTable) return <p class="signpost">{words}</p>;
  return (
    <button type="button" class="signpost" aria-haspopup="dialog" onClick={() => turn.open("votes")}>
      {words}
      <u>{t("ui.town.vote.title")}</u>
    </button>
  );
}

/** A public, changeable vote: pick a door and confirm, or abstain. */
function ballot(turn: Turn, action: "accuse" | "execute", listed: string[]): Scene {
  const { game, prompt, answer, act, hand, setHand } = turn;
  const { votes, tally, needed } = marks(game);
  const candidates = prompt?.choices.find((choice) => choice.action === action)?.options;
  const cast = answer && (answer.targets[0] ?? PASS);
  const picked = hand.picks[0] ?? cast;
  const send = async (...move: Parameters<typeof act>) => (await act(...move)) && setHand({});
  const counted = (seat: string) => needed !== undefined && listed.includes(seat);
  const abstaining = Object.values(votes).filter((choice) => choice === PASS).length;
  const voting = Object.keys(votes).length - abstaining;
  return {
    title: t(`ui.town.${action}.title`),
    arrows: Object.entries(votes).map(([voter, choice = PASS]) => [voter, choice]),
    centre: needed && (
      <Signpost turn={turn} icon={scales}>
        <strong>{t(`ui.town.${action}.needed`, { count: needed })}</strong>
        {t("ui.town.vote.so-far", { count: voting })}
        {abstaining > 0 && t("list.comma") + t("ui.town.vote.abstentions", { count: abstaining })}
      </Signpost>
    ),
    plot: (seat) => ({
      onTap: candidates?.includes(seat) ? () => setHand({ picks: [seat] }) : undefined,
      mood: seat === picked && "picked",
      badge: counted(seat) && (
        <span class={classes((tally[seat] ?? 0) >= (needed ?? 0) && "enough")}>
          {score("badge", tally[seat], needed)}
        </span>
      ),
      says: counted(seat) && score("count", tally[seat], needed),
    }),
    side: needed && (
      <div class="where-roomy">
        <Tally
          game={game}
          day={game.phase.day}
          vote={action === "accuse" ? "accusation" : "execution"}
          brief
        />
      </div>
    ),
    tools: candidates && (
      <Button disabled={cast === PASS} onClick={() => send(PASS)}>
        {t("ui.town.vote.abstain")}
      </Button>
    ),
    main:
      cast && cast === picked ? (
        <StatusLine done>
          {cast === PASS ? (
            t("ui.town.vote.abstained")
          ) : (
            <Words of={`ui.town.${action}.cast`} values={buttonName(game, cast)} />
          )}
        </StatusLine>
      ) : (
        <Button look="main" disabled={!picked} onClick={() => picked && send(action, [picked])}>
          {picked ? (
            <Words of={`ui.town.${action}.confirm`} values={buttonName(game, picked)} />
          ) : (
            t("ui.town.vote.choose")
          )}
        </Button>
      ),
  };
}

export function accusation(turn: Turn): Scene {
  const { tally } = marks(turn.game);
  return ballot(
    turn,
    "accuse",
    living(turn.game).filter((seat) => tally[seat]),
  );
}

export function defence(turn: Turn): Scene {
  const { game, act } = turn;
  const { accused, floor = "" } = marks(game);
  const mine = floor === game.seat;
  return {
    title: t("ui.town.defence.title", { step: accused.indexOf(floor) + 1, count: accused.length }),
    caption: mine && t("tasks.defend"),
    plot: (seat) => ({
      mood: seat === floor ? "lit" : !accused.includes(seat) && "dim",
      says: seat === floor && t("ui.town.state.floor"),
    }),
    centre: (
      <Signpost turn={turn} icon={scales}>
        <strong>
          <bdi>{placeName(floor)}</bdi>
        </strong>
        {t("ui.town.state.floor")}
      </Signpost>
    ),
    main: mine ? (
      <Button look="main" onClick={() => act("rest")}>
        {t("actions.rest.name")}
      </Button>
    ) : (
      <StatusLine>{t("ui.town.defence.listen")}</StatusLine>
    ),
  };
}

export function execution(turn: Turn): Scene {
  const { game, prompt } = turn;
  const { accused, pardoned, howled } = marks(game);
  const onTrial = accused.filter((seat) => !isDead(game, seat));
  const scene = ballot(turn, "execute", onTrial);
  if (howled)
    scene.centre = (
      <Signpost turn={turn} icon={howl}>
        {t("ui.town.execute.howled")}
      </Signpost>
    );
  if (pardoned)
    scene.centre = (
      <Signpost turn={turn} icon={scroll}>
        {t("ui.town.execute.pardoned")}
      </Signpost>
    );
  if (!prompt) scene.main = <StatusLine>{t("ui.town.execute.on-trial")}</StatusLine>;
  return withPlays(scene, turn, false);
}

export function verdict({ game }: Turn): Scene {
  const news = announced(game, ["accusation", "defence", "execution", "verdict"]);
  const { day } = game.phase;
  return {
    title: t("ui.town.verdict.title"),
    ...proclaim(news.filter(([kind]) => !["accused", "accused-by-rumour", "play"].includes(kind ?? ""))),
    side: <Tallies game={game} day={day} votes={votesOn(game, day).slice(-1)} brief />,
    main: <StatusLine>{t("ui.town.verdict.waiting")}</StatusLine>,
  };
}
