import "./Felt.css";
import below from "icon:lucide/chevrons-down";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Avatar } from "../../parts/Avatar";
import { CardBack, CardFace } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Icon } from "../../parts/Icon";
import { placeName, t } from "../../text/words";
import type { View } from "../../wire";
import { arrange, type Spot, type Stage } from "./arrange";
import { marks } from "./marks";

/** How one place looks. */
export interface Tile {
  /** The role, if its card lies face up. */
  face?: string;
  mood?: "picked" | "lit" | "dim" | "dead" | false;
  /** Pinned to the card's corner. */
  badge?: ComponentChildren;
  /** Lying on the card. */
  tokens?: ComponentChildren;
  /** Said from this seat. */
  speech?: ComponentChildren;
  /** The card slides here from that place. A new `turn` slides it again. */
  slide?: { from: string; turn: number };
  disabled?: boolean;
}

export interface Arrow {
  from: string;
  to: string;
  faint?: boolean;
}

interface Props {
  game: View;
  tile(place: string): Tile;
  arrows?: Arrow[];
  withoutCentre?: boolean;
  /** With this, the places are buttons. */
  onPick?: (place: string) => void;
}

function useStage() {
  const element = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (entry) setStage({ width: entry.contentRect.width, height: entry.contentRect.height, rem });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, stage };
}

/** A point on the edge of a square that runs from 0 to 1 each way. */
interface Side {
  across: number;
  down: number;
}

/** Which side of the table a spot is on. */
function sideOf({ x, y }: Spot, { width, height }: Stage): Side {
  const [across, down] = [x / width - 0.5, y / height - 0.5];
  const reach = 2 * Math.max(Math.abs(across), Math.abs(down)) || 1;
  return { across: 0.5 + across / reach, down: 0.5 + down / reach };
}

/** The table, with a card at every seat and in the centre. */
export function Felt({ game, tile, arrows = [], withoutCentre, onPick }: Props) {
  const { element, stage } = useStage();
  const [scrolled, setScrolled] = useState(false);
  const seats = game.players.map(({ seat }) => seat);
  const centre = withoutCentre ? [] : marks(game).centre;
  const places = [...seats, ...centre];
  const layout = useMemo(() => stage && arrange(seats.length, centre.length, stage), [stage, places.length]);
  const spotOf = (place?: string) => layout?.spots[places.indexOf(place ?? "")];
  const scrolls = layout && stage && layout.height > stage.height;

  return (
    <div
      class={classes("felt", scrolls && "scrolls")}
      tabIndex={scrolls ? 0 : undefined}
      ref={element}
      onScroll={() => setScrolled(true)}
    >
      <div style={{ height: `${layout?.height ?? 0}px` }}>
        {layout?.oval && (
          <div class="oval" style={{ width: `${layout.oval.width}px`, height: `${layout.oval.height}px` }} />
        )}
        {places.map((place, order) => {
          const spot = spotOf(place);
          if (!spot || !stage) return null;
          const look = tile(place);
          return (
            <Place
              key={place}
              {...{ place, order, spot, look, onPick }}
              origin={spotOf(look.slide?.from)}
              side={sideOf(spot, stage)}
              mine={place === game.seat}
              centreNumber={centre.indexOf(place) + 1}
            />
          );
        })}
        <svg class="arrows" aria-hidden="true">
          {arrows.map(({ from, to, faint }) => (
            <Pointer key={from + to} from={spotOf(from)} to={spotOf(to)} faint={faint} />
          ))}
        </svg>
      </div>
      {scrolls && !scrolled && <Icon of={below} />}
    </div>
  );
}

interface PlaceProps extends Pick<Props, "onPick"> {
  place: string;
  order: number;
  spot: Spot;
  origin?: Spot;
  side: Side;
  look: Tile;
  mine: boolean;
  /** Nought for a seat. */
  centreNumber: number;
}

function Place({ place, order, spot, origin, side, look, mine, centreNumber, onPick }: PlaceProps) {
  const name = placeName(place);
  const style = {
    left: `${spot.x}px`,
    top: `${spot.y}px`,
    "--card": `${spot.card}px`,
    "--room": `${spot.room}px`,
    "--order": order,
    "--across": side.across,
    "--down": side.down,
    "--from": origin && `${origin.x - spot.x}px ${origin.y - spot.y}px`,
  };
  const shared = { class: classes("place", look.mood, mine && "mine"), style, "data-place": place };
  const contents = (
    <>
      <span class="place-name">
        <bdi class={classes(centreNumber > 0 && "unseen")}>{name}</bdi>
        {centreNumber > 0 && <span data-number={centreNumber} aria-hidden="true" />}
        {mine && <span class="unseen">{t("ui.member.you")}</span>}
      </span>
      <span class="place-card">
        <span key={look.slide?.turn} class={classes(origin && "sliding")}>
          {look.face ? (
            <CardFace of={look.face} />
          ) : (
            <CardBack>{centreNumber ? undefined : <Avatar name={name} order={order} />}</CardBack>
          )}
        </span>
        {look.badge && <span class="badge">{look.badge}</span>}
        {look.tokens && <span class="place-tokens">{look.tokens}</span>}
      </span>
      {look.speech && (
        <span class="place-speech" aria-hidden="true">
          {look.speech}
        </span>
      )}
    </>
  );
  if (!onPick) return <div {...shared}>{contents}</div>;
  return (
    <button
      {...shared}
      type="button"
      aria-pressed={look.mood === "picked"}
      disabled={look.disabled}
      onClick={() => onPick(place)}
    >
      {contents}
    </button>
  );
}

function Pointer({ from, to, faint }: { from?: Spot; to?: Spot; faint?: boolean }) {
  if (!from || !to || from === to) return null;
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const clear = Math.min(to.card * 0.62, distance * 0.33);
  const [start, end, head] = [clear, distance - clear, to.card * 0.13];
  return (
    <g class={classes(faint && "faint")} transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
      <path pathLength={1} d={`M${start} 0H${end}l${-head} ${-head * 0.7}M${end} 0l${-head} ${head * 0.7}`} />
    </g>
  );
}
