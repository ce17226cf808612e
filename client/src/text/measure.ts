/** The width of a text whose type is one pixel in size. */
export type Measure = (text: string) => number;

const font = (size: number) => `700 ${size}px ${getComputedStyle(document.body).fontFamily}`;

/** Until then, a ruler measures whatever typeface stands in. */
export const fontLoaded = (): Promise<unknown> => document.fonts.load(font(16)).catch(() => {});

/** Measures text as a name is set: bold, in the page's typeface. */
export function nameMeasurer(): Measure {
  const size = 100;
  const pen = document.createElement("canvas").getContext("2d");
  if (pen) pen.font = font(size);
  return (text) => (pen ? pen.measureText(text).width / size : text.length);
}
