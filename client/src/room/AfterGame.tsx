import { pace } from "../net/pace";
import { SmallFace } from "../parts/Avatar";
import { CopyLink } from "../parts/CopyLink";
import { classes } from "../parts/classes";
import { Button, ConfirmButton, StatusLine } from "../parts/controls";
import { t, Words } from "../text/words";
import { publicOrigin } from "./addresses";
import { useRoom } from "./context";
import { MoveOnButton } from "./MovedOn";
import { StartProblem } from "./PlanNotes";

/** The controls at the bottom of a finished game. */
export function PlayAgain() {
  const { room, me, isHost, hostName, movedOn, send, startGame } = useRoom();
  if (movedOn) return <MoveOnButton look="main" />;
  if (!isHost) {
    return (
      <StatusLine>
        <Words of={me?.waiting ? "ui.again.no-seat" : "ui.again.waiting"} values={{ name: hostName }} />
      </StatusLine>
    );
  }
  const NextButton = pace().forum ? ConfirmButton : Button;
  const warning = t("ui.again.by-post");
  const toLobby = () => send({ type: "to-lobby" });
  const cannotStart = room.plan.problems.length > 0;
  const waiting = room.members.filter((member) => member.waiting).length;
  return (
    <>
      {cannotStart ? (
        <StartProblem />
      ) : (
        waiting > 0 && <p class="hint">{t("ui.again.left-out", { count: waiting })}</p>
      )}
      <div class="buttons">
        <NextButton warning={warning} look={cannotStart ? "main" : "plain"} onClick={toLobby}>
          {t(cannotStart ? "ui.moved-on.go.lobby" : "ui.again.lobby")}
        </NextButton>
        {!cannotStart && (
          <NextButton warning={warning} look="main" onClick={startGame}>
            {t("ui.again.play")}
          </NextButton>
        )}
      </div>
    </>
  );
}

export function ShareReplay() {
  const { room, isTable } = useRoom();
  if (isTable || !room.replay) return null;
  return <CopyLink link={`${publicOrigin(room)}/replay/${room.replay}`} label={t("ui.again.share")} />;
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
          .map(({ id, name, face, wins, games }) => (
            <li key={id} class={classes("panel", !wins && "winless")}>
              <bdi>
                <SmallFace of={face} />
                {name}
              </bdi>
              <strong>{t("ui.score.out-of", { wins, games })}</strong>
            </li>
          ))}
      </ol>
    </section>
  );
}
