import { mark } from "../../net/marks";
import { Button } from "../../parts/controls";
import { usePrompt } from "../../room/prompts";
import { useSyncedDraft } from "../../room/syncedDrafts";
import { nameIn, t } from "../../text/words";
import type { Choice, View } from "../../wire";

/** The form in which the dead write their one message of the night. */
export function GraveyardMessage({ game, choice }: { game: View; choice: Choice }) {
  const { act } = usePrompt(game);
  const [text, setText] = useSyncedDraft("draft/message", "");
  const message = mark(game, "message");
  async function send() {
    if (await act(choice.action, [], text)) setText((typed) => (typed === text ? "" : typed));
  }
  return (
    <section class="graveyard-message stack">
      <h2>{t("ui.message.title")}</h2>
      <p class="fine">{t("tasks.haunt")}</p>
      <blockquote class="panel" dir="auto">
        {message || <span class="fine">{t("ui.message.empty")}</span>}
      </blockquote>
      <textarea
        rows={3}
        dir="auto"
        value={text}
        maxLength={choice.text}
        aria-label={t("ui.message.label")}
        placeholder={t("ui.message.label")}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button look="main" disabled={!text.trim()} onClick={send}>
        {message ? t("ui.message.replace") : nameIn("actions", choice.action)}
      </Button>
    </section>
  );
}
