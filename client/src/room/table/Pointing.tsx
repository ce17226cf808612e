/** A vote that is taken by pointing: what everybody is shown, and the sheet in which the host enters it. */
import arrow from "icon:lucide/arrow-right";
import finger from "icon:lucide/pointer";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mark, marks } from "../../net/marks";
import { SeatAvatar } from "../../parts/Avatar";
import { Button, StatusLine } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Sheet } from "../../parts/Sheet";
import { useNewScreen } from "../../parts/taps";
import { placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { useRoom } from "../context";
import { useDraft } from "../drafts";
import { PASS } from "../prompts";
import { SeatGrid } from "./SeatGrid";

type Entry = Record<string, string | null>;

const isEntered = (game: View) => Object.keys(marks(game, "pointed")).length > 0;

export const pointingCaption = (game: View) => t(isEntered(game) ? "ui.point.entered" : "ui.point.how");

/** The people who have a vote. Bots cast their own. */
function usePointers(game: View): string[] {
  const { members, stand_ins } = useRoom().room;
  const bots = [...stand_ins, ...members.filter(({ bot }) => bot).map(({ seat }) => seat)];
  return game.players
    .map(({ seat }) => seat)
    .filter((seat) => mark(game, "may-point", seat).length && !bots.includes(seat));
}

/** The host's way to the sheet. Anybody else is told what to do, or what is awaited. */
export function PointingControl({ game }: { game: View }) {
  const { isHost, send } = useRoom();
  const voters = usePointers(game);
  const [open, setOpen] = useState(false);
  const entered = isEntered(game);
  if (entered && !isHost) return <StatusLine done>{t("ui.point.are-in")}</StatusLine>;
  if (!isHost || !voters.length) {
    const waiting = voters.length ? "ui.point.awaited" : "ui.point.only-bots";
    return <StatusLine>{t(voters.includes(game.seat ?? "") ? "ui.point.keep" : waiting)}</StatusLine>;
  }
  function begin() {
    setOpen(true);
    // The last call would otherwise close the vote while it is being corrected.
    if (game.clock) send({ type: "add-time", seconds: 60 });
  }
  return (
    <>
      <Button look={entered ? "plain" : "main"} icon={finger} onClick={begin}>
        {t(entered ? "ui.point.correct" : "ui.point.enter")}
      </Button>
      {open && <EntrySheet game={game} voters={voters} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Asks about each voter in turn, and then shows the whole entry to be checked. */
function EntrySheet({ game, voters, onClose }: { game: View; voters: string[]; onClose(): void }) {
  const { room, send } = useRoom();
  const [entry, setEntry] = useDraft<Entry>(`pointed-${game.phase.serial}`, {});
  const [correcting, correct] = useState<string>();
  const isGiven = (seat: string) =>
    entry[seat] === null || mark(game, "may-point", seat).includes(entry[seat] ?? "");
  const voter = voters.find((seat) => seat === correcting) ?? voters.find((seat) => !isGiven(seat));
  const question = useRef<HTMLHeadingElement>(null);
  useNewScreen(voter);
  useLayoutEffect(() => question.current?.focus(), [voter]);

  function give(option: string | null) {
    if (voter) setEntry({ ...entry, [voter]: option });
    correct(undefined);
  }
  async function confirm() {
    const votes = Object.fromEntries(voters.map((seat) => [seat, entry[seat] ?? null]));
    if (await send({ type: "enter-votes", game: room.games, phase: game.phase.serial, votes })) onClose();
  }

  const step = voters.indexOf(voter ?? "");
  const withBots = Object.keys(marks(game, "may-point")).length > voters.length;
  const foot = voter ? (
    <div class="buttons">
      <Button disabled={!step} onClick={() => correct(voters[step - 1])}>
        {t("ui.point.back")}
      </Button>
      <Button onClick={() => give(null)}>{t("ui.point.no-vote")}</Button>
    </div>
  ) : (
    <Button look="main" onClick={confirm}>
      {t("ui.point.confirm")}
    </Button>
  );
  return (
    <Sheet title={t("ui.point.enter")} foot={foot} onClose={onClose}>
      <h3 class="point-question" tabIndex={-1} ref={question}>
        {voter && <SeatAvatar game={game} seat={voter} />}
        {voter ? <Words of="ui.point.whom" values={{ place: voter }} /> : t("ui.point.check")}
        {voter && <small>{t("ui.point.step", { step: step + 1, count: voters.length })}</small>}
      </h3>
      {voter ? (
        <SeatGrid
          game={game}
          // Every face keeps its place from voter to voter.
          seats={[...new Set(optionsInOrder(game, voters))]}
          chosen={(seat) => seat === entry[voter]}
          fixed={(seat) => !mark(game, "may-point", voter).includes(seat)}
          onTap={give}
        />
      ) : (
        <>
          <p class="fine">
            {t("ui.point.mend")} {withBots && t("ui.point.bots")}
          </p>
          <div class="rows">
            {voters.map((seat) => (
              <EntryLine
                key={seat}
                game={game}
                seat={seat}
                option={entry[seat]}
                onTap={() => correct(seat)}
              />
            ))}
          </div>
        </>
      )}
    </Sheet>
  );
}

/** The seats that anybody may point at, in seat order, and then any other option. */
function optionsInOrder(game: View, voters: string[]): string[] {
  const options = voters.flatMap((seat) => mark(game, "may-point", seat));
  return [...game.players.map(({ seat }) => seat).filter((seat) => options.includes(seat)), ...options];
}

function EntryLine(props: { game: View; seat: string; option?: string | null; onTap(): void }) {
  const { game, seat, option, onTap } = props;
  return (
    <button type="button" class="button row point-line" onClick={onTap}>
      <span>
        <SeatAvatar game={game} seat={seat} />
        <bdi>{placeName(seat)}</bdi>
      </span>
      <span>
        <Icon of={arrow} />
        {option && <span class="unseen">{t("ui.point.points-at")}</span>}
        {option && <SeatAvatar game={game} seat={option} />}
        <bdi>{option ? placeName(option) : t("ui.point.no-vote")}</bdi>
      </span>
    </button>
  );
}

/** What the host has entered, for the table to check. */
export function EnteredVotes({ game }: { game: View }) {
  const pointed = Object.entries(marks(game, "pointed"));
  const votersFor = (option: string) => pointed.filter(([, it]) => it === option).map(([seat]) => seat);
  const options = [...new Set(pointed.map(([, option = PASS]) => option))];
  if (!options.length) return null;
  return (
    <ul class="entered-votes panel">
      {options
        .sort((one, other) => votersFor(other).length - votersFor(one).length)
        .map((option) => (
          <li key={option}>
            {option === PASS ? (
              <Words of="ui.point.at-nobody" values={votersFor(option)} />
            ) : (
              <Words of="ui.point.at" values={[option, ...votersFor(option)]} />
            )}
          </li>
        ))}
    </ul>
  );
}
