/** Outside the two private panels nothing depends on a player's role or task, so a neighbour learns nothing. */
import moon from "icon:game-icons/moon";
import { Button, StatusLine } from "../../parts/controls";
import { PASS } from "../../room/prompts";
import { t, Words } from "../../text/words";
import { closedNight } from "../nights/live/closedNight";
import type { PhaseContext } from "../nights/live/phase";
import { buttonName, viewerKindOf } from "../nights/live/state";
import { isDead, living, standingOrder } from "../nights/seats";
import { Orb } from "./Orb";
import { OrderPanel, Task } from "./OrderPanel";
import { faceChoices, withTap } from "./orders";
import type { PhaseDisplay } from "./phase";

function asleep({ game }: PhaseContext): PhaseDisplay {
  const { name, day } = game.phase;
  const seen = viewerKindOf(game) === "moderator" ? living(game) : [];
  return {
    title: t(name === "late-night" ? "ui.circle.night.late" : "ui.live.night.title", { day }),
    centre: <Orb of={moon} />,
    arrows: seen.flatMap((seat) =>
      standingOrder(game, seat)
        .slice(1)
        .map((target): [string, string] => [seat, target]),
    ),
  };
}

export function resolution(context: PhaseContext): PhaseDisplay {
  return { ...asleep(context), ...closedNight(context.game) };
}

export function night(context: PhaseContext): PhaseDisplay {
  const { game, prompt, selection, setSelection, sending } = context;
  if (viewerKindOf(game) !== "living" || !prompt) return asleep(context);
  const { picks, sent } = selection;
  const last = picks.at(-1);
  const choosing = selection.choosingOrder && last;
  const done = !last && sent;
  const close = () => setSelection({ ...selection, choosingOrder: false });
  const tap = (seat: string) => () => setSelection({ ...selection, picks: withTap(picks, seat) });
  const how = game.phase.name === "late-night" ? "again" : "how";
  const main = () => {
    if (sending) return <StatusLine>{t("ui.circle.night.sending")}</StatusLine>;
    if (done) return <StatusLine done>{t("ui.circle.night.picked")}</StatusLine>;
    if (choosing) return <Button onClick={close}>{t("ui.circle.night.back")}</Button>;
    return (
      <Button
        look="main"
        disabled={!last}
        onClick={() => setSelection({ ...selection, choosingOrder: true })}
      >
        {last ? <Words of="ui.circle.night.pick" values={buttonName(game, last)} /> : t("ui.circle.tap")}
      </Button>
    );
  };
  return {
    ...asleep(context),
    actions: [PASS, ...faceChoices(prompt).map(({ action }) => action)],
    caption: t(`ui.circle.night.${done ? "changeable" : last ? "next" : how}`),
    face: (seat) => ({
      onTap: isDead(game, seat) || choosing ? undefined : tap(seat),
      highlight: seat === last ? "picked" : seat === picks[0] && "earlier",
      says: seat !== last && seat === picks[0] && t("ui.circle.night.earlier"),
    }),
    main: main(),
    secret: <Task context={context} prompt={prompt} />,
    overlay: choosing && <OrderPanel context={context} prompt={prompt} onClose={close} />,
  };
}
