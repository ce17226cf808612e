/** Loads a set-up file into the form, and saves the form as one. */
import download from "icon:lucide/download";
import upload from "icon:lucide/upload";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, reasonFor } from "../../../net/api";
import { askToConfirm } from "../../../parts/confirm";
import { Button } from "../../../parts/controls";
import { useRoom } from "../../../room/context";
import { t } from "../../../text/words";
import type { Fault } from "../../../wire";
import { Faults } from "./Faults";
import { refresh } from "./form";
import { asToml } from "./toml";

interface Props {
  options: object;
  /** Whether the host must confirm that a file is to replace the set-up. */
  asksFirst?: boolean;
  onReplace?(): void;
  /** More ways to keep a set-up, each of which may load one. */
  children?: (load: (file: File) => Promise<void>) => ComponentChildren;
}

export function SetupFile({ options, asksFirst, onReplace, children }: Props) {
  const context = useRoom();
  const { room, send } = context;
  const picker = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<{ name: string; faults: Fault[] } | null>(null);

  async function load(file: File) {
    setLoaded(null);
    const checked = await api
      .checkSetUp(room.rules, file)
      .catch((error) => ({ options: {}, faults: [{ place: [], reason: [...reasonFor(error)] }] }));
    if (!checked.faults.length) {
      const asked = () => ({
        title: t("ui.set-up.load"),
        text: t("ui.set-up.replaces", { name: file.name }),
      });
      if (asksFirst && !(await askToConfirm(asked()))) return;
      onReplace?.();
      if (!(await send({ type: "configure", rules: room.rules, options: checked.options, replace: true })))
        return;
      refresh(context);
    }
    setLoaded({ name: file.name, faults: checked.faults });
  }

  function save() {
    const href = URL.createObjectURL(new Blob([asToml(room.rules, options)], { type: "application/toml" }));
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
      {children?.(load)}
    </section>
  );
}
