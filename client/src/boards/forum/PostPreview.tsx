/** Says what the post being written will do. The server works it out, as it will when the post is sent. */
import { useEffect, useState } from "preact/hooks";
import { isFact } from "../../net/facts";
import { classes } from "../../parts/classes";
import { useRoom } from "../../room/context";
import { Words } from "../../text/words";
import type { Preview, View } from "../../wire";
import { voteHistory } from "../nights/seats";
import { isPublic } from "./channels";

/** In milliseconds: the pause in typing before the server is asked, and the wait if it was asked too often. */
const PAUSE = 400;
const RETRY = 1_200;

export function PostPreview({ game, channel, text }: { game: View; channel: string; text: string }) {
  const { send, connected } = useRoom();
  const [shown, setShown] = useState<(Preview & { text: string }) | null>(null);
  const wanted = connected && Boolean(text.trim()) && (isPublic(game, channel) || text.includes("@"));
  useEffect(() => {
    if (!wanted) return setShown(null);
    let current = true;
    async function ask() {
      const preview = await send({ type: "preview-post", channel, text }, ([reason]) => {
        if (current && reason === "too-fast") timer = setTimeout(ask, RETRY);
      });
      if (current) setShown(preview && { ...preview, text });
    }
    let timer = setTimeout(ask, PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text, channel, wanted, voteHistory(game).length, game.clock?.earliest]);

  const [kind, ...values] = shown?.echo ?? [];
  const calm = shown?.echo && isFact(shown.echo, "typed-vote", "typed-unvote") && !shown.ends_day;
  return (
    <p class={classes("post-preview fine", shown?.text !== text && "stale")} role="status">
      {kind && (
        <span class={calm ? "will-count" : "alarm"}>
          <Words of={`ui.preview.${shown?.ends_day ? "ends-day" : kind}`} values={values} />{" "}
        </span>
      )}
      {shown?.mentions.length ? <Words of="ui.preview.mentions" values={shown.mentions} /> : null}
    </p>
  );
}
