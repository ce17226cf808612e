/** Secrets show only while held. A keyboard or a screen reader toggles them, as does anybody who asks to. */
import eye from "icon:lucide/eye";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { storedSignal } from "../storage";
import { t } from "../text/words";
import { Icon } from "./Icon";
import { isMadeByNoFinger, type Press } from "./taps";

export const tapToShow = storedSignal("tap-to-show", false);

/** Hides a secret when the tab loses focus. */
export function useHideOnBlur(hide: () => void): void {
  useEffect(() => {
    const leaving = ["blur", "visibilitychange"];
    for (const event of leaving) addEventListener(event, hide);
    return () => {
      for (const event of leaving) removeEventListener(event, hide);
    };
  }, []);
}

export function useHold() {
  const [shown, setShown] = useState(false);
  const press = useRef<Press & { shown: boolean }>(undefined);
  const hide = () => setShown(false);
  useHideOnBlur(hide);
  const holding = {
    onPointerDown({ currentTarget, pointerId, timeStamp, pressure }: PointerEvent) {
      press.current = { timeStamp, pressure, shown };
      setShown(true);
      (currentTarget as Element).setPointerCapture(pointerId);
    },
    onPointerUp: hide,
    onPointerCancel: hide,
    onContextMenu: (event: Event) => event.preventDefault(),
    onClick(click: MouseEvent) {
      const before = click.detail ? press.current : undefined;
      if (isMadeByNoFinger(click, before)) setShown(!(before?.shown ?? shown));
      press.current = undefined;
    },
  };
  // A quick second tap must be able to hide a secret again.
  const tapping = { onClick: () => setShown(!shown), "data-repeats": true };
  return { shown, grip: tapToShow.value ? tapping : holding };
}

export function HoldButton({
  hold,
  what,
}: {
  hold: ReturnType<typeof useHold>;
  what: "card" | "task" | "results" | "known";
}) {
  return (
    <button type="button" class="button hold" aria-expanded={hold.shown} {...hold.grip}>
      <Icon of={eye} />
      {t(tapToShow.value ? `ui.secret.tap.${what}` : `ui.secret.hold.${what}`)}
    </button>
  );
}

/** For a screen's overlay. It has one size and one brightness, whatever it says. */
export function SecretPanel({ children }: { children: ComponentChildren }) {
  return <div class="secret">{children}</div>;
}
