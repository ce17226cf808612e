import { t } from "../text/words";
import { question } from "./confirm";
import { Button } from "./controls";
import { Sheet } from "./Sheet";

export function ConfirmSheet() {
  if (!question.value) return null;
  const { title, text, action, answer } = question.value;
  const foot = (
    <div class="buttons">
      <Button onClick={() => answer(false)}>{t("ui.confirm.no")}</Button>
      <Button look="main" class="confirm-yes" onClick={() => answer(true)}>
        {action ?? t("ui.confirm.yes")}
      </Button>
    </div>
  );
  return (
    <Sheet title={title} foot={foot} onClose={() => answer(false)}>
      <p>{text ?? t("ui.confirm.final")}</p>
    </Sheet>
  );
}
