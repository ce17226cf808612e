/** Lays cards out round the table if they fit at a good size, and otherwise in rows. Lengths are in pixels. */
import { type Size, times } from "../../parts/geometry";
import { spaceEvenly } from "../../parts/ring";

export interface Spot {
  /** The middle of the card. Its label hangs below. */
  x: number;
  y: number;
  card: number;
  /** The width that is reserved for the card and its label. */
  room: number;
}

export interface Arrangement {
  /** The seats come first, and then the centre cards. */
  spots: Spot[];
  /** The oval that the seats sit round, if they do. */
  oval?: Size;
  /** More than the stage's own height if the rows have to scroll. */
  height: number;
}

export interface Stage extends Size {
  rem: number;
}

/** A stage, with the number of lines that a name may take. */
type StageWithLines = Stage & { lines: number };

export const CARD_HEIGHT = 1.4;
const CENTRE_SCALE = 0.84;
const OVAL_POINTS = 360;
/** The exponent of the table's outline. 2 is an ellipse, and more is squarer, which seats more. */
const SQUARENESS = 3;

/** The font size of a name, in pixels. */
export const fontSizeFor = (card: number, rem: number): number => Math.max(0.78 * rem, card * 0.18);

export const labelHeight = (card: number, rem: number, lines: number): number =>
  fontSizeFor(card, rem) * (0.45 + 1.15 * lines);

function footprint(card: number, { rem, lines }: StageWithLines) {
  const label = labelHeight(card, rem, lines);
  return { width: Math.max(card * 1.2, 3.4 * rem), height: card * CARD_HEIGHT + label + 0.35 * rem, label };
}

function centreRow(count: number, stage: Stage, y: number, card: number): Spot[] {
  const small = card * CENTRE_SCALE;
  const room = Math.max(small * 1.14, 2.75 * stage.rem);
  return times(count, (index) => ({
    x: stage.width / 2 + (index - (count - 1) / 2) * room,
    y,
    card: small,
    room,
  }));
}

function round(seats: number, centre: number, stage: StageWithLines, card: number): Arrangement | null {
  const cell = footprint(card, stage);
  const tallest = (stage.height - cell.height) / 2;
  const across = Math.min((stage.width - cell.width) / 2, tallest * 2.6);
  const down = Math.min(tallest, across * 1.4);
  const middle = (stage.height - cell.label) / 2;
  const swell = (value: number) => Math.sign(value) * Math.abs(value) ** (2 / SQUARENESS);

  const outline = times(OVAL_POINTS + 1, (index) => {
    const angle = (index / OVAL_POINTS) * 2 * Math.PI;
    return { x: across * swell(Math.sin(angle)), y: -down * swell(Math.cos(angle)) };
  });
  const spots = spaceEvenly(outline, seats, cell).map(
    ({ x, y }): Spot => ({ x: stage.width / 2 + x, y: middle + y, card, room: cell.width }),
  );
  const all = [...spots, ...centreRow(centre, stage, middle, card)];
  const overlap = (one: Spot, other: Spot) =>
    one !== other &&
    Math.abs(one.x - other.x) < (one.room + other.room) / 2 &&
    Math.abs(one.y - other.y) < cell.height - (card - other.card) * CARD_HEIGHT * 0.5;
  if (down <= 0 || spots.some((one) => all.some((other) => overlap(one, other)))) return null;
  return { spots: all, oval: { width: across * 2, height: down * 2 }, height: stage.height };
}

function inRows(seats: number, centre: number, stage: StageWithLines, card: number): Arrangement {
  const cell = footprint(card, stage);
  const rows = Math.ceil(seats / Math.max(1, Math.floor(stage.width / cell.width)));
  const columns = Math.ceil(seats / rows);
  const room = Math.min(stage.width / columns, cell.width * 1.6);
  const needed = (rows + (centre ? 1 : 0)) * cell.height;
  const top = Math.max(0, stage.height - needed) / 2 + (cell.height - cell.label) / 2;
  const spots = times(seats, (seat): Spot => {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, seats - row * columns);
    return {
      x: stage.width / 2 + ((seat % columns) - (inRow - 1) / 2) * room,
      y: top + row * cell.height,
      card,
      room,
    };
  });
  const all = [...spots, ...centreRow(centre, stage, top + rows * cell.height, card)];
  return { spots: all, height: Math.max(needed, stage.height) };
}

export function arrange(seats: number, centre: number, space: Stage, lines: number): Arrangement {
  const stage = { ...space, lines };
  const smallest = 2.2 * stage.rem;
  const largest = Math.max(smallest, Math.min(7 * stage.rem, stage.width / 4.2));
  const sizes = times(Math.floor((largest - smallest) / 2) + 1, (step) => largest - step * 2);
  const rowCard =
    sizes.find((card) => inRows(seats, centre, stage, card).height === stage.height) ?? smallest;
  for (const card of sizes.filter((size) => size >= Math.max(2.9 * stage.rem, rowCard * 0.62))) {
    const arrangement = round(seats, centre, stage, card);
    if (arrangement) return arrangement;
  }
  return inRows(seats, centre, stage, rowCard);
}
