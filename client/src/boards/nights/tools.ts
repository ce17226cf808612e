import { askFirst } from "../../parts/confirm";
import { has, nameIn, t } from "../../text/words";
import type { View } from "../../wire";
import { usePrompt } from "../prompts";
import { listed } from "./table";

/** Uses one of the moderator's tools. One that can't be undone has words under `ui.final`, and asks first. */
export function useTool(game: View) {
  const { act } = usePrompt(game);
  return async (action: string, targets: string[] = [], text = "") => {
    if (has(`ui.final.${action}`)) {
      const name = nameIn("actions", action);
      const deaths = action === "continue" ? `${t("ui.desk.dying", listed(game, "dying"))}. ` : "";
      const warning = deaths + t(`ui.final.${action}`);
      if (!(await askFirst({ title: name, text: warning }))) return false;
    }
    return act(action, targets, text);
  };
}
