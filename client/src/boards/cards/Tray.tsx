import earlier from "icon:lucide/chevron-left";
import later from "icon:lucide/chevron-right";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RoleToken } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { IconButton } from "../../parts/controls";
import type { Point } from "../../parts/geometry";
import { roleName, t } from "../../text/words";
import { type Drag, landed, moved } from "./drag";

export interface RoleCount {
  role: string;
  copies: number;
  claimed: number;
}

interface Props {
  counts: RoleCount[];
  chosen(role: string): boolean;
  onTap?: (role: string) => void;
  /** With this, a token can also be dragged to a place. */
  onDrop?: (role: string, place: string) => void;
}

/** How much of the tray's width an arrow scrolls by. */
const PAGE = 0.8;

/** Whether a row has more than its frame can show, and on which sides. */
function useOverflow() {
  const row = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState<{ before: boolean; after: boolean } | null>(null);
  const measure = () => {
    if (!row.current?.parentElement) return;
    const { scrollLeft, scrollWidth, clientWidth, parentElement } = row.current;
    const after = scrollLeft + clientWidth < scrollWidth - 1;
    setMore(scrollWidth > parentElement.clientWidth ? { before: scrollLeft > 0, after } : null);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const watched of [row.current, row.current?.firstElementChild])
      if (watched) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  return { row, more, measure };
}

/** A token for each role on the table, with how often it is claimed. */
export function Tray({ counts, chosen, onTap, onDrop }: Props) {
  const { row, more, measure } = useOverflow();
  const [carried, setCarried] = useState<({ role: string } & Point) | null>(null);
  const drag = useRef<Drag | null>(null);

  // CSS turns off the browser's gestures on a token, so a sideways drag scrolls the tray by script.
  const dragging = (role: string) => ({
    onPointerDown({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent) {
      (currentTarget as Element).setPointerCapture(pointerId);
      drag.current = landed({ x, y });
    },
    onPointerMove({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent) {
      const before = drag.current;
      if (!before || !(currentTarget as Element).hasPointerCapture(pointerId)) return;
      drag.current = moved(before, { x, y }, more ? row.current?.getBoundingClientRect() : undefined);
      if (drag.current.doing === "slide") row.current?.scrollBy(before.at.x - x, 0);
      if (drag.current.doing === "carry") setCarried({ role, x, y });
    },
    onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
      const place = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-place]")?.dataset.place;
      if (drag.current?.doing === "carry" && place) onDrop?.(role, place);
      setCarried(null);
      // A mouse ends a drag with a click, at once. Any later click is a tap, whatever made it.
      const ended = drag.current;
      setTimeout(() => {
        if (drag.current === ended) drag.current = null;
      });
    },
    onPointerCancel() {
      drag.current = null;
      setCarried(null);
    },
  });
  const arrow = (way: 1 | -1) =>
    more && (
      <IconButton
        repeats
        icon={way > 0 ? later : earlier}
        label={t(way > 0 ? "ui.talk.later-tokens" : "ui.talk.earlier-tokens")}
        disabled={!(way > 0 ? more.after : more.before)}
        onClick={() => row.current?.scrollBy(way * PAGE * row.current.clientWidth, 0)}
      />
    );

  return (
    <div class={classes("tray", onDrop && "draggable", more?.before && "before", more?.after && "after")}>
      {arrow(-1)}
      {/* With no button to reach, a keyboard needs the row itself in order to scroll it. */}
      <div class="tray-row" ref={row} tabIndex={onTap ? undefined : 0} onScroll={measure}>
        <div class="tray-tokens">
          {counts.map(({ role, copies, claimed }) => (
            <button
              key={role}
              type="button"
              class={classes(claimed > copies && "disputed")}
              aria-pressed={chosen(role)}
              disabled={!onTap}
              onClick={() => (drag.current?.doing ?? "tap") === "tap" && onTap?.(role)}
              {...(onDrop && dragging(role))}
            >
              <RoleToken of={role} />
              <span class="tray-name">{roleName(role)}</span>
              {(claimed > 0 || copies > 1) && (
                <span class="tray-count">{t("ui.talk.count", { claimed, copies })}</span>
              )}
            </button>
          ))}
        </div>
      </div>
      {arrow(1)}
      {carried && (
        <span class="dragged" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
          <RoleToken of={carried.role} />
        </span>
      )}
    </div>
  );
}
