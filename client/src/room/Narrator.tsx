import speaker from "icon:lucide/volume-2";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Choices } from "../parts/controls";
import { locale } from "../text/language";
import { say, t } from "../text/words";
import { useRoom } from "./context";

const TABLE = "table";

function speak(text: string, interrupt = true): void {
  if (!window.speechSynthesis) return;
  if (interrupt) speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { lang: locale.value, rate: 0.92 }),
  );
}

/** Speaks each phase's cue and the news, on the one device that narrates. The game never waits for it. */
export function Narrator() {
  const { room, game, you } = useRoom();
  const narrating = room.narrator === (you ?? TABLE);
  // Browsers stay silent until the page has been tapped.
  const [woken, setWoken] = useState(false);
  const allowed = woken || (navigator.userActivation?.hasBeenActive ?? true);
  const news = game?.journal.filter(({ seat }) => seat === null) ?? [];
  const moment = narrating && allowed && game ? `${room.games} ${game.phase.serial}` : null;
  const last = useRef({ moment: "", sky: game?.phase.sky, told: news.length, hadNews: false });

  useEffect(() => {
    const before = last.current;
    const fresh = news.slice(before.told).map(({ fact }) => say(fact));
    const hadNews = fresh.length > 0;
    last.current = { moment: moment ?? "", sky: game?.phase.sky, told: news.length, hadNews };
    if (!moment || !game) return;
    const cue = moment !== before.moment && !game.ending ? [say(game.phase.cue, "cues")] : [];
    // Dawn comes before its news. Any other news belongs to the phase that has just ended.
    const lines = game.phase.sky === before.sky ? [...fresh, ...cue] : [...cue, ...fresh];
    // A stale cue is cut short, but news is heard to its end.
    for (const [index, line] of lines.entries()) speak(line, !index && !before.hadNews);
  }, [moment, news.length]);

  if (!narrating || allowed) return null;
  const wake = () => {
    speak(t("ui.narrator.greeting"));
    setWoken(true);
  };
  return (
    <p class="banner">
      {t("ui.narrator.asleep")}
      <Button icon={speaker} onClick={wake}>
        {t("ui.narrator.wake")}
      </Button>
    </p>
  );
}

export function NarratorChoice() {
  const { room, you, presence, send } = useRoom();
  const voices = new Set([null, you, room.narrator, ...(presence.tables ? [TABLE] : [])]);
  const label = (narrator: string | null) => {
    if (narrator === null) return t("ui.narrator.none");
    if (narrator === you) return t("ui.narrator.here");
    if (narrator === TABLE) return t("ui.narrator.table");
    return t("ui.narrator.elsewhere");
  };
  const choose = (narrator: string | null) => {
    // Speaking within the tap is what lets an iPhone speak later.
    if (narrator === you) speak(t("ui.narrator.greeting"));
    send({ type: "set-narrator", narrator });
  };
  return (
    <Choices
      legend={t("ui.narrator.title")}
      help={t("ui.narrator.help")}
      values={[...voices]}
      chosen={room.narrator}
      label={label}
      onChoose={choose}
    />
  );
}
