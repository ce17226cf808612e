import scales from "icon:game-icons/scales";
import scroll from "icon:game-icons/tied-scroll";
import howl from "icon:game-icons/wolf-howl";
import type { RenderableProps } from "preact";
import { isFact } from "../../net/facts";
import { mark, marks } from "../../net/marks";
import { classes } from "../../parts/classes";
import { Button, StatusLine } from "../../parts/controls";
import { type Glyph, Icon } from "../../parts/Icon";
import { useRoom } from "../../room/context";
import { PASS } from "../../room/prompts";
import { placeName, t, Words } from "../../text/words";
import type { PhaseContext } from "../nights/live/phase";
import { buttonName } from "../nights/live/state";
import { score } from "../nights/live/VoteCount";
import { announced } from "../nights/publicNews";
import { isDead, living } from "../nights/seats";
import { votesOn } from "./ballots";
import { showNews } from "./day";
import type { PhaseDisplay } from "./phase";
import { withPlays } from "./plays";
import { Tallies, Tally } from "./Tally";

/** A sign in the square. Except on the table screen, a tap on it opens the day's votes. */
function SquareSign({ context, icon, children }: RenderableProps<{ context: PhaseContext; icon: Glyph }>) {
  const { isTable } = useRoom();
  const words = (
    <>
      <Icon of={icon} />
      {children}
    </>
  );
  if (isTable) return <p class="signpost">{words}</p>;
  return (
    <button type="button" class="signpost" aria-haspopup="dialog" onClick={() => context.open("votes")}>
      {words}
      <u>{t("ui.live.vote.title")}</u>
    </button>
  );
}

/** A public, changeable vote: pick a door and confirm, or abstain. */
function ballot(context: PhaseContext, action: "accuse" | "execute", listed: string[]): PhaseDisplay {
  const { game, prompt, answer, act, selection, setSelection } = context;
  const [votes, tally, needed] = [marks(game, "vote"), marks(game, "tally"), marks(game, "needed").table];
  const vote = action === "accuse" ? "accusation" : "execution";
  const candidates = prompt?.choices.find((choice) => choice.action === action)?.options;
  const cast = answer && (answer.targets[0] ?? PASS);
  const picked = selection.picks[0] ?? cast;
  const send = async (...move: Parameters<typeof act>) => (await act(...move)) && setSelection({});
  const counted = (seat: string) => needed !== undefined && listed.includes(seat);
  const abstaining = Object.values(votes).filter((choice) => choice === PASS).length;
  const voting = Object.keys(votes).length - abstaining;
  return {
    actions: [action, PASS],
    title: t(`ui.town.${action}.title`),
    arrows: Object.entries(votes).map(([voter, choice = PASS]) => [voter, choice]),
    centre: needed && (
      <SquareSign context={context} icon={scales}>
        <strong>{t(`ui.town.${action}.needed`, { count: needed })}</strong>
        {t("ui.live.vote.so-far", { count: voting })}
        {abstaining > 0 && t("list.comma") + t("ui.town.vote.abstentions", { count: abstaining })}
      </SquareSign>
    ),
    plot: (seat) => ({
      onTap: candidates?.includes(seat) ? () => setSelection({ picks: [seat] }) : undefined,
      highlight: seat === picked && "picked",
      badge: counted(seat) && (
        <span class={classes((tally[seat] ?? 0) >= (needed ?? 0) && "enough")}>
          {score("badge", tally[seat], needed)}
        </span>
      ),
      says: counted(seat) && score("count", tally[seat], needed),
    }),
    side: needed && (
      <div class="where-roomy">
        <Tally game={game} day={game.phase.day} vote={vote} brief />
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

export function accusation(context: PhaseContext): PhaseDisplay {
  const accused = living(context.game).filter((seat) => mark(context.game, "tally", seat));
  return ballot(context, "accuse", accused);
}

export function defence(context: PhaseContext): PhaseDisplay {
  const { game, act } = context;
  const [accused, floor] = [mark(game, "accused"), mark(game, "floor")];
  const mine = floor === game.seat;
  return {
    actions: ["rest"],
    title: t("ui.town.defence.title", { step: accused.indexOf(floor) + 1, count: accused.length }),
    caption: mine && t("tasks.defend"),
    plot: (seat) => ({
      highlight: seat === floor ? "lit" : !accused.includes(seat) && "dim",
      says: seat === floor && t("ui.town.state.floor"),
    }),
    centre: (
      <SquareSign context={context} icon={scales}>
        <strong>
          <bdi>{placeName(floor)}</bdi>
        </strong>
        {t("ui.town.state.floor")}
      </SquareSign>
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

export function execution(context: PhaseContext): PhaseDisplay {
  const { game, prompt } = context;
  const onTrial = mark(game, "accused").filter((seat) => !isDead(game, seat));
  const display = ballot(context, "execute", onTrial);
  const notice = mark(game, "pardoned") ? "pardoned" : mark(game, "howled") && "howled";
  if (notice) {
    display.centre = (
      <SquareSign context={context} icon={notice === "pardoned" ? scroll : howl}>
        {t(`ui.town.execute.${notice}`)}
      </SquareSign>
    );
  }
  if (!prompt) display.main = <StatusLine>{t("ui.town.execute.on-trial")}</StatusLine>;
  return withPlays(display, context, false);
}

export function verdict({ game }: PhaseContext): PhaseDisplay {
  const news = announced(game, ["accusation", "defence", "execution", "verdict"]);
  const { day } = game.phase;
  return {
    title: t("ui.town.verdict.title"),
    sky: "dusk",
    ...showNews(news.filter((fact) => !isFact(fact, "accused", "accused-by-rumour", "play"))),
    side: <Tallies game={game} day={day} votes={votesOn(game, day).slice(-1)} brief />,
    main: <StatusLine>{t("ui.town.verdict.waiting")}</StatusLine>,
  };
}
