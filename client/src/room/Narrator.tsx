import speaker from "icon:lucide/volume-2";
import { useEffect, useRef } from "preact/hooks";
import { Button, OptionGroup } from "../parts/controls";
import { formatFact, t } from "../text/words";
import { useRoom } from "./context";
import { type NarrationProgress, narration, progressIn } from "./narration";
import { speak, startVoice, stopSpeaking, voiceStarted } from "./voice";

const TABLE = "table";

/** Speaks each phase's cue and the news, on the one device that narrates. The game never waits for it. */
export function Narrator() {
  const { room, game, you, isTable } = useRoom();
  const narrating = room.narrator === (you ?? TABLE);
  const heard = useRef<NarrationProgress | null>(null);

  // A voice can start only in a tap. A table screen starts it early, since it may narrate later.
  useEffect(() => {
    if (voiceStarted.value || !(narrating || isTable)) return;
    const start = () => startVoice();
    addEventListener("click", start, { once: true });
    return () => removeEventListener("click", start);
  }, [narrating, voiceStarted.value]);

  useEffect(() => {
    const now = game && narrating && voiceStarted.value ? progressIn(game, room.games) : null;
    if (game && now) {
      const { interrupts, lines } = narration(game, room.games, heard.current);
      if (interrupts) stopSpeaking();
      for (const { fact, table } of lines) speak(formatFact(fact, table));
    }
    heard.current = now;
  }, [game, narrating, voiceStarted.value]);

  useEffect(() => (narrating ? stopSpeaking : undefined), [narrating]);

  if (!narrating || voiceStarted.value) return null;
  return (
    <p class="banner">
      {t("ui.narrator.asleep")}
      <Button icon={speaker} onClick={() => startVoice(t("ui.narrator.greeting"))}>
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
    if (narrator === you) startVoice(t("ui.narrator.greeting"));
    send({ type: "set-narrator", narrator });
  };
  return (
    <OptionGroup
      legend={t("ui.narrator.title")}
      help={t("ui.narrator.help")}
      values={[...voices]}
      chosen={room.narrator}
      label={label}
      onChoose={choose}
    />
  );
}
