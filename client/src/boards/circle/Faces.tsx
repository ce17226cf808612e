import grave from "icon:game-icons/tombstone";
import rosette from "icon:lucide/award";
import ban from "icon:lucide/ban";
import muted from "icon:lucide/mic-off";
import { useMemo } from "preact/hooks";
import { marks } from "../../net/marks";
import { colourOf, SeatAvatar, SmallFace, seatFaces } from "../../parts/Avatar";
import { RoleToken } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { type Size, useSize } from "../../parts/geometry";
import { Icon, IconToken } from "../../parts/Icon";
import { isGone, SeatStatusBadge, seatStatusText, useSeatStatus } from "../../room/seatStatus";
import { nameMeasurer, remSize } from "../../text/measure";
import { fitName } from "../../text/names";
import { commaList, nameIn, placeName, roleName, t } from "../../text/words";
import type { View } from "../../wire";
import { CurvedArrows } from "../nights/live/CurvedArrows";
import { viewerKindOf } from "../nights/live/state";
import { announcedAtDeath } from "../nights/publicNews";
import { isDead, votingStates } from "../nights/seats";
import type { FaceDisplay, PhaseDisplay } from "./phase";
import { nameRoom, seating } from "./seating";

/** In ems: a name's padding on both sides, plus the gap to the next. */
const MARGINS = 0.8;
const STATE_ICONS = { mayor: rosette, silenced: muted, spared: ban };

const inPixels = (lengths: object) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));

interface Props {
  game: View;
  display: Pick<PhaseDisplay, "face" | "arrows" | "centre">;
}

/** Everybody's face, in seat order. In a ring, the viewer's own is at the bottom. */
export function Faces(props: Props) {
  const [element, stage] = useSize("self");
  return (
    <div class="faces" ref={element}>
      {stage && stage.width > 0 && <Seated {...props} stage={stage} />}
    </div>
  );
}

function Seated({ game, display, stage }: Props & { stage: Size }) {
  const { players } = game;
  const everybody = players.map(({ name }) => name);
  const { seats, places } = useMemo(() => {
    const measure = nameMeasurer();
    const seats = seating(players.length, stage, remSize(), Math.max(...everybody.map(measure)) + MARGINS);
    const own = players.findIndex(({ seat }) => seat === game.seat);
    const first = seats.middle ? Math.max(0, own) : 0;
    const places = players.map(({ seat, name }, order) => {
      const spot = seats.spots.at(order - first) ?? { x: 0, y: 0 };
      const room = nameRoom(seats, spot, stage) / seats.font - MARGINS;
      const label = fitName(name, everybody, (text) => measure(text) <= room);
      return { seat, spot, label };
    });
    return { seats, places };
  }, [stage, everybody.join("\n"), game.seat]);
  const placeOf = (wanted: string) => places.find(({ seat }) => seat === wanted);
  const arrows = (display.arrows ?? []).map(([source, target]) => ({
    from: placeOf(source)?.spot,
    to: placeOf(target)?.spot,
    colour: colourOf(seatFaces.value[source]),
  }));
  const { face, font, cell, middle } = seats;
  const centre = { x: stage.width / 2, y: stage.height / 2 };
  const across = (axis: "x" | "y") =>
    2 * Math.max(...seats.spots.map((it) => Math.abs(it[axis] - centre[axis])));
  return (
    <div style={{ "--size": `${face}px`, fontSize: `${font}px` }}>
      {middle && (
        <>
          <div
            class="ring-outline"
            style={{ ...inPixels({ width: across("x"), height: across("y") }), "--corner": seats.corner }}
          />
          <CurvedArrows
            arrows={arrows}
            size={stage}
            middle={centre}
            head={face * 0.2}
            gap={cell.height * 0.6}
          />
          <div class="ring-middle" style={inPixels(middle)}>
            {display.centre}
          </div>
        </>
      )}
      <ul>
        {places.map(({ seat, spot, label }) => (
          <li key={seat} style={inPixels({ left: spot.x, top: spot.y, ...cell })}>
            <Face game={game} seat={seat} label={label} {...display.face?.(seat)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Face(props: FaceDisplay & { game: View; seat: string; label: string }) {
  const { game, seat, label, onTap, highlight, badge, says } = props;
  const status = useSeatStatus(game)(seat);
  const [mine, dead] = [seat === game.seat, isDead(game, seat)];
  const { role, team } =
    viewerKindOf(game) === "moderator" ? { role: marks(game, "role")[seat] } : announcedAtDeath(game, seat);
  const holding = dead ? [] : votingStates(game, seat);
  const words = commaList([
    placeName(seat),
    ...[mine && "mine", dead && "dead", ...holding].map((state) => state && t(`ui.circle.state.${state}`)),
    role && roleName(role),
    team && nameIn("teams", team),
    status && seatStatusText(game, seat, status),
    says,
  ]);
  const look = classes(
    "seat-face",
    mine && "mine",
    dead && "fallen",
    isGone(game, seat) && "gone",
    highlight,
  );
  const inside = (
    <>
      <span class="portrait" data-team={team} aria-hidden="true">
        {role ? (
          <RoleToken of={role} />
        ) : dead ? (
          <IconToken of={grave} />
        ) : (
          <SeatAvatar game={game} seat={seat} />
        )}
        {(role || dead) && <SmallFace of={seatFaces.value[seat]} />}
        {badge && <span class="badge">{badge}</span>}
        <span class="states">
          {holding.map((state) => (
            <Icon key={state} of={STATE_ICONS[state]} />
          ))}
          <SeatStatusBadge game={game} seat={seat} />
        </span>
      </span>
      <bdi class="name" aria-hidden="true">
        {label}
      </bdi>
    </>
  );
  const common = { class: look, title: placeName(seat) };
  return onTap ? (
    <button type="button" {...common} aria-pressed={highlight === "picked"} onClick={onTap}>
      {inside}
      {/* The name that is drawn may be shortened, so a screen reader gets the whole of it. */}
      <span class="unseen">{words}</span>
    </button>
  ) : (
    <div role="img" {...common} aria-label={words}>
      {inside}
    </div>
  );
}
