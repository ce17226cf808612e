import at from "icon:lucide/at-sign";
import bold from "icon:lucide/bold";
import veil from "icon:lucide/eye-closed";
import italic from "icon:lucide/italic";
import arrow from "icon:lucide/send-horizontal";
import cross from "icon:lucide/x";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../parts/classes";
import { Button, ConfirmButton, IconButton } from "../../parts/controls";
import { Disclosure } from "../../parts/Disclosure";
import { hasText, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { isDead } from "../nights/seats";
import { isPublic } from "./channels";
import { sortChoices } from "./choices";
import { BLANK, focusRequest, usePostDraft } from "./drafts";
import { PostPreview } from "./PostPreview";

const LONGEST_POST = 8000;
const NEAR_THE_LIMIT = 500;

export function Composer({ game, channel, onPosted }: { game: View; channel: string; onPosted(): void }) {
  const { draft, setDraft, post, sending } = usePostDraft(game, channel);
  const [caret, setCaret] = useState(0);
  const field = useRef<HTMLTextAreaElement>(null);
  const { text, reply } = draft;
  const hasDraft = Boolean(text || reply);
  const [kind] = channel.split("-");
  const label = t(hasText(`ui.compose.in.${kind}`) ? `ui.compose.in.${kind}` : "ui.compose.elsewhere");

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "";
    if (text) field.current.style.height = `${field.current.scrollHeight + 2}px`;
  }, [text]);
  useEffect(() => {
    if (focusRequest.value !== channel) return;
    focusRequest.value = null;
    field.current?.focus();
    field.current?.setSelectionRange(text.length, text.length);
  }, [focusRequest.value]);

  async function submit(event: Event) {
    event.preventDefault();
    if (await post()) onPosted();
  }

  function onTyped(box: HTMLTextAreaElement) {
    setDraft({ text: box.value, reply });
    setCaret(box.selectionEnd);
  }

  /** Wraps the selection in `before` and `after`. With `replacing`, overwrites that many letters before the caret. */
  function insert(before: string, after = "", replacing = 0) {
    const box = field.current;
    if (!box || sending) return;
    const [start, end] = [box.selectionStart - replacing, box.selectionEnd];
    const kept = replacing ? "" : text.slice(start, end);
    box.setRangeText(before + kept + after, start, end);
    box.setSelectionRange(start + before.length, start + before.length + kept.length);
    box.focus();
    onTyped(box);
  }

  const mention = /(?:^|\s)(@[^@\n]*)$/.exec(text.slice(0, caret))?.[1]?.toLowerCase() ?? "";
  const names = game.players.filter(
    ({ seat, name }) => mention && seat !== game.seat && `@${name.toLowerCase()}`.startsWith(mention),
  );
  const remaining = LONGEST_POST - text.length;
  return (
    <form class={classes("post-composer", hasDraft && "has-draft")} onSubmit={submit}>
      {reply && (
        <p class="replying fine">
          <Words of="ui.compose.replying" values={{ name: reply.name, number: reply.number }} />
          <IconButton
            icon={cross}
            label={t("ui.compose.no-reply")}
            onClick={() => setDraft({ text, reply: null })}
          />
        </p>
      )}
      {names.length > 0 && (
        <div class="chips page-tabs">
          {names.map(({ seat, name }) => (
            <button key={seat} type="button" onClick={() => insert(`@${name} `, "", mention.length)}>
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      )}
      <PostPreview game={game} channel={channel} text={text} />
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        value={text}
        readOnly={sending}
        aria-label={label}
        placeholder={label}
        onInput={({ currentTarget }) => onTyped(currentTarget)}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event)}
      />
      <div class="composer-tools">
        {hasDraft && (
          <>
            <IconButton icon={bold} label={t("ui.compose.bold")} onClick={() => insert("**", "**")} />
            <IconButton icon={italic} label={t("ui.compose.italic")} onClick={() => insert("*", "*")} />
            <IconButton
              icon={veil}
              label={t("ui.compose.spoiler")}
              onClick={() => insert("[spoiler]", "[/spoiler]")}
            />
            <IconButton
              icon={at}
              label={t("ui.compose.mention")}
              onClick={() => insert(/\S$/.test(text.slice(0, field.current?.selectionStart)) ? " @" : "@")}
            />
            <small class={classes(remaining < 0 && "alarm")}>
              {sending
                ? t("ui.compose.sending")
                : remaining < NEAR_THE_LIMIT
                  ? t("ui.compose.length", { length: text.length, longest: LONGEST_POST })
                  : isPublic(game, channel) && sortChoices(game).vote && votingTip(game)}
            </small>
          </>
        )}
        <Button look="main" icon={arrow} disabled={sending || !text.trim()}>
          <span class="unseen">{t("ui.compose.post")}</span>
        </Button>
      </div>
    </form>
  );
}

function votingTip({ options: { typed_votes, secret_votes } }: View): string {
  if (typed_votes === "none" || secret_votes) return "";
  return t(typed_votes === "marked" ? "ui.preview.tip-marked" : "ui.compose.tip");
}

/** Shows a post that was still being written when its thread closed. */
export function UnsentDraft({ game, channel }: { game: View; channel: string }) {
  const { draft, setDraft } = usePostDraft(game, channel);
  if (!draft.text.trim()) return null;
  const reopens = isPublic(game, channel) && !game.ending && !isDead(game, game.seat);
  return (
    <Disclosure title={t(reopens ? "ui.compose.kept" : "ui.compose.unsent")}>
      <p class="unsent" dir="auto">
        {draft.text}
      </p>
      <ConfirmButton warning={t("ui.compose.discard-warning")} onClick={() => setDraft(BLANK)}>
        {t("ui.compose.discard")}
      </ConfirmButton>
    </Disclosure>
  );
}
