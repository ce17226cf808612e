/** Ties this seat to a Discord account, or unties it. */
import copy from "icon:lucide/copy";
import bubble from "icon:lucide/message-square-lock";
import { useEffect, useState } from "preact/hooks";
import { CopyLink } from "../../parts/CopyLink";
import { Button, ConfirmButton } from "../../parts/controls";
import { bringIntoView } from "../../parts/Disclosure";
import { Icon } from "../../parts/Icon";
import { dateAndTime } from "../../text/language";
import { t } from "../../text/words";
import { useRoom } from "../context";

export function DiscordTie() {
  const { tie, send } = useRoom();
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => setCode(null), [tie?.number]);

  if (tie) {
    return (
      <div class="rows devices">
        <div class="member">
          <Icon of={bubble} />
          <p>
            <bdi>Discord · {tie.name}</bdi>
            <small>{t("ui.tie.since", { when: dateAndTime(tie.since) })}</small>
          </p>
        </div>
        <ConfirmButton look="row" warning={t("ui.tie.warning")} onClick={() => send({ type: "untie" })}>
          {t("ui.tie.untie")}
        </ConfirmButton>
      </div>
    );
  }
  if (!code) {
    const ask = async () => setCode((await send({ type: "request-tie" }))?.tie_code ?? null);
    return (
      <div class="stack">
        <Button icon={bubble} onClick={ask}>
          {t("ui.tie.ask")}
        </Button>
        <p class="fine">{t("ui.tie.about")}</p>
      </div>
    );
  }
  return (
    <div class="stack panel" ref={bringIntoView}>
      <p>{t("ui.tie.how")}</p>
      <p class="tie-code">{code}</p>
      <CopyLink icon={copy} link={code} label={t("ui.tie.copy")} copied={t("ui.tie.copied")} />
      <p class="fine">{t("ui.tie.secret")}</p>
    </div>
  );
}
