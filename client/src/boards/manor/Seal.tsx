/** Secrets lie under a seal, which looks the same to everybody, until their owner breaks it. */
import wax from "icon:game-icons/moon";
import eye from "icon:lucide/eye";
import blind from "icon:lucide/eye-off";
import lock from "icon:lucide/lock-open";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton, Switch } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { storedSignal } from "../../storage";
import { t } from "../../text/words";

const staysOpen = storedSignal("secrets-stay-open", false);
export const unsealed = signal(staysOpen.peek());

function reseal(): void {
  if (!staysOpen.value) unsealed.value = false;
}

addEventListener("visibilitychange", () => document.hidden && reseal());

/** The next game, or the next seat, has secrets that its player hasn't asked to see. */
export function useFreshSeal(): void {
  useLayoutEffect(() => reseal, []);
}

function toggle(): void {
  unsealed.value = !unsealed.value;
}

export function SealButton() {
  const label = t(unsealed.value ? "ui.seal.hide" : "ui.seal.show");
  return <IconButton icon={unsealed.value ? eye : blind} label={label} onClick={toggle} />;
}

export function Sealed({ what, children }: { what: string; children: ComponentChildren }) {
  if (unsealed.value) return <>{children}</>;
  return (
    <div class="pane">
      <div class="pane-scroll sealed">
        <div class="envelope">
          <span class="wax">
            <Icon of={wax} />
          </span>
        </div>
        <h2>{t(`ui.seal.${what}`)}</h2>
        <p class="caption">{t("ui.seal.help")}</p>
        <div class="rows">
          <Switch
            icon={lock}
            label={t("ui.seal.stay-open")}
            on={staysOpen.value}
            onChange={(on) => {
              staysOpen.value = on;
            }}
          />
        </div>
      </div>
      <div class="pane-foot">
        <Button look="main" onClick={toggle}>
          {t("ui.seal.break")}
        </Button>
      </div>
    </div>
  );
}
