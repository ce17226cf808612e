/** Outside the held panel nothing depends on a player's role or task, so that no phone has a tell. */
import { Button, StatusLine } from "../../parts/controls";
import { t, Words } from "../../text/words";
import { AwaitingModerator } from "../nights/Review";
import { living, standingOrder } from "../nights/seats";
import { readKnocks, SQUARE, withKnock } from "./gestures";
import { buttonName, isUnderReview, partOf } from "./marks";
import type { Scene, Turn } from "./phase";
import { Orders, Task } from "./Task";

function asleep({ game }: Turn): Scene {
  const seen = partOf(game) === "moderator" ? living(game) : [];
  return {
    title: t("ui.town.night.title", { day: game.phase.day }),
    atHome: true,
    arrows: seen.flatMap((seat): [string, string][] => {
      const [, target] = standingOrder(game, seat);
      return target ? [[seat, target]] : [];
    }),
  };
}

export function resolution(turn: Turn): Scene {
  const { game } = turn;
  return {
    ...asleep(turn),
    caption: isUnderReview(game) && partOf(game) !== "moderator" && <AwaitingModerator game={game} />,
    main: <StatusLine>{t("ui.town.night.closed")}</StatusLine>,
    secret: (
      <ul class="town-task">
        <Orders game={game} />
      </ul>
    ),
  };
}

export function night(turn: Turn): Scene {
  const { game, prompt, hand, setHand, sendSecretly } = turn;
  if (partOf(game) !== "living" || !prompt) return asleep(turn);
  const { picks } = hand;
  const last = picks.at(-1);
  const knock = (place: string) => setHand({ ...hand, picks: withKnock(picks, place) });
  const { move, misfit } = readKnocks(prompt, picks, game.seat ?? "");
  const done = !last && hand.sent;
  return {
    ...asleep(turn),
    caption: t(`ui.town.night.${done ? "changeable" : last ? "check" : "how"}`),
    plot: (seat) => ({
      onTap: () => knock(seat),
      mood: seat === last ? "picked" : seat === picks[0] && "earlier",
      says: seat !== last && seat === picks[0] && t("ui.town.night.knocked-before"),
    }),
    square: { label: t("ui.town.night.nobody"), picked: last === SQUARE, onTap: () => knock(SQUARE) },
    main: done ? (
      <StatusLine done>{t("ui.town.night.confirmed")}</StatusLine>
    ) : (
      <Button look="main" disabled={!last} onClick={() => sendSecretly(misfit ? null : move)}>
        {last && last !== SQUARE ? (
          <Words of="ui.town.night.confirm" values={buttonName(game, last)} />
        ) : (
          t(last ? "ui.town.night.confirm-nobody" : "ui.town.night.choose")
        )}
      </Button>
    ),
    secret: <Task turn={turn} prompt={prompt} />,
  };
}
