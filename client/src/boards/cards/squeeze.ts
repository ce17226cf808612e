import { useLayoutEffect, useRef } from "preact/hooks";

const TIGHTEST = 7;

/**
 * Makes a column fit without scrolling. Put the ref on one of its children. The column's `data-squeeze` and
 * `--squeeze` then rise until its styles have made it fit.
 */
export function useSqueeze<Child extends HTMLElement>(wanted: boolean) {
  const child = useRef<Child>(null);
  useLayoutEffect(() => {
    const column = child.current?.parentElement;
    if (!wanted || !column) return;
    const fit = () => {
      for (let squeeze = 0; squeeze <= TIGHTEST; squeeze++) {
        column.dataset.squeeze = String(squeeze);
        column.style.setProperty("--squeeze", String(squeeze));
        if (column.scrollHeight <= column.clientHeight) break;
      }
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return child;
}
