/** The moderator's scheduled posts, and the form that adds one. */
import clock from "icon:lucide/alarm-clock";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useServerTime } from "../../../net/clock";
import { askToConfirm } from "../../../parts/confirm";
import { Button, ConfirmButton, OptionGroup } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { channelName } from "../../../room/channels";
import { useRoom } from "../../../room/context";
import { useDraft } from "../../../room/drafts";
import { t } from "../../../text/words";
import type { View } from "../../../wire";
import { NOTES } from "../../nights/seats";
import { isPublic } from "../channels";
import { Pane } from "../Pane";
import { formatTime } from "../time";
import { asLocalInput, type Scheduled, scheduledPosts } from "./schedule";

const KINDS = ["post", "hint", "story"] as const;
const MOMENTS = ["day", "night", "time"] as const;
/** `where` is a kind, or else the private channel of a post. */
const BLANK = { text: "", where: "post", when: "day", time: "" };

const useUnsent = () => useDraft("desk/schedule", BLANK);
const kindOf = (where: string) => KINDS.find((kind) => kind === where);
const whereName = (where: string) => (kindOf(where) ? t(`ui.schedule.kind.${where}`) : channelName(where));

export function SchedulePage({ game, head }: { game: View; head: ComponentChildren }) {
  const { send } = useRoom();
  const [writing, write] = useState(false);
  const [unsent, setUnsent] = useUnsent();
  const cancel = ({ number }: Scheduled) => send({ type: "cancel-scheduled", number });
  async function takeBack(post: Scheduled) {
    const { text, channel, kind, on, at } = post;
    const warning =
      t("ui.schedule.edit-warning") + (unsent.text ? ` ${t("ui.schedule.replaces-draft")}` : "");
    if (!(await askToConfirm({ title: t("ui.schedule.edit"), text: warning })) || !(await cancel(post)))
      return;
    setUnsent({ text, where: channel || kind, when: on || "time", time: at && !on ? asLocalInput(at) : "" });
    write(true);
  }
  const foot = (
    <Button look="main" icon={clock} onClick={() => write(true)}>
      {t(unsent.text ? "ui.schedule.resume" : "ui.schedule.new")}
    </Button>
  );
  return (
    <Pane head={head} foot={foot}>
      <p class="aside-note fine">{t("ui.schedule.about")}</p>
      {scheduledPosts(game).map((post) => (
        <section key={post.number} class="desk-item panel stack">
          <h2>{post.at ? formatTime(post.at) : t(`ui.schedule.when.${post.on}`)}</h2>
          <p class="fine">
            <bdi>{whereName(post.channel || post.kind)}</bdi>
          </p>
          {post.failed && <p class="alarm">{t("ui.schedule.failed")}</p>}
          <p class="scheduled-text" dir="auto">
            {post.text}
          </p>
          <div class="desk-buttons">
            <Button onClick={() => takeBack(post)}>{t("ui.schedule.edit")}</Button>
            <ConfirmButton warning={t("ui.schedule.cancel-warning")} onClick={() => cancel(post)}>
              {t("ui.schedule.cancel")}
            </ConfirmButton>
          </div>
        </section>
      ))}
      {writing && <ScheduleForm game={game} onClose={() => write(false)} />}
    </Pane>
  );
}

function ScheduleForm({ game, onClose }: { game: View; onClose(): void }) {
  const { send, mayPost } = useRoom();
  const [unsent, setUnsent] = useUnsent();
  const { text, where, when, time } = unsent;
  const set = (change: Partial<typeof BLANK>) => setUnsent({ ...unsent, ...change });
  const now = useServerTime(false);
  const channels = mayPost.filter((channel) => channel !== NOTES && !isPublic(game, channel));
  // A room that has closed stays chosen, so that words for a few never go to everybody by default.
  const places = new Set([...KINDS, ...channels, where]);
  async function save() {
    const kind = kindOf(where);
    const moment =
      when === "day" || when === "night" ? ({ on: when } as const) : { at: new Date(time).getTime() };
    if (!(await send({ type: "schedule-post", text, kind, channel: kind ? null : where, ...moment }))) return;
    setUnsent(BLANK);
    onClose();
  }
  const foot = (
    <Button
      look="main"
      disabled={!text.trim() || (when === "time" && !(new Date(time).getTime() > 0))}
      onClick={save}
    >
      {t("ui.schedule.save")}
    </Button>
  );
  return (
    <Sheet title={t("ui.schedule.new")} foot={foot} onClose={onClose}>
      <textarea
        rows={4}
        dir="auto"
        value={text}
        aria-label={t("ui.choice.words")}
        placeholder={t("ui.choice.words")}
        onInput={({ currentTarget }) => set({ text: currentTarget.value })}
      />
      <label class="desk-field">
        <span class="eyebrow">{t("ui.schedule.where")}</span>
        <select value={where} onChange={({ currentTarget }) => set({ where: currentTarget.value })}>
          {[...places].map((place) => (
            <option key={place} value={place}>
              {whereName(place)}
            </option>
          ))}
        </select>
      </label>
      <OptionGroup
        legend={t("ui.schedule.moment")}
        values={MOMENTS}
        chosen={when}
        label={(moment) => t(`ui.schedule.when.${moment}`)}
        onChoose={(moment) => set({ when: moment })}
      />
      {when === "time" && (
        <label class="desk-field">
          <span class="eyebrow">{t("ui.schedule.time")}</span>
          <input
            type="datetime-local"
            value={time}
            min={asLocalInput(now)}
            onInput={({ currentTarget }) => set({ time: currentTarget.value })}
          />
        </label>
      )}
    </Sheet>
  );
}
