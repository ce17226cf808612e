import silent from "icon:lucide/volume-x";
import { OptionGroup, Switch } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { language } from "../../text/language";
import { t } from "../../text/words";
import type { RoomView } from "../../wire";
import { useRoom } from "../context";
import { greet, TABLE, useNarrating, wake } from "./narrating";
import { muted, play, volume } from "./speaker";
import { ownVoices, pickedVoices, stopSpeaking, VOICE_STYLES } from "./voice";

/** What each device sets for itself. */
function DeviceSound() {
  const { game } = useRoom();
  const voices = ownVoices();
  return (
    <div class="stack device-sound">
      <div class="rows">
        <Switch
          icon={silent}
          label={t("ui.sound.mute")}
          on={muted.value}
          onChange={(on) => {
            muted.value = on;
            if (on) stopSpeaking();
          }}
        />
      </div>
      <label class="eyebrow">
        {t("ui.sound.volume")}
        <input
          type="range"
          min={10}
          max={100}
          step={5}
          value={volume.value * 100}
          onInput={({ currentTarget }) => {
            volume.value = currentTarget.valueAsNumber / 100;
            muted.value = false;
          }}
          onChange={() => play("ballot")}
        />
      </label>
      {voices.length > 1 && (
        <label class="eyebrow">
          {t("ui.sound.installed")}
          <select
            value={voices.find(({ name }) => name === pickedVoices.value[language.value])?.name ?? ""}
            onChange={({ currentTarget }) => {
              pickedVoices.value = { ...pickedVoices.value, [language.value]: currentTarget.value };
              if (!game) greet();
            }}
          >
            <option value="">{t("ui.sound.usual")}</option>
            {voices.map(({ name, voiceURI }) => (
              <option key={voiceURI} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

export function SoundSheet({ onClose }: { onClose(): void }) {
  return (
    <Sheet title={t("ui.sound.title")} onClose={onClose}>
      <DeviceSound />
    </Sheet>
  );
}

/** The host's choice of the device that narrates, and of its voice. */
export function NarratorChoice() {
  const { room, game, you, presence, send } = useRoom();
  const narrating = useNarrating();
  const devices = new Set([null, you, room.narrator, ...(presence.tables ? [TABLE] : [])]);
  const label = (narrator: string | null) => {
    if (narrator === null) return t("ui.narrator.none");
    if (narrator === you) return t("ui.narrator.here");
    if (narrator === TABLE) return t("ui.narrator.table");
    return t("ui.narrator.elsewhere");
  };
  const choose = (narrator: string | null) => {
    if (narrator === you) wake();
    if (narrator === you && !game) greet();
    send({ type: "set-narrator", narrator });
  };
  return (
    <>
      {!room.apart && (
        <OptionGroup
          legend={t("ui.narrator.title")}
          help={t("ui.narrator.help")}
          values={[...devices]}
          chosen={room.narrator}
          label={label}
          onChoose={choose}
        />
      )}
      {(room.apart || room.narrator) && (
        <OptionGroup
          legend={t("ui.narrator.voice")}
          values={Object.keys(VOICE_STYLES) as RoomView["voice"][]}
          chosen={room.voice}
          label={(voice) => t(`ui.narrator.voices.${voice}`)}
          onChoose={(voice) => send({ type: "set-narrator", narrator: room.narrator, voice })}
        />
      )}
      {narrating && <DeviceSound />}
    </>
  );
}
