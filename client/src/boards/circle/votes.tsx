/** The phases in which somebody is named: pick a face, and confirm. */

import bow from "icon:game-icons/high-shot";
import scales from "icon:game-icons/scales";
import rosette from "icon:lucide/award";
import type { ComponentChildren } from "preact";
import { mark } from "../../net/marks";
import { Button, ConfirmButton, StatusLine } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { PASS } from "../../room/prompts";
import { t, Words } from "../../text/words";
import type { PhaseContext } from "../nights/live/phase";
import { buttonName } from "../nights/live/state";
import { NO_ONE } from "../nights/seats";
import { Orb } from "./Orb";
import type { FaceDisplay, PhaseDisplay } from "./phase";
import { LatestTally, neededNow, standingVotes, votesAgainst } from "./Tally";

/** Lets the viewer name a face for this action. `main` is missing if they are not asked. */
function naming(context: PhaseContext, action: string) {
  const { game, prompt, answer, act, selection, setSelection } = context;
  const options = prompt?.choices.find((choice) => choice.action === action)?.options;
  const cast = answer?.action === action ? answer.targets[0] : undefined;
  const picked = selection.picks.find((seat) => options?.includes(seat)) ?? cast;
  const send = async (...move: Parameters<typeof act>) => (await act(...move)) && setSelection({});
  const worded = (form: "confirm" | "cast", option: string): ComponentChildren =>
    option === NO_ONE ? (
      t(`ui.circle.no-one.${form}`)
    ) : (
      <Words of={`ui.circle.${action}.${form}`} values={buttonName(game, option)} />
    );
  const main =
    cast && cast === picked ? (
      <StatusLine done>{worded("cast", cast)}</StatusLine>
    ) : (
      <Button look="main" disabled={!picked} onClick={() => picked && send(action, [picked])}>
        {picked ? worded("confirm", picked) : t("ui.circle.tap")}
      </Button>
    );
  const face = (seat: string): FaceDisplay => ({
    onTap: options?.includes(seat) ? () => setSelection({ picks: [seat] }) : undefined,
    highlight: seat === picked && "picked",
  });
  return { options, cast, picked, send, face, main: options && main };
}

/** The votes for no one have no face to sit on, so they are shown in the ring. */
function VoteSign({ context: { game } }: { context: PhaseContext }) {
  const nobody = mark(game, "tally", NO_ONE);
  return (
    <p class="vote-sign">
      <Orb of={game.phase.name === "election" ? rosette : scales} />
      {nobody > 0 && <span>{t("ui.circle.no-one.tally", { count: nobody })}</span>}
    </p>
  );
}

/** How far the vote has got. Except on the table screen, a tap names the voters. */
function WhoVoted({ context: { game, open } }: { context: PhaseContext }) {
  const { isTable } = useRoom();
  const needed = neededNow(game);
  const secret = mark(game, "secret-ballot");
  const state = [
    secret ? t("ui.circle.vote.secret") : t("ui.live.vote.so-far", { count: standingVotes(game).length }),
    needed && t("ui.circle.vote.needed", { count: needed }),
  ];
  const words = state.filter(Boolean).join(" · ");
  if (isTable || secret) return <p class="who-voted">{words}</p>;
  return (
    <button type="button" class="who-voted" aria-haspopup="dialog" onClick={() => open("votes")}>
      <span>{words}</span>
      <u>{t("ui.live.vote.title")}</u>
    </button>
  );
}

/** An election, a day's vote or a runoff. Each can be changed until it closes. */
export function ballot(context: PhaseContext): PhaseDisplay {
  const { game, setSelection } = context;
  const { name } = game.phase;
  const action = name === "election" ? "elect" : "vote";
  const { options, cast, picked, send, face, main } = naming(context, action);
  const tied = name === "runoff" ? mark(game, "accused") : null;
  const barred = mark(game, "silenced", game.seat) ? "silenced" : "spared";
  const weighty = mark(game, "weight", game.seat) > 1;
  return {
    actions: [action, "unvote"],
    title: t(`ui.circle.${name}.title`),
    caption: options && `${t(`ui.circle.${name}.how`)} ${weighty ? t("ui.circle.vote.weighty") : ""}`,
    arrows: standingVotes(game),
    centre: <VoteSign context={context} />,
    face(seat) {
      const own = face(seat);
      return {
        ...own,
        highlight: own.highlight || (tied !== null && (tied.includes(seat) ? "lit" : "dim")),
        ...votesAgainst(game, seat),
      };
    },
    side: (
      <>
        <WhoVoted context={context} />
        {!mark(game, "secret-ballot") && (
          <div class="where-roomy">
            <LatestTally game={game} />
          </div>
        )}
      </>
    ),
    tools: options && (
      <>
        {options.includes(NO_ONE) && (
          <button
            type="button"
            class="button"
            aria-pressed={picked === NO_ONE}
            onClick={() => setSelection({ picks: [NO_ONE] })}
          >
            {t("ui.circle.no-one.button")}
          </button>
        )}
        <Button disabled={!cast} onClick={() => send("unvote")}>
          {t("ui.circle.vote.withdraw")}
        </Button>
      </>
    ),
    main: main ?? <StatusLine>{t(`ui.circle.vote.${barred}`)}</StatusLine>,
  };
}

/** A last shot or a succession: one dead player names somebody while the rest wait. */
export function dyingChoice(context: PhaseContext): PhaseDisplay {
  const { game } = context;
  const { name } = game.phase;
  const action = name === "last-shot" ? "shoot" : "appoint";
  const { options, send, face, main } = naming(context, action);
  const floor = mark(game, "floor");
  return {
    actions: [action, PASS],
    asksTheDead: Boolean(options),
    title: t(`ui.circle.${name}.title`),
    caption: options && t(`ui.circle.${name}.how`),
    centre: <Orb rising of={action === "shoot" ? bow : rosette} />,
    face: (seat) => (seat === floor ? { highlight: "lit" } : face(seat)),
    tools: options && (
      <ConfirmButton warning={t("ui.circle.final")} onClick={() => send(PASS)}>
        {t(`ui.circle.${action}.pass`)}
      </ConfirmButton>
    ),
    main: main ?? (
      <StatusLine>
        <Words of="ui.circle.waiting-for" values={buttonName(game, floor)} />
      </StatusLine>
    ),
  };
}
