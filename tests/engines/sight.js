// What a person would find wrong with a screen, told from boxes and hit tests.
(() => {
  const { tidy, front, frame, describe, obstacle } = finder;
  /** These lie over the screen on purpose, for as long as a finger or a moment lasts. */
  const OVERLAYS = ".secret, .toasts, .banner.lost";
  const CONTROLS = "button, a.button, input, textarea, select";
  const SLACK = 1.5;
  const FEWEST_LETTERS = 3;
  const AXES = [
    {
      from: "left",
      to: "right",
      overflow: "overflowX",
      scrolled: "scrollLeft",
      all: "scrollWidth",
      inner: "clientWidth",
    },
    {
      from: "top",
      to: "bottom",
      overflow: "overflowY",
      scrolled: "scrollTop",
      all: "scrollHeight",
      inner: "clientHeight",
    },
  ];
  const [ACROSS, DOWN] = AXES;
  const root = document.documentElement;

  // Boxes

  const plain = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const boxOf = (element) => plain(element.getBoundingClientRect());
  const width = (box) => box.right - box.left;
  const height = (box) => box.bottom - box.top;
  const windowBox = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  const isSolid = (box) => width(box) > SLACK && height(box) > SLACK;
  const meet = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const leaves = (box, bounds, { from, to }) =>
    box[from] < bounds[from] - SLACK || box[to] > bounds[to] + SLACK;

  function rects(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width > 0.5);
  }

  /** A line's box is taller than its letters. */
  const letters = (box) => ({
    ...plain(box),
    top: box.top + box.height / 4,
    bottom: box.bottom - box.height / 4,
  });

  // Styles

  let known = new Map();
  const remembered = (work) => (element) => {
    if (!known.has(work)) known.set(work, new Map());
    const answers = known.get(work);
    if (!answers.has(element)) answers.set(element, work(element));
    return answers.get(element);
  };
  const style = remembered((element) => getComputedStyle(element));
  const alpha = (colour) =>
    colour === "none" ? 0 : Number(/(?:^rgba\(.*,|\/)\s*([\d.]+)\)$/.exec(colour)?.[1] ?? 1);

  const opacity = remembered((element) => {
    const { opacity: own, clipPath } = style(element);
    if (clipPath === "inset(50%)") return 0; // for screen readers only
    return own * (element.parentElement && !element.matches(":modal") ? opacity(element.parentElement) : 1);
  });
  const isSeen = (element) =>
    style(element).visibility === "visible" &&
    opacity(element) > 0.1 &&
    !element.closest("details:not([open]) > :not(summary), option, textarea *");

  const isOpaque = remembered((element) => {
    const { backgroundColor, backgroundImage, backgroundClip, fill, fillOpacity } = style(element);
    if (opacity(element) < 0.5) return false;
    if (element instanceof SVGGeometryElement) return alpha(fill) * fillOpacity > 0.5;
    if (element.matches("img, canvas, video") || alpha(backgroundColor) > 0.5) return true;
    return (
      backgroundImage !== "none" && !/rgba|\/|transparent/.test(backgroundImage) && backgroundClip !== "text"
    );
  });
  const hasEdges = remembered((element) => {
    const { backgroundColor, backgroundImage, borderLeftWidth, borderLeftColor } = style(element);
    const bordered = borderLeftWidth !== "0px" && alpha(borderLeftColor) > 0;
    return bordered || alpha(backgroundColor) > 0 || backgroundImage !== "none";
  });

  /** The box that an element is laid out in, which is not its parent if it is positioned. Null is the window. */
  const holder = remembered((element) => {
    const { position } = style(element);
    if (element === root || element.matches(":modal")) return null;
    if (position !== "fixed" && position !== "absolute") return element.parentElement;
    for (let it = element.parentElement; it; it = it.parentElement) {
      const its = style(it);
      const holdsAll = [its.transform, its.translate, its.scale, its.rotate, its.filter, its.perspective];
      if (holdsAll.some((value) => value !== "none")) return it;
      if (position === "absolute" && its.position !== "static") return it;
    }
    return position === "fixed" ? null : root;
  });
  const holders = (element) => (element ? [element, ...holders(holder(element))] : []);

  const isTableScreen = remembered(() => Boolean(document.querySelector(".table-screen")));
  const clips = (element, axis) =>
    style(element)[axis.overflow] !== "visible" && !/^(inline|contents)$/.test(style(element).display);
  function scrolls(element, axis) {
    if (isTableScreen(root) || element[axis.all] <= element[axis.inner]) return false;
    return element === root ? axis === DOWN : /auto|scroll/.test(style(element)[axis.overflow]);
  }
  const scrollers = (element) => holders(element).filter((it) => AXES.some((axis) => scrolls(it, axis)));

  /** What is left of a box when everything that holds `element` has clipped it, up to `last`. */
  function clipped(box, element, last) {
    for (const it of holders(element)) {
      if (it === last) break;
      if (it !== root && AXES.some((axis) => clips(it, axis))) box = meet(box, boxOf(it));
    }
    return box;
  }

  /** What keeps part of a box from ever being seen, however its holders are scrolled. */
  function cutter(box, element) {
    const chain = holders(element);
    for (const axis of AXES) {
      let span = box;
      for (const it of chain.includes(root) ? chain : [...chain, null]) {
        const isWindow = it === root || it === null;
        if (!isWindow && !clips(it, axis)) continue;
        const bounds = isWindow ? windowBox() : boxOf(it);
        if (it && scrolls(it, axis)) {
          // A reversed box scrolls back from its end, where its position is 0.
          const earliest = style(it).flexDirection.endsWith("reverse") ? it[axis.inner] - it[axis.all] : 0;
          if (span[axis.from] + it[axis.scrolled] - earliest < bounds[axis.from] - SLACK)
            return { by: it, axis };
          span = bounds;
        } else if (leaves(span, bounds, axis)) return { by: isWindow ? root : it, axis };
      }
    }
    return null;
  }

  // What is on the screen

  function textsIn(scope) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!/[\p{L}\p{N}]/u.test(node.data) || !isSeen(element)) continue;
      const lines = rects(node).map(letters);
      if (lines.length) texts.push({ node, element, lines });
    }
    return texts;
  }

  // The checks. Each gives [kind, element, what is wrong].

  function* tooWide(scope, elements) {
    if (scope === document.body && root.scrollWidth > innerWidth + 1) {
      const sticksOut = (it) => clipped(boxOf(it), holder(it)).right > innerWidth + 1;
      yield ["wide", elements.find(sticksOut) ?? scope, "makes the page wider than the window"];
    }
    if (scope !== document.body && leaves(boxOf(scope), windowBox(), ACROSS))
      yield ["wide", scope, "is wider than the window"];
    // A strip may scroll sideways, but not the body of a page or a sheet.
    for (const it of [scope, ...elements]) {
      const isBody =
        it.matches("dialog, .sheet-body") ||
        (it.clientWidth >= innerWidth - 2 && it.clientHeight > innerHeight / 2);
      if (isBody && scrolls(it, ACROSS) && it.scrollWidth > it.clientWidth + 1)
        yield ["wide", it, "scrolls sideways"];
    }
  }

  function lost(element, { by, axis }) {
    if (by !== root) return ["cut", element, `is cut off by ${describe(by).replace(/ ".*/, "")}`];
    return axis === ACROSS
      ? ["wide", element, "runs off the side"]
      : ["off-screen", element, "can't be scrolled to"];
  }

  /** Whether a text that was shortened would fit, were it given its share of the empty space around it. */
  function hasRoom(text, { by, axis }, neighbours) {
    // A label that holds nothing else would grow with its text.
    const hugs = (it) => it.textContent === by.textContent && height(boxOf(it)) < height(boxOf(by)) * 1.5;
    const label = holders(by).findLast(hugs);
    const box = boxOf(label);
    const outer = holders(holder(label)).find((it) => it !== root && (hasEdges(it) || clips(it, ACROSS)));
    const bounds = outer ? boxOf(outer) : windowBox();
    const others = neighbours.filter(({ element }) => !label.contains(element) && !element.contains(label));
    const isBackdrop = (it) =>
      height(meet(it, box)) > height(box) / 2 && width(meet(it, box)) > width(box) / 4;
    const boxes = others.flatMap(({ lines }) => lines).filter((it) => !isBackdrop(it));
    const room = (along, side) => {
      const sign = side === along.from ? -1 : 1;
      const cross = along === ACROSS ? DOWN : ACROSS;
      const inLine = boxes.filter((it) => it[cross.from] < box[cross.to] && it[cross.to] > box[cross.from]);
      const beyond = inLine.filter((it) => sign * (it[side] - box[side]) > 0);
      const gaps = beyond.map((it) => (sign * (it[sign < 0 ? along.to : along.from] - box[side])) / 2);
      return Math.max(0, Math.min(sign * (bounds[side] - box[side]) - 12, ...gaps));
    };
    const below = room(DOWN, "bottom");
    if (axis === DOWN) return below >= by.scrollHeight - by.clientHeight;
    if (room(ACROSS, "left") + room(ACROSS, "right") >= by.scrollWidth - by.clientWidth + 4) return true;
    const words = [...text.node.data.matchAll(/[^\s-]+-?/g)];
    const widths = words.map(
      (word) => rects(text.node, word.index, word.index + word[0].length)[0]?.width ?? 0,
    );
    const further = Math.ceil(by.scrollWidth / by.clientWidth) - 1;
    return words.length > 1 && Math.max(...widths) <= by.clientWidth && below >= further * height(box);
  }

  /** The start of a shortened text, as far as it can be read. */
  function legible({ node }, { by, axis }) {
    const edge = boxOf(by)[axis.to] - (axis === ACROSS ? Number.parseFloat(style(by).fontSize) * 0.8 : 0);
    let end = 0;
    while (end < node.length && rects(node, end, end + 1).every((box) => letters(box)[axis.to] <= edge))
      end++;
    return tidy(node.data.slice(0, end));
  }

  function* cutOff(texts, elements, shortened) {
    const things = elements.filter((it) => it.matches("svg, img") || hasEdges(it));
    const neighbours = [...texts, ...things.map((element) => ({ element, lines: [boxOf(element)] }))];
    const names = [];
    for (const text of texts) {
      const { element, lines, node } = text;
      const cut = lines.map((line) => cutter(line, element)).find(Boolean);
      if (!cut) continue;
      if (cut.axis === ACROSS ? !shortened.includes(cut.by) : !Number(style(cut.by).webkitLineClamp)) {
        yield lost(element, cut);
        continue;
      }
      const [whole, read] = [tidy(node.data), legible(text, cut)];
      const isAlone = tidy(cut.by.textContent) === whole;
      if (hasRoom(text, cut, neighbours)) yield ["cut", element, "is shortened where there is room"];
      else if (isAlone && read.length < Math.min(FEWEST_LETTERS, whole.length))
        yield ["cut", element, "is shortened to nothing"];
      if (element.closest("bdi") && read) names.push({ element, whole, read });
    }
    for (const [index, one] of names.entries()) {
      const isTwin = ({ whole, read }) =>
        whole !== one.whole && whole.startsWith(one.read) && one.whole.startsWith(read);
      const twin = names.slice(index + 1).find(isTwin);
      if (twin) yield ["alike", one.element, `reads the same as "${twin.whole}"`];
    }
    for (const control of elements.filter((it) => it.matches(CONTROLS))) {
      const box = control.getBoundingClientRect();
      const cut = isSolid(box) && cutter(letters(box), holder(control));
      if (cut) yield lost(control, cut);
    }
  }

  function* spilt(texts) {
    for (const { element, lines, node } of texts) {
      const chain = holders(element);
      const edged = chain.findIndex((it) => hasEdges(it) || /absolute|fixed/.test(style(it).position));
      const within = chain[edged];
      if (
        within &&
        within !== root &&
        hasEdges(within) &&
        !chain.slice(0, edged + 1).some((it) => clips(it, ACROSS))
      ) {
        if (lines.some((line) => AXES.some((axis) => leaves(line, boxOf(within), axis))))
          yield ["spills", element, `runs over the edge of ${describe(within).replace(/ ".*/, "")}`];
      }
      // What users type may have to break anywhere, but the catalogue's words should not.
      if (lines.length < 2 || element.closest("bdi") || style(element).hyphens === "auto") continue;
      for (const { 0: word, index } of node.data.matchAll(/(?<=^|\s)\p{L}{4,28}(?=[.,:!?]?(\s|$))/gu)) {
        const tops = rects(node, index, index + word.length).map(({ top }) => top);
        if (Math.max(...tops) - Math.min(...tops) > height(lines[0]))
          yield ["broken", element, `breaks inside "${word}"`];
      }
    }
  }

  /** Runs `check` with a line scrolled to the middle of whatever scrolls it, and then to each end. */
  function whereverScrolled({ node, element }, index, check) {
    const moved = scrollers(element).map((it) => [it, it.scrollLeft, it.scrollTop]);
    const line = () => letters(rects(node)[index]);
    let found;
    for (const share of moved.length ? [0.5, 0.2, 0.9] : [0]) {
      for (const [it] of moved) {
        const bounds = it === root ? windowBox() : boxOf(it);
        const left = scrolls(it, ACROSS) ? line().left - bounds.left - width(bounds) * share : 0;
        const top = scrolls(it, DOWN) ? line().top - bounds.top - height(bounds) * share : 0;
        it.scrollBy({ left, top, behavior: "instant" });
      }
      found = check(meet(clipped(line(), element), windowBox()));
      if (!found) break;
    }
    for (const [it, left, top] of moved) it.scrollTo({ left, top, behavior: "instant" });
    return found;
  }

  /** The opaque things that lie over an element at a point, or null if the element is not drawn there. */
  function above(element, x, y) {
    const stack = document.elementsFromPoint(x, y);
    const depth = stack.findIndex((it) => it.contains(element));
    return depth < 0 ? null : stack.slice(0, depth).filter((it) => isOpaque(it) && !element.contains(it));
  }

  function* covered(texts, elements, overlays) {
    const scroller = remembered((element) => scrollers(element)[0]);
    const area = (box, element, neighbour) =>
      clipped(box, element, scroller(element) === scroller(neighbour) ? scroller(element) : undefined);
    const covers = elements
      .filter((it) => isOpaque(it) && !it.closest(overlays))
      .map((it) => [it, boxOf(it)]);
    const layer = remembered((element) => element.closest(overlays));

    for (const [order, text] of texts.entries()) {
      const { element } = text;
      for (const [index, line] of text.lines.entries()) {
        const touches = (box, other) =>
          isSolid(meet(line, box)) && isSolid(meet(area(line, element, other), area(box, other, element)));
        const near = covers.filter(([it, box]) => !it.contains(element) && touches(box, it));
        const coverOf = (shown) => {
          for (const [it] of near) {
            const both = meet(shown, boxOf(it));
            if (!isSolid(both)) continue;
            for (let x = both.left + SLACK; x < both.right - 1; x += 6)
              if (above(element, x, (both.top + both.bottom) / 2)?.includes(it)) return it;
          }
        };
        const cover = near.length && whereverScrolled(text, index, coverOf);
        if (cover) {
          yield ["covered", element, `is covered by ${describe(cover.closest("svg") ?? cover)}`];
          break;
        }
        for (const other of texts.slice(order + 1)) {
          if (
            !other.lines.some((box) => touches(box, other.element)) ||
            layer(element) !== layer(other.element)
          )
            continue;
          const collides = (shown) =>
            rects(other.node).some((box) => {
              const both = meet(shown, clipped(letters(box), other.element));
              const point = [(both.left + both.right) / 2, (both.top + both.bottom) / 2];
              return (
                isSolid(both) && [element, other.element].every((it) => above(it, ...point)?.length === 0)
              );
            });
          if (whereverScrolled(text, index, collides))
            yield ["covered", element, `collides with ${describe(other.element)}`];
        }
      }
    }
  }

  function* outOfReach(elements) {
    const problem = (button) => {
      const box = boxOf(button);
      const shown = meet(clipped(box, holder(button)), windowBox());
      return AXES.some((axis) => leaves(box, shown, axis)) ? "is not wholly on the screen" : obstacle(button);
    };
    for (const kind of [".button.main", ".button.hold"]) {
      const buttons = elements.filter((it) => it.matches(kind));
      if (!buttons.length || !buttons.every(problem)) continue;
      // The tour may have scrolled it away.
      const moved = scrollers(buttons[0]).map((it) => [it, it.scrollTop]);
      for (const [it] of moved) it.scrollTo({ top: 0, behavior: "instant" });
      if (buttons.every(problem)) yield ["reach", buttons[0], problem(buttons[0])];
      for (const [it, top] of moved) it.scrollTo({ top, behavior: "instant" });
    }
  }

  function* unworded(texts) {
    for (const { node, element } of texts)
      if (/\b(ui|facts|refusals|roles)\.[a-z-]+\.?[a-z]|\bundefined\b|\bNaN\b/.test(node.data))
        yield ["words", element, "is not from the catalogue"];
  }

  // The page's policy forbids a style element, but not a sheet that a script makes.
  const meddling = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, meddling];
  const HELD = ".flipper.turned";

  async function settle() {
    await document.fonts.ready;
    // A layout that measures itself takes one frame to hear of a new size, and one to draw.
    for (let frames = 0; frames < 2; frames++) {
      await frame();
      for (const animation of document.getAnimations())
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  }

  async function look({ covering, excused }) {
    await settle();
    known = new Map();
    const scope = front();
    const elements = [...scope.querySelectorAll("*")].filter(
      (it) => it.getClientRects().length && isSeen(it),
    );
    // WebKit gives no boxes for the letters that an ellipsis has replaced.
    const shortened = elements.filter((it) => style(it).textOverflow === "ellipsis");
    for (const it of shortened) it.style.textOverflow = "clip";
    const texts = textsIn(scope);
    const found = [
      ...tooWide(scope, elements),
      ...cutOff(texts, elements, shortened),
      ...spilt(texts),
      ...outOfReach(elements),
      ...unworded(texts),
    ];
    // What lets taps through can still hide words.
    meddling.replaceSync("* { pointer-events: auto !important }");
    found.push(...covered(texts, elements, covering ? `${OVERLAYS}, ${covering}` : OVERLAYS));
    meddling.replaceSync("");
    for (const it of shortened) it.style.textOverflow = "";
    const faults = found
      .filter(([kind, element]) => !(excused[kind] && element.closest(excused[kind])))
      .map(([kind, element, what]) => JSON.stringify([kind, `${describe(element)} ${what}`]));
    return {
      faults: [...new Set(faults)].map((it) => JSON.parse(it)),
      holding: Boolean(scope.querySelector(HELD)),
    };
  }

  async function layFaceFlat() {
    meddling.replaceSync(`
      ${HELD}, ${HELD} .face { transform: none !important; transform-style: flat !important; transition: none !important }
      ${HELD} .back { display: none !important }`);
    await settle();
    const { left, top, right, bottom } = meet(boxOf(document.querySelector(HELD)), windowBox());
    return [left, top, right, bottom].map(Math.round);
  }

  async function restore() {
    meddling.replaceSync("");
    await settle();
  }

  window.sight = { settle, look, layFaceFlat, restore };
})();
