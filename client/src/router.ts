/** The address, and the layers over the page, such as sheets, that Back closes one at a time. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export const address = signal(new URL(location.href));

/** Each open layer has one entry in the browser's history, which records how deep it lies. */
const layers: { current(): void }[] = [];
const depth = (): number => history.state?.depth ?? 0;
/** While the page is removing history entries, this holds the changes that must wait for that. */
let afterRewind: (() => void)[] | null = null;

function follow(): void {
  if (address.peek().href !== location.href) address.value = new URL(location.href);
}

function rewind(entries: number): void {
  afterRewind = [];
  history.go(-entries);
}

function matchHistoryToLayers(): void {
  if (afterRewind) return;
  if (depth() > layers.length) rewind(depth() - layers.length);
  while (depth() < layers.length) history.pushState({ depth: depth() + 1 }, "");
}

/** This waits until the screen is drawn, so that one layer can replace another and keep its entry. */
const matchSoon = () => setTimeout(matchHistoryToLayers);

/** Changes the page's own entry, which lies under those of its layers. */
function navigate(change: () => void): void {
  if (!afterRewind && depth()) rewind(depth());
  if (afterRewind) {
    afterRewind.push(() => navigate(change));
    return;
  }
  change();
  address.value = new URL(location.href);
  matchSoon();
}

export function go(path: string): void {
  navigate(() => history.pushState(null, "", path));
}

export function redirect(path: string): void {
  navigate(() => history.replaceState(null, "", path));
}

/** While the component is drawn and `active`, Back calls `onBack` and stays on the page. */
export function useBack(onBack: () => void, active = true): void {
  const layer = useRef(onBack);
  layer.current = onBack;
  useLayoutEffect(() => {
    if (!active) return;
    layers.push(layer);
    matchSoon();
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      matchSoon();
    };
  }, [active]);
}

addEventListener("popstate", () => {
  const waiting = afterRewind;
  afterRewind = null;
  if (waiting) for (const change of waiting) change();
  else for (const layer of layers.slice(depth()).reverse()) layer.current();
  follow();
  matchSoon();
});

// Each page starts at its top, where the home page has the way back into a room.
history.scrollRestoration = "manual";

// A reload keeps the entries of the layers that were open, but not the layers.
matchSoon();
