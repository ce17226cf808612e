import speaker from "icon:lucide/volume-2";
import { useEffect, useState } from "preact/hooks";
import { Button, Choices } from "../parts/controls";
import { locale } from "../text/language";
import { say, t } from "../text/words";
import { useRoom } from "./context";

const TABLE = "table";

function speak(text: string): void {
  if (!window.speechSynthesis) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { lang: locale.value, rate: 0.92 }),
  );
}

/** Speaks each phase's cue, on the one device that narrates. The game never waits for it. */
export function Narrator() {
  const { room, game, you } = useRoom();
  const narrating = room.narrator === (you ?? TABLE);
  // Browsers stay silent until the page has been tapped.
  const [woken, setWoken] = useState(false);
  const allowed = woken || (navigator.userActivation?.hasBeenActive ?? true);
  const cue = game && !game.ending ? say(game.phase.cue, "cues") : null;

  useEffect(() => {
    if (narrating && allowed && cue) speak(cue);
  }, [narrating, allowed, room.games, game?.phase.serial]);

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
