import { useRef, useState } from "preact/hooks";
import { Token } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { roleName, t } from "../../text/words";

export interface Stock {
  role: string;
  copies: number;
  claimed: number;
}

interface Props {
  stock: Stock[];
  chosen(role: string): boolean;
  onTap?: (role: string) => void;
  /** With this, a token can also be dragged to a place. */
  onDrop?: (role: string, place: string) => void;
}

/** In pixels. A finger that moves less than this is tapping. */
const SLOP = 10;

/** A token for each role in the deck, with how often it is claimed. */
export function Tray({ stock, chosen, onTap, onDrop }: Props) {
  const [dragged, setDragged] = useState<{ role: string; x: number; y: number } | null>(null);
  const press = useRef({ x: 0, y: 0, moved: false });

  const dragging = (role: string) => ({
    onPointerDown({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent) {
      (currentTarget as Element).setPointerCapture(pointerId);
      press.current = { x, y, moved: false };
    },
    onPointerMove({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent) {
      if (!(currentTarget as Element).hasPointerCapture(pointerId)) return;
      press.current.moved ||= Math.hypot(x - press.current.x, y - press.current.y) > SLOP;
      if (press.current.moved) setDragged({ role, x, y });
    },
    onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
      const place = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-place]")?.dataset.place;
      if (press.current.moved && place) onDrop?.(role, place);
      setDragged(null);
    },
    onPointerCancel: () => setDragged(null),
  });

  return (
    // With no button to reach, a keyboard needs the tray itself in order to scroll it.
    <div class="tray" tabIndex={onTap ? undefined : 0}>
      {stock.map(({ role, copies, claimed }) => (
        <button
          key={role}
          type="button"
          class={classes(claimed > copies && "disputed")}
          aria-pressed={chosen(role)}
          disabled={!onTap}
          onClick={({ detail }) => (detail === 0 || !press.current.moved) && onTap?.(role)}
          {...(onDrop && dragging(role))}
        >
          <Token of={role} />
          <span class="tray-name">{roleName(role)}</span>
          {(claimed > 0 || copies > 1) && (
            <span class="tray-count">{t("ui.talk.count", { claimed, copies })}</span>
          )}
        </button>
      ))}
      {dragged && (
        <span class="dragged" style={{ left: `${dragged.x}px`, top: `${dragged.y}px` }}>
          <Token of={dragged.role} />
        </span>
      )}
    </div>
  );
}
