/** What a room's page does about notifications while no sheet is open. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { useServerTime } from "../../net/clock";
import { pace } from "../../net/pace";
import { server } from "../../net/server";
import { onDemand } from "../../parts/onDemand";
import { redirect } from "../../router";
import { language } from "../../text/language";
import { useRoom } from "../context";
import { clearNotifications, pushAddress, pushSupport } from "./push";
import { useNotificationSettings } from "./settings";
import { showCount } from "./tab";
import { moderatorChannel, prodsAreOpen, progressOf, reminderTime, unseen } from "./unseen";

const WORDS = "notification-settings";
export const NotificationsSheet = onDemand(
  WORDS,
  async () => (await import("./SettingsSheet")).SettingsSheet,
);
const Offer = onDemand(WORDS, async () => (await import("./Offer")).Offer);

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  hidden.value = document.hidden;
});

/** Where there is a way to be told, a game by post offers it once. */
export function Notifier() {
  const { me, connected } = useRoom();
  const { asked, token, change } = useNotificationSettings();
  const [offered, setOffered] = useState(false);
  const mayOffer = Boolean(me && token) && !asked && pace().longPhases;
  useTabCount();
  usePush();
  useEffect(() => {
    if (!mayOffer || !connected) return;
    const canPush = ["ready", "install"].includes(pushSupport());
    // Email follows a seat to a tunnel's next address, but push has to be switched on there again.
    const mayHaveLostPush = server.peek().shared && canPush;
    change().then(
      (it) => {
        const isTold = it.push || (it.email && !(mayHaveLostPush && it.offers_push));
        setOffered(!isTold && (it.offers_email || (it.offers_push && canPush)));
      },
      () => {},
    );
  }, [mayOffer, connected]);
  return mayOffer && offered ? <Offer /> : null;
}

function useTabCount(): void {
  const shown = useRoom();
  const { room, game } = shown.latest ?? shown;
  const { topics } = useNotificationSettings();
  const now = progressOf(room.games, game, shown.threads, pace().longPhases);
  const seen = useRef(now);
  if (!hidden.value) seen.current = now;
  if (game && !prodsAreOpen(game))
    seen.current.lengths[moderatorChannel(game)] = now.lengths[moderatorChannel(game)] ?? 0;
  const counts = hidden.value && !shown.isTable;
  const news = counts ? unseen(seen.current, now, game, shown.threads) : [];
  const due = counts && game && pace().longPhases ? reminderTime(game) : null;
  if (useServerTime(due !== null) >= (due ?? Number.POSITIVE_INFINITY)) news.push("deadline");
  const count = news.filter((topic) => topics.includes(topic)).length;
  useEffect(() => {
    showCount(count);
    return () => showCount(0);
  }, [count]);
}

function usePush(): void {
  const { room, connected } = useRoom();
  const { push, token, change } = useNotificationSettings();

  // A browser replaces its subscription now and then, and the player may have withdrawn their permission.
  useEffect(() => {
    if (!push || !connected || !token) return;
    pushAddress()
      .then((address) => change({ push: address }))
      .catch(() => {});
  }, [connected, token, language.value]);

  useEffect(() => {
    if (push && !hidden.value) clearNotifications(room.id).catch(() => {});
  }, [push, hidden.value]);

  useEffect(() => {
    const answer = ({ data, ports }: MessageEvent<{ isAt?: string; show?: string }>) => {
      if (data.isAt) ports[0]?.postMessage(data.isAt === `/room/${room.id}`);
      if (data.show) redirect(location.pathname + data.show);
    };
    if (!push) return;
    navigator.serviceWorker?.addEventListener("message", answer);
    return () => navigator.serviceWorker?.removeEventListener("message", answer);
  }, [push]);
}
