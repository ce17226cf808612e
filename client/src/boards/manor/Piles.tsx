import { SeatAvatar } from "../../parts/Avatar";
import { classes } from "../../parts/classes";
import { placeName, t } from "../../text/words";
import type { View } from "../../wire";
import { Fold } from "./Pane";
import { type Count, finalCount } from "./tally";

/** Each option that has votes, with its voters. */
export function Piles({ game, count: { piles, needed } }: { game: View; count: Count }) {
  return (
    <ol>
      {piles.map(({ option, voters }) => (
        <li key={option} class={classes(voters.length >= needed && "carried")}>
          <SeatAvatar game={game} seat={option} />
          <div>
            <p class="spread">
              <bdi class="name">{placeName(option)}</bdi>
              <strong>
                {t(voters.length > needed ? "ui.vote.over" : "ui.vote.of", { count: voters.length, needed })}
              </strong>
            </p>
            <span class="pips" style={{ "--votes": voters.length, "--needed": needed }} />
            <small>{t("ui.vote.names", voters)}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** How the votes stood when a day ended. */
export function FinalCount({ game, day }: { game: View; day: number }) {
  const count = finalCount(game, day);
  if (!count?.piles.length) return null;
  return (
    <Fold title={t("ui.vote.final")}>
      <div class="tally final">
        {(count.piles[0]?.voters.length ?? 0) < count.needed && (
          <p class="fine">{t("ui.vote.no-majority")}</p>
        )}
        <Piles game={game} count={count} />
        {count.silent.length > 0 && <p class="fine">{t("ui.vote.abstained", count.silent)}</p>}
      </div>
    </Fold>
  );
}
