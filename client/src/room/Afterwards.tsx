import { CopyLink } from "../parts/CopyLink";
import { classes } from "../parts/classes";
import { Button, Receipt } from "../parts/controls";
import { t, Words } from "../text/words";
import { useRoom } from "./context";

/** For the foot of a finished game. */
export function PlayAgain() {
  const { room, isHost, hostName, send } = useRoom();
  if (!isHost) {
    return (
      <Receipt>
        <Words of="ui.again.waiting" values={{ name: hostName }} />
      </Receipt>
    );
  }
  return (
    <div class="buttons">
      <Button onClick={() => send({ type: "to-lobby" })}>{t("ui.again.lobby")}</Button>
      <Button look="main" onClick={() => send({ type: "start", after: room.games })}>
        {t("ui.again.play")}
      </Button>
    </div>
  );
}

export function ShareReplay() {
  const { room, isTable } = useRoom();
  if (isTable || !room.replay) return null;
  return <CopyLink link={`${new URL(room.link).origin}/replay/${room.replay}`} label={t("ui.again.share")} />;
}

/** The running score, best first. */
export function Scores() {
  const members = useRoom().room.members.filter(({ games }) => games > 0);
  return (
    <section class="stack">
      <h2 class="eyebrow ruled">{t("ui.score.title")}</h2>
      <ol class="scores">
        {members
          .sort((one, other) => other.wins - one.wins)
          .map(({ id, name, wins, games }) => (
            <li key={id} class={classes(!wins && "winless")}>
              <bdi>{name}</bdi>
              <strong>{t("ui.score.out-of", { wins, games })}</strong>
            </li>
          ))}
      </ol>
    </section>
  );
}
