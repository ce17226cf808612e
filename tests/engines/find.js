// Finds what a person would look for, and where their finger would land on it.
(() => {
  const CONTROLS = "button, a[href], input, textarea, select, summary, label, [role=button], [role=tab]";
  const tidy = (words) => (words ?? "").replace(/\s+/g, " ").trim();

  /** The sheet on top, or else the page. */
  const front = () =>
    document.elementFromPoint(1, 1)?.closest("dialog[open]") ??
    [...document.querySelectorAll("dialog:modal")].at(-1) ??
    document.body;

  const isDrawn = (element) =>
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

  function describe(element) {
    const name = (it) => it.localName + [...it.classList].map((each) => `.${each}`).join("");
    const named = element.parentElement?.closest("[class]");
    const words = tidy(element.getAttribute("aria-label") ?? element.textContent).slice(0, 48);
    return `${named ? `${name(named)} ` : ""}${name(element)}${words && ` "${words}"`}`;
  }

  function readings(element) {
    const own = [...element.childNodes].filter((it) => it instanceof Text).map((it) => it.data);
    const labels = ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name));
    return [element.textContent, own.join(""), ...labels, element.labels?.[0]?.textContent].map(tidy);
  }

  /** With `controls`, words stand for the control that they are on. */
  function all({ selector, pattern, whole }, controls) {
    const scope = front();
    let found = [scope, ...scope.querySelectorAll("*")].filter((it) => it.matches(selector ?? "*"));
    if (pattern) {
      // A badge's count follows an icon button's label.
      const wanted = new RegExp(whole ? `^(?:${pattern})(?:: \\d+)?$` : pattern);
      found = found.filter((it) => readings(it).some((words) => words && wanted.test(words)));
    }
    found = found.filter(isDrawn);
    if (selector && !whole) return found;
    found = found.filter((it) => !found.some((other) => other !== it && it.contains(other)));
    if (!controls) return found;
    const used = found.map((it) => it.closest(CONTROLS)).map((it) => it?.control ?? it);
    return [...new Set(used)].filter(Boolean);
  }

  /** Nothing else would ever end the wait for a browser that has stopped drawing. */
  const frame = () =>
    new Promise((drawn, stalled) => {
      const timer = setTimeout(() => stalled(new Error("No frame was drawn")), 15_000);
      requestAnimationFrame(() => drawn(clearTimeout(timer)));
    });

  function centre(element) {
    const [box] = element.getClientRects();
    return box ? [Math.floor(box.left + box.width / 2), Math.floor(box.top + box.height / 2)] : [-1, -1];
  }

  /** What a tap at its centre would hit instead, if anything. */
  function obstacle(element) {
    const hit = document.elementFromPoint(...centre(element));
    if (!hit) return "is off the screen";
    return element.contains(hit) || hit.closest("label")?.control === element
      ? null
      : `is covered by ${describe(hit)}`;
  }

  /** A script can scroll a box sideways that hides its overflow, and a person can't. */
  function scrollAsAPersonCould(element) {
    element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    for (let box = element; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowX === "hidden") box.scrollLeft = 0;
    }
  }

  let aimedAt = null;
  let missed = false;

  /** The point to tap, or the reason that there is none yet. */
  async function aim(query) {
    const element = all(query, true).at(query.nth);
    if (!element) return "is not there";
    if (element.matches(":disabled, [aria-disabled=true]")) return "is disabled";
    if (obstacle(element)) scrollAsAPersonCould(element);
    const before = centre(element);
    // A map or a table that has been resized is measured in one frame and drawn in the next.
    await frame();
    await frame();
    if (String(before) !== String(centre(element))) return "keeps moving";
    aimedAt = element;
    return obstacle(element) ?? before;
  }

  /** Whether the page moved the control away between the aim and the tap, whose click is then stopped. */
  function watchForMiss() {
    missed = false;
    const stop = (click) => {
      click.preventDefault();
      click.stopImmediatePropagation();
    };
    const isOn = (target) => aimedAt.contains(target) || target.closest("label")?.control === aimedAt;
    const miss = () => {
      missed = true;
      addEventListener("click", stop, { capture: true, once: true });
    };
    const land = ({ target }) => {
      if (!isOn(target)) return miss();
      const pressedAt = String(centre(aimedAt));
      // On a busy machine the page can also move between the press and the release.
      const lift = (up) =>
        isDrawn(aimedAt) && String(centre(aimedAt)) !== pressedAt && !isOn(up.target) && miss();
      addEventListener("pointerup", lift, { capture: true, once: true });
    };
    addEventListener("pointerdown", land, { capture: true, once: true });
  }

  window.finder = {
    tidy,
    front,
    frame,
    describe,
    obstacle,
    aim,
    watchForMiss,
    missed: () => missed,
    read: (query) =>
      all(query, false).map((it) => tidy(it.matches("input, textarea") ? it.value : it.textContent)),
    showing: () => tidy(front().innerText).slice(0, 600),
  };
})();
