/** Outside the held panel nothing depends on a player's role or task, so that no phone has a tell. */
import { Button, Receipt } from "../../parts/controls";
import { clearToast, toast } from "../../parts/Toast";
import { t, Words } from "../../text/words";
import { orderOf, withKnock } from "./knocks";
import { SQUARE } from "./map/TownMap";
import { marks, partOf } from "./marks";
import type { Scene, Turn } from "./scene";

function asleep({ game }: Turn): Scene {
  const orders = partOf(game) === "moderator" ? Object.entries(marks(game).orders) : [];
  return {
    title: t("ui.town.night.title", { day: game.phase.day }),
    atHome: true,
    arrows: orders.flatMap(([seat, order]): [string, string][] => (order?.[1] ? [[seat, order[1]]] : [])),
  };
}

export function resolution(turn: Turn): Scene {
  return { ...asleep(turn), main: <Receipt>{t("ui.town.night.closed")}</Receipt> };
}

export function night(turn: Turn): Scene {
  const { game, prompt, answer, act, hand, setHand } = turn;
  if (partOf(game) !== "living" || !prompt) return asleep(turn);
  const { picks } = hand;
  const last = picks.at(-1);
  const twice = picks.length === 2 && picks[0] === last;
  const knock = (place: string) => setHand({ ...hand, picks: withKnock(picks, place) });

  async function confirm() {
    const order = prompt && orderOf(prompt, picks, game.seat ?? "");
    if (!order) return toast(t("refusals.illegal-pick"));
    clearToast();
    // A confirmed pick leaves the screen. The receipt stays even if another wolf's order replaces this one.
    if (await act(...order)) setHand({ confirmed: true });
  }

  const done = !last && (hand.confirmed || Boolean(answer));
  return {
    ...asleep(turn),
    caption: t(done ? "ui.town.night.changeable" : "ui.town.night.how"),
    plot: (seat) => ({
      onTap: () => knock(seat),
      mood: seat === last ? "picked" : seat === picks[0] && "earlier",
      badge: seat === last && twice && t("ui.copies", { count: 2 }),
      says: seat === last && twice && t("ui.town.night.knocked-twice"),
    }),
    square: { label: t("ui.town.night.nobody"), picked: last === SQUARE, onTap: () => knock(SQUARE) },
    main: done ? (
      <Receipt done>{t("ui.town.night.confirmed")}</Receipt>
    ) : (
      <Button look="main" disabled={!last} onClick={confirm}>
        {last && last !== SQUARE ? (
          <Words of="ui.town.night.confirm" values={{ place: last }} />
        ) : (
          t(last ? "ui.town.night.confirm-nobody" : "ui.town.night.choose")
        )}
      </Button>
    ),
  };
}
