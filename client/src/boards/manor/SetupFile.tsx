/** Loads a set-up file into the form, and saves the form as one. */
import download from "icon:lucide/download";
import upload from "icon:lucide/upload";
import { useRef, useState } from "preact/hooks";
import { stringify } from "smol-toml";
import { api, reasonFor } from "../../net/api";
import { askToConfirm } from "../../parts/confirm";
import { Button } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { FactText, t } from "../../text/words";
import type { Fault } from "../../wire";
import { hasCustomisations, type ManorOptions } from "./options";

export function Faults({ faults }: { faults: Fault[] }) {
  return (
    <ul class="faults alarm">
      {faults.map(({ place, reason }) => (
        <li key={[place, reason].join()}>
          {place.length > 0 && <code>{place.join(".")}:</code>} <FactText fact={reason} table="refusals" />
        </li>
      ))}
    </ul>
  );
}

export function SetupFile({ options, onLoaded }: { options: ManorOptions; onLoaded(): void }) {
  const { room, send } = useRoom();
  const picker = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<{ name: string; faults: Fault[] } | null>(null);

  async function load(file: File) {
    setLoaded(null);
    const checked = await api
      .checkSetUp(room.rules, file)
      .catch((error) => ({ options: {}, faults: [{ place: [], reason: [...reasonFor(error)] }] }));
    const { faults } = checked;
    const asked = { title: t("ui.set-up.load"), text: t("ui.set-up.replaces", { name: file.name }) };
    if (!faults.length && hasCustomisations(options) && !(await askToConfirm(asked))) return;
    if (
      !faults.length &&
      !(await send({ type: "configure", rules: room.rules, options: checked.options, replace: true }))
    )
      return;
    setLoaded({ name: file.name, faults });
    onLoaded();
  }

  function save() {
    const href = URL.createObjectURL(new Blob([stringify(options)], { type: "application/toml" }));
    Object.assign(document.createElement("a"), { href, download: `${room.rules}.toml` }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <section class="stack">
      <h3 class="eyebrow">{t("ui.set-up.file")}</h3>
      <div class="buttons">
        <Button icon={upload} onClick={() => picker.current?.click()}>
          {t("ui.set-up.load")}
        </Button>
        <Button icon={download} onClick={save}>
          {t("ui.set-up.save")}
        </Button>
      </div>
      <input
        hidden
        type="file"
        ref={picker}
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) load(file);
          input.value = ""; // This lets the same file be picked again after it has been corrected.
        }}
      />
      <div role="status">
        <p class="fine">
          {loaded
            ? t("ui.set-up.loaded", { name: loaded.name, count: loaded.faults.length })
            : t("ui.set-up.file-help")}
        </p>
        {loaded && <Faults faults={loaded.faults} />}
      </div>
    </section>
  );
}
