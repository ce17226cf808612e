import loud from "icon:lucide/volume-2";
import silent from "icon:lucide/volume-x";
import { useEffect, useRef, useState } from "preact/hooks";
import { useServerTime } from "../../net/clock";
import { rulebook } from "../../net/rulebook";
import { Button, IconButton } from "../../parts/controls";
import { t } from "../../text/words";
import { useRoom } from "../context";
import { useCounting } from "./counting";
import { greet, reader, useNarrating, wake } from "./narrating";
import { clockCall, finale, narration } from "./narration";
import { resultShown } from "./result";
import { SoundSheet } from "./SoundSettings";
import { asleep, muted, night, play, prepareSounds, setAudioSession } from "./speaker";
import { type PublicGame, publicPart } from "./spectator";
import { findVoices } from "./voice";

/** Speaks and plays the game, on the device that narrates. The game never waits for it. */
export function Narrator() {
  const { room, game, isTable } = useRoom();
  const narrating = useNarrating();
  const [open, setOpen] = useState(false);

  // A table screen wakes at any tap, since it may narrate later.
  useEffect(() => {
    if (!asleep.value || !(narrating || isTable)) return;
    addEventListener("click", wake);
    return () => removeEventListener("click", wake);
  }, [narrating, asleep.value]);

  useEffect(() => {
    if (!narrating) return;
    prepareSounds();
    findVoices();
    // Players who are apart are on a call, which their own sound must not take over.
    setAudioSession(room.apart ? "ambient" : "playback");
    return () => setAudioSession("ambient");
  }, [narrating, room.apart]);

  if (isTable && !game && !room.narrator && !room.apart)
    return <p class="narrator unused fine">{t("ui.narrator.offer")}</p>;
  if (!narrating) return null;
  if (asleep.value) {
    const start = () => {
      wake();
      if (!game) greet();
    };
    return (
      <p class="banner narrator">
        {t("ui.narrator.asleep")}
        <Button icon={loud} onClick={start}>
          {t("ui.narrator.wake")}
        </Button>
      </p>
    );
  }
  return (
    <div class="narrator awake">
      <IconButton
        icon={muted.value ? silent : loud}
        label={t("ui.sound.title")}
        onClick={() => setOpen(true)}
      />
      <Caption />
      <Playback game={game && publicPart(game, room.games)} />
      {open && <SoundSheet onClose={() => setOpen(false)} />}
    </div>
  );
}

function Caption() {
  const { text = t("ui.narrator.asleep"), sound = night.value ? "night" : undefined } =
    reader.caption.value ?? {};
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <p key={text} tabIndex={0}>
      {sound && <i>{t(`ui.sound.heard.${sound}`)} </i>}
      {text}
    </p>
  );
}

/** Queues the speech and sounds for each change in the game. It is given only what a spectator knows. */
function Playback({ game }: { game: PublicGame | null }) {
  const { voice } = useRoom().room;
  const count = useCounting();
  const heard = useRef<PublicGame | null>(null);
  /** True from the moment that a game is seen to end until its winner has been told. */
  const owesFinale = useRef(false);
  const time = useServerTime(Boolean(game?.clock?.deadline));
  const call = game && clockCall(game, time);
  const turn = game ? game.number + game.phase.day : 0;

  useEffect(() => {
    const changed = reader.voiceStyle !== voice;
    reader.voiceStyle = voice;
    if (changed && !game) greet();
  }, [voice]);

  useEffect(() => {
    if (count?.shown) play("ballot");
    else if (count) reader.add({ opens: "game", lines: [{ moment: "count", values: [], turn }] });
  }, [count?.shown]);

  useEffect(() => {
    if (count) return;
    const before = heard.current;
    heard.current = game;
    night.value = game?.phase.sky === "night" && !game.ending;
    if (!game) {
      if (before) reader.stop();
      return;
    }
    reader.add(narration(before, game, rulebook().guide.night_phases));
    if (!before?.ending || !game.ending) owesFinale.current = Boolean(before && game.ending);
    if (owesFinale.current && resultShown.value) {
      owesFinale.current = false;
      reader.add({ opens: null, lines: finale(game) });
    }
  }, [game, !count, resultShown.value]);

  useEffect(() => {
    if (call === "warning") reader.say({ moment: "time", values: [], turn });
    else if (call) play("tick");
  }, [call]);

  useEffect(
    () => () => {
      night.value = false;
      reader.stop();
    },
    [],
  );
  return null;
}
