/** The end of a game of many nights: who won and why, who everybody was, and every night with its reasons. */

import laurel from "icon:game-icons/laurel-crown";
import grave from "icon:game-icons/tombstone";
import download from "icon:lucide/download";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SmallFace, seatFaces } from "../../parts/Avatar";
import { CardFace } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Icon } from "../../parts/Icon";
import { useSky } from "../../parts/Sky";
import { PlayAgain, ShareReplay } from "../../room/AfterGame";
import type { ReplayProps } from "../../room/board";
import { Awards } from "../../room/ceremony/Awards";
import { useResultShown } from "../../room/ceremony/result";
import { Beliefs } from "../../room/claims/Beliefs";
import { useRoom } from "../../room/context";
import { BetResults } from "../../room/table/Bets";
import { language } from "../../text/language";
import { nameMeasurer, remSize } from "../../text/measure";
import { fitName } from "../../text/names";
import { FactText, nameIn, placeName, roleName, t, Words } from "../../text/words";
import type { Ending, View } from "../../wire";
import { CardLabel } from "./CardLabel";
import { News } from "./News";
import { lastNews } from "./publicNews";
import { Story } from "./Story";

/** In rems: the smallest font size under a card. It matches `Outcome.css`. */
const SMALLEST_TYPE = 0.62;
/** WebKit draws small type a little wider than it measures. */
const HINTING = 1.04;

interface Props {
  game: View;
  /** Draws a player's card, if it is something other than their role. */
  card?(seat: string): ComponentChildren;
  /** Shown under the headline. */
  children?: ComponentChildren;
}

interface OutcomeProps extends Props {
  replay: string | null;
  onTable?: boolean;
}

function Outcome({ game, replay, onTable, card, children }: OutcomeProps) {
  const { ending } = game;
  useSky("dusk");
  if (!ending) return null;
  const own = ending.verdicts[game.seat ?? ""];
  return (
    <div class="outcome">
      <div class="outcome-head">
        <Icon of={Object.values(ending.verdicts).some(({ won }) => won) ? laurel : grave} />
        <h1>
          <FactText fact={ending.headline} />
        </h1>
        {own && (
          <p class="own">
            {t(`ui.outcome.you.${own.won}`)}{" "}
            <Words of="ui.outcome.were" values={{ role: own.role, team: own.team }} />
          </p>
        )}
        <News class="last-news" facts={lastNews(game)} />
        {ending.reasons.map((reason) => (
          <p key={reason.join()} class="reason fine">
            <FactText fact={reason} />
          </p>
        ))}
        {onTable && <BetResults game={game} onTable />}
      </div>
      {!onTable && <Awards game={game} />}
      <div class="outcome-cast" tabIndex={onTable ? 0 : undefined}>
        {children}
        <PlayerResults ending={ending} card={card} onTable={onTable} />
        <Leavers game={game} />
        {!onTable && <BetResults game={game} />}
      </div>
      {replay && <Beliefs game={game} replay={replay} />}
      <Story scenes={ending.story} unattended={onTable} />
      {replay && <Exports replay={replay} />}
    </div>
  );
}

type ResultsProps = { ending: Ending } & Pick<OutcomeProps, "card" | "onTable">;

function PlayerResults({ ending, card, onTable }: ResultsProps) {
  const verdicts = Object.entries(ending.verdicts).sort(
    ([, one], [, other]) => Number(other.won) - Number(one.won) || other.team.localeCompare(one.team),
  );
  const rows = verdicts.length <= 5 ? 1 : verdicts.length <= 14 ? 2 : 3;
  const names = verdicts.map(([seat]) => placeName(seat));
  // On the table screen a name has one line under its card. `room` is that line's width in ems.
  const list = useRef<HTMLUListElement>(null);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    if (onTable && rows > 1 && !card)
      setRoom((list.current?.firstElementChild?.clientWidth ?? 0) / remSize() / SMALLEST_TYPE);
  }, [onTable, rows]);
  const exactly = nameMeasurer();
  const measure = (text: string) => exactly(text) * HINTING;
  const label = (name: string) => {
    const text = room ? fitName(name, names, (text) => measure(text) < room - 0.1) : name;
    return <CardLabel name text={text} ems={room ? measure(text) : undefined} />;
  };
  return (
    <section class="stack">
      <h2 class="eyebrow ruled">{t("ui.outcome.cast")}</h2>
      <ul class="cast" ref={list} style={{ "--rows": rows, "--columns": Math.ceil(verdicts.length / rows) }}>
        {verdicts.map(([seat, { won, dead, role, team }], index) => (
          <li key={seat} class={classes(won && "won")} data-team={team} style={{ "--turn": index }}>
            {card?.(seat) ?? <CardFace of={role} secret />}
            <SmallFace of={seatFaces.value[seat]} />
            {won && (
              <span class="badge">
                <Icon of={laurel} />
              </span>
            )}
            {label(placeName(seat))}
            {card && <CardLabel text={roleName(role)} />}
            <small class="cast-team">{nameIn("teams", team)}</small>
            <small>{t(`ui.outcome.fate.${won}.${dead}`)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Leavers({ game: { handovers } }: { game: View }) {
  if (!handovers.length) return null;
  return (
    <ul class="leavers fine">
      {handovers.map(({ leaver, substitute, day }, index) => (
        <li key={index}>
          <Words of="ui.handover.played" values={{ leaver, substitute, day }} />
        </li>
      ))}
    </ul>
  );
}

function Exports({ replay }: { replay: string }) {
  return (
    <section class="stack">
      <h2 class="eyebrow ruled">{t("ui.outcome.keep")}</h2>
      <p class="fine">{t("ui.outcome.keep-help")}</p>
      <div class="buttons">
        {["html", "json"].map((form) => (
          <a
            key={form}
            class="button"
            href={`/api/replays/${replay}/export.${form}?language=${language.value}`}
            download
          >
            <Icon of={download} />
            {t(`ui.outcome.${form}`)}
          </a>
        ))}
      </div>
    </section>
  );
}

function Page({ foot, children }: { foot: ComponentChildren; children: ComponentChildren }) {
  return (
    <main class="outcome-page">
      <div class="outcome-scroll">{children}</div>
      <div class="foot">{foot}</div>
    </main>
  );
}

/** The outcome as a room's whole screen. */
export function RoomOutcome(props: Props) {
  const { room, isTable } = useRoom();
  useResultShown(true);
  const foot = (
    <>
      {isTable && <Awards game={props.game} />}
      <PlayAgain />
    </>
  );
  return (
    <Page foot={foot}>
      <Outcome {...props} replay={isTable ? null : room.replay} onTable={isTable} />
      <ShareReplay />
    </Page>
  );
}

/** The outcome as the page behind a replay's link. */
export function ReplayOutcome({ foot, ...props }: Props & ReplayProps) {
  return (
    <Page foot={foot}>
      <Outcome {...props} />
    </Page>
  );
}
