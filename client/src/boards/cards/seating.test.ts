import { describe, expect, test } from "vitest";
import { CARD_HEIGHT, fontSizeFor, labelHeight, type Stage } from "./arrange";
import { seating } from "./seating";

const STAGES: Stage[] = [
  { width: 307, height: 208, rem: 16 },
  { width: 307, height: 340, rem: 16 },
  { width: 377, height: 540, rem: 16 },
  { width: 820, height: 700, rem: 16 },
  { width: 1230, height: 920, rem: 25 },
];
const measure = (text: string) => text.length * 0.55;
const guests = (count: number) =>
  Array.from({ length: count }, (_, seat) => (seat % 3 ? `Maximiliane Schön${seat}berg` : `Bo${seat}`));

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}
const box = (x: number, width: number, top: number, height: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top,
  bottom: top + height,
});
const overlap = (one: Box, other: Box) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

describe.each(STAGES)("on a stage of $width by $height", (stage) => {
  test.each([3, 5, 8, 10, 14, 20])("%i players' cards and names lie apart, and inside it", (count) => {
    const { spots, labels, height } = seating(guests(count), 4, stage, measure);
    const boxes = spots.flatMap(({ x, y, card }, order) => {
      const tall = card * CARD_HEIGHT;
      const face = box(x, card, y - tall / 2, tall);
      const label = labels[order];
      if (!label) return [face];
      const width = (Math.max(...label.lines.map(measure)) + 0.7) * fontSizeFor(card, stage.rem);
      return [
        face,
        box(x + label.shift, width, face.bottom, labelHeight(card, stage.rem, label.lines.length)),
      ];
    });
    const outside = ({ left, right, top, bottom }: Box) =>
      left < -1 || right > stage.width + 1 || top < -1 || bottom > height + 1;
    expect(spots).toHaveLength(count + 4);
    expect(boxes.filter(outside)).toEqual([]);
    expect(boxes.filter((one) => boxes.some((other) => one !== other && overlap(one, other)))).toEqual([]);
    expect(new Set(labels.map(({ lines }) => lines.join(" "))).size).toBe(count);
  });
});

test.each(STAGES.slice(2))("three long names are whole on a stage of $width", (stage) => {
  const names = ["Maximiliane Schönberger", "Maximiliane Schönefeld", "María de los Ángeles"];
  expect(seating(names, 3, stage, measure).labels.map(({ lines }) => lines.join(" "))).toEqual(names);
});
