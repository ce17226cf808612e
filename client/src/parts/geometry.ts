import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fontLoaded } from "../text/measure";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** The size of an element, or of its parent. It is given again once the font has loaded, so that names are measured again. */
export function useSize(of: "self" | "parent") {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const copy = ({ width, height }: Size) => ({ width, height });
    const observer = new ResizeObserver(([entry]) => entry && setSize(copy(entry.contentRect)));
    const measured = of === "self" ? element.current : element.current?.parentElement;
    if (measured) observer.observe(measured);
    fontLoaded().then(() => setSize((old) => old && copy(old)));
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}
