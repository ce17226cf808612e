/** Gives the width of a text at a font size of one pixel. */
export type Measure = (text: string) => number;

const font = (size: number) => `700 ${size}px ${getComputedStyle(document.body).fontFamily}`;

/** Resolves once the page's font has loaded. Until then, text is measured in a fallback font. */
export const fontLoaded = (): Promise<unknown> => document.fonts.load(font(16)).catch(() => {});

/** Measures text in the style of a name: bold, in the page's font. */
export function nameMeasurer(): Measure {
  const size = 100;
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = font(size);
  return (text) => (context ? context.measureText(text).width / size : text.length);
}

/** The size of a rem in pixels, which the table screen changes. */
export const remSize = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
