import chain from "icon:lucide/link";
import { t } from "../text/words";
import { Button } from "./controls";
import { toast } from "./Toast";

/** Plain http has no clipboard API, so there the text is selected and copied the old way. */
async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const opener = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "unseen",
    readOnly: true,
  });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  opener?.focus();
  if (!copied) throw new Error("The browser would not copy.");
}

export function CopyLink({ link, label }: { link: string; label: string }) {
  const share = () =>
    copy(link).then(
      () => toast(t("ui.link.copied")),
      () => prompt(t("ui.link.by-hand"), link),
    );
  return (
    <Button icon={chain} onClick={share}>
      {label}
    </Button>
  );
}
