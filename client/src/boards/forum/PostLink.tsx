/** A post in brief, which leads to the post itself. */
import { classes } from "../../parts/classes";
import { channelName } from "../../room/channels";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { t } from "../../text/words";
import type { Post, View } from "../../wire";
import { NOTES } from "../nights/seats";
import { catchUpOpen } from "./catchUp";
import { isPublic, requestedChannel, requestedPost } from "./channels";
import { useForum } from "./context";
import type { Place } from "./navigation";
import { excerpt } from "./quotation";
import { formatTime } from "./time";

/** Closes the catch-up screen, and opens a thread in whichever tab it belongs to. */
export function useGoTo(game: View): (place: Place) => void {
  const { openTab, openThread } = useForum();
  const [, setRolePage] = useDraft("role-page", "summary");
  return ({ channel, number }) => {
    catchUpOpen.value = false;
    if (isPublic(game, channel)) return openThread({ channel, number });
    requestedPost.value = { channel, number };
    if (channel === NOTES) setRolePage(NOTES);
    else requestedChannel.value = channel;
    openTab(channel === NOTES ? "role" : "private");
  };
}

/** With a `reason`, it also says whether the post has been read. */
export function PostLink({ game, post, reason }: { game: View; post: Post; reason?: string }) {
  const { threads } = useRoom();
  const goTo = useGoTo(game);
  const read = threads.isRead(post);
  const { name, number, channel, at, hidden, html } = post;
  return (
    <button
      type="button"
      class={classes("post-link", reason && !read && "unread")}
      onClick={() => goTo(post)}
    >
      <span class="spread">
        <bdi class="name">{name}</bdi>
        {reason && <small class="state">{t(read ? "ui.catch-up.read" : "ui.catch-up.not-read")}</small>}
      </span>
      <small>
        {[reason, `${channelName(channel)} #${number}`, formatTime(at)].filter(Boolean).join(" · ")}
      </small>
      <bdi class="excerpt">{hidden ? t("ui.post.hidden", { number, name }) : excerpt(html)}</bdi>
    </button>
  );
}
