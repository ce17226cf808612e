/** Says what the post being written will do. The server works it out, as it will when the post is sent. */
import { useRef } from "preact/hooks";
import { isFact } from "../../net/facts";
import { classes } from "../../parts/classes";
import { ClaimOffer } from "../../room/claims/ClaimOffer";
import { usePreview } from "../../room/preview";
import { claimsOnOffer } from "../../room/prompts";
import { Words } from "../../text/words";
import type { View } from "../../wire";
import { voteHistory } from "../nights/voteHistory";
import { isPublic } from "./channels";

export function PostPreview({ game, channel, text }: { game: View; channel: string; text: string }) {
  // A post's claims stay on offer after it is sent, until the next is begun.
  const latest = useRef("");
  latest.current = text || (claimsOnOffer(game).length ? latest.current : "");
  const wanted = isPublic(game, channel) || text.includes("@");
  const watched = [voteHistory(game).length, game.clock?.earliest];
  const preview = usePreview(channel, wanted ? latest.current : "", watched);
  const shown = text ? preview : null;
  const [kind, ...values] = shown?.echo ?? [];
  const calm = shown?.echo && isFact(shown.echo, "typed-vote", "typed-unvote") && !shown.ends_day;
  return (
    <>
      <ClaimOffer game={game} claims={preview?.claims ?? []} />
      <p class={classes("post-preview fine", shown?.text !== text && "stale")} role="status">
        {kind && (
          <span class={calm ? "will-count" : "alarm"}>
            <Words of={`ui.preview.${shown?.ends_day ? "ends-day" : kind}`} values={values} />{" "}
          </span>
        )}
        {shown?.mentions.length ? <Words of="ui.preview.mentions" values={shown.mentions} /> : null}
      </p>
    </>
  );
}
