/** Keeps the screen on. WebKit allows either way of doing so only inside a tap, so each tap tries again. */
import { useEffect } from "preact/hooks";

interface ScreenLock {
  /** Does nothing if the screen is already being kept on. */
  hold(): void;
  release(): void;
}

/** Only a secure context has the Wake Lock API. The browser drops the lock whenever the page is hidden. */
function wakeLock(): ScreenLock {
  let lock: WakeLockSentinel | undefined;
  let wanted = true;
  const keep = (granted: WakeLockSentinel) => {
    lock?.release();
    lock = granted;
    if (!wanted) granted.release();
  };
  return {
    hold() {
      if (!lock || lock.released) navigator.wakeLock.request("screen").then(keep, () => {});
    },
    release() {
      wanted = false;
      lock?.release();
    },
  };
}

/**
 * On plain HTTP a playing video stands in. Chromium and Firefox stay awake for any live stream that is on
 * the page. WebKit does so only if it has a sound track and isn't muted, so there it gets a silent one.
 */
function blankVideo(): ScreenLock {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    className: "stay-awake",
    playsInline: true,
    muted: true,
    srcObject: stream,
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  const frames = setInterval(paint, 1_000);

  const silence = /Apple/.test(navigator.vendor) ? new AudioContext() : null;
  if (silence) {
    for (const track of silence.createMediaStreamDestination().stream.getTracks()) stream.addTrack(track);
    video.muted = false;
    video.classList.add("drawn");
    // An ambient session leaves the phone's own music playing. A narrator has already chosen its own.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession?.type === "auto") audioSession.type = "ambient";
  }
  return {
    hold() {
      silence?.resume().catch(() => {});
      if (video.paused) video.play().catch(() => {});
    },
    release() {
      clearInterval(frames);
      for (const track of stream.getTracks()) track.stop();
      silence?.close();
      video.remove();
    },
  };
}

export function useStayingAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const lock = "wakeLock" in navigator ? wakeLock() : blankVideo();
    const listening = new AbortController();
    const hold = () => document.hidden || lock.hold();
    hold();
    for (const event of ["visibilitychange", "touchend", "click", "keydown"]) {
      addEventListener(event, hold, { capture: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      lock.release();
    };
  }, [wanted]);
}
