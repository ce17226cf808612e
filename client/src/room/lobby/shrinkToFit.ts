/** Nobody can scroll a table screen, so all of it is drawn smaller until the lobby fits. */
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SMALLEST = 0.55;
const STEP = 0.05;

export function useShrinkingToFit(scroller: RefObject<HTMLElement | null>, wanted: boolean): void {
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!wanted || !box) return;
    const { style } = document.documentElement;
    let drawn = true;
    const fit = () => {
      for (let scale = 1; drawn && scale >= SMALLEST; scale -= STEP) {
        style.setProperty("--fit", `${scale}`);
        if (box.scrollHeight <= box.clientHeight + 1) return;
      }
    };
    fit();
    document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => {
      drawn = false;
      removeEventListener("resize", fit);
      style.removeProperty("--fit");
    };
  });
}
