import scales from "icon:game-icons/scales";
import scroll from "icon:game-icons/tied-scroll";
import howl from "icon:game-icons/wolf-howl";
import type { ComponentChildren } from "preact";
import { classes } from "../../parts/classes";
import { Button, Receipt } from "../../parts/controls";
import { type Glyph, Icon } from "../../parts/Icon";
import { placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { isDead, living } from "../nights/table";
import { proclaim } from "./day";
import { announced, marks } from "./marks";
import { withPlays } from "./plays";
import type { Scene, Turn } from "./scene";

const PASS = "pass";

/** Votes against the number needed, or once past it, on their own. */
const score = (form: "count" | "badge", votes = 0, needed = 0) =>
  t(`ui.town.vote.${form}${votes > needed ? "-over" : ""}`, { votes, needed });

function Signpost({ icon, children }: { icon: Glyph; children: ComponentChildren }) {
  return (
    <p class="signpost">
      <Icon of={icon} />
      {children}
    </p>
  );
}

/** Each candidate's votes against the threshold, and who cast them. */
function Tally({ game, seats }: { game: View; seats: string[] }) {
  const { tally, votes, slandered, needed = 1 } = marks(game);
  const voters = (choice: string) => Object.keys(votes).filter((voter) => votes[voter] === choice);
  return (
    <ul class="trial-tally where-roomy">
      {seats
        .sort((one, other) => (tally[other] ?? 0) - (tally[one] ?? 0))
        .map((seat) => {
          const count = tally[seat] ?? 0;
          const names = [
            ...voters(seat).map(placeName),
            ...(slandered[seat] ? [t("ui.town.vote.rumour")] : []),
          ];
          return (
            <li
              key={seat}
              class={classes(count >= needed && "enough")}
              style={{ "--share": Math.min(1, count / needed) }}
            >
              <bdi class="name">{placeName(seat)}</bdi>
              <strong>{score("count", count, needed)}</strong>
              <small>{names.join(t("list.comma"))}</small>
            </li>
          );
        })}
      {voters(PASS).length > 0 && (
        <li class="fine">
          <Words of="ui.town.vote.abstaining" values={voters(PASS)} />
        </li>
      )}
    </ul>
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
      <Signpost icon={scales}>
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
    side: needed && <Tally game={game} seats={listed} />,
    tools: candidates && (
      <Button disabled={cast === PASS} onClick={() => send(PASS)}>
        {t("ui.town.vote.abstain")}
      </Button>
    ),
    main:
      cast && cast === picked ? (
        <Receipt done>
          <Words of={cast === PASS ? "ui.town.vote.abstained" : `ui.town.${action}.cast`} values={[cast]} />
        </Receipt>
      ) : (
        <Button look="main" disabled={!picked} onClick={() => picked && send(action, [picked])}>
          {picked ? <Words of={`ui.town.${action}.confirm`} values={[picked]} /> : t("ui.town.vote.choose")}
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

export function defence({ game, act }: Turn): Scene {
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
      <Signpost icon={scales}>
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
      <Receipt>{t("ui.town.defence.listen")}</Receipt>
    ),
  };
}

export function execution(turn: Turn): Scene {
  const { game, prompt } = turn;
  const { accused, pardoned, howled } = marks(game);
  const onTrial = accused.filter((seat) => !isDead(game, seat));
  const scene = ballot(turn, "execute", onTrial);
  if (howled) scene.centre = <Signpost icon={howl}>{t("ui.town.execute.howled")}</Signpost>;
  if (pardoned) scene.centre = <Signpost icon={scroll}>{t("ui.town.execute.pardoned")}</Signpost>;
  if (!prompt) scene.main = <Receipt>{t("ui.town.execute.on-trial")}</Receipt>;
  return withPlays(scene, turn, false);
}

export function verdict({ game }: Turn): Scene {
  const news = announced(game, ["accusation", "execution", "verdict"]);
  return {
    title: t("ui.town.verdict.title"),
    ...proclaim(news.filter(([kind]) => kind !== "accused" && kind !== "play")),
    main: <Receipt>{t("ui.town.verdict.waiting")}</Receipt>,
  };
}
