/** Follows a link to a post of an earlier game, whatever the room is playing now. */

import { useEffect } from "preact/hooks";
import { pace } from "../net/pace";
import { guides } from "../net/rulebook";
import { Button } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { address, go, redirect } from "../router";
import { t } from "../text/words";
import { replayPath } from "./addresses";
import { useRoom } from "./context";
import { forgetLink, gameOf, linkedPost, type PostLink, postHash } from "./postLinks";

export function EarlierPost() {
  const { room, game, isTable } = useRoom();
  const link = linkedPost(address.value.hash);
  if (!link || isTable) return null;
  const isCurrent = game && pace().forum && gameOf(link, room) === room.games;
  return isCurrent ? null : <Follow key={address.value.hash} link={link} />;
}

function Follow({ link }: { link: PostLink }) {
  const { room, game } = useRoom();
  const { pathname } = address.value;
  const number = gameOf(link, room);
  const finished = room.past_games.filter(({ rules }) =>
    guides.value.some((guide) => guide.id === rules && pace(guide).forum),
  );
  const replay = finished.find((past) => past.number === number)?.replay;
  useEffect(() => {
    if (!replay) return;
    // This makes Back lead to the room, and not to the replay again.
    forgetLink();
    go(replayPath(room, replay) + postHash(link));
  }, [replay]);
  if (replay) return null;

  const playing = game && !game.ending && pace().forum;
  const candidates = number ? [] : [...finished.map((past) => past.number), ...(playing ? [room.games] : [])];
  const stateOf = (candidate: number) => (playing && candidate === room.games ? "current" : "finished");
  return (
    <Sheet title={t("ui.earlier-post.title")} onClose={forgetLink}>
      <p>{t(candidates.length ? "ui.earlier-post.which" : "ui.earlier-post.gone")}</p>
      {candidates.map((candidate) => (
        <Button key={candidate} onClick={() => redirect(pathname + postHash(link, candidate))}>
          {t(`ui.earlier-post.${stateOf(candidate)}`, { number: candidate })}
        </Button>
      ))}
    </Sheet>
  );
}
