import { askToConfirm } from "../../parts/confirm";
import { usePrompt } from "../../room/prompts";
import { hasText, nameIn, t } from "../../text/words";
import type { View } from "../../wire";
import { listed } from "./seats";

/** Uses one of the moderator's tools. One that can't be undone has words under `ui.final`, and asks first. */
export function useTool(game: View) {
  const { act } = usePrompt(game);
  return async (action: string, targets: string[] = [], text = "") => {
    if (hasText(`ui.final.${action}`)) {
      const name = nameIn("actions", action);
      const deaths = action === "continue" ? `${t("ui.desk.dying", listed(game, "dying"))}. ` : "";
      const warning = deaths + t(`ui.final.${action}`);
      if (!(await askToConfirm({ title: name, text: warning }))) return false;
    }
    return act(action, targets, text);
  };
}
