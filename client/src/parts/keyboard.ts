/** Keeps a room and its sheets above an iPhone's keyboard, which covers the page and doesn't shrink it. */

/** In pixels. A smaller difference is the browser's own bars. */
const SHORTEST_KEYBOARD = 120;

export function followKeyboard(): void {
  const visible = window.visualViewport;
  if (!visible) return;
  const root = document.documentElement;
  const measure = () => {
    // Zooming in also shrinks the visible area, so the scale is taken out.
    const covered = root.clientHeight - visible.height * visible.scale;
    root.classList.toggle("keyboard-open", covered > SHORTEST_KEYBOARD);
    root.style.setProperty("--visible-top", `${visible.offsetTop}px`);
    root.style.setProperty("--visible-height", `${visible.height}px`);
  };
  visible.addEventListener("resize", measure);
  visible.addEventListener("scroll", measure);
}
