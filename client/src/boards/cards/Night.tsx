import { Button, StatusLine } from "../../parts/controls";
import { Screen } from "../../parts/Screen";
import { HoldButton, useHold } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { useDraft } from "../../room/drafts";
import { usePrompt } from "../../room/prompts";
import { useSecretMove } from "../../room/secretMove";
import { FactText, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { CardTable } from "./CardTable";
import { choiceFor, misfit, withTap } from "./picks";
import { SecretInfo } from "./SecretInfo";
import { SpectatorFooter, useDeckPreview } from "./Spectator";

interface Taps {
  picks: string[];
  confirmed: boolean;
}

const NO_TAPS: Taps = { picks: [], confirmed: false };

/**
 * One round. Outside the held panel the screen follows from the player's taps alone, and never from their task
 * or from what the server made of their pick, so that no phone has a tell.
 */
export function Night({ game }: { game: View }) {
  const { prompt, answer } = usePrompt(game);
  const [taps, setTaps] = useDraft(`night-${game.phase.serial}`, NO_TAPS);
  const move = useSecretMove(game);
  const undo = useSecretMove(game);
  const hold = useHold();
  const deckOnShow = useDeckPreview(game);
  const { step, steps, cue, sky } = game.phase;
  const { picks, confirmed } = taps;

  const pick = (place: string) => {
    if (move.status === "sending") return;
    setTaps({ picks: withTap(confirmed ? [] : picks, place), confirmed: false });
  };
  const confirm = async () => {
    const choice = choiceFor(prompt?.choices ?? [], picks);
    // Not awaited, so that changing a pick takes no longer than making one.
    if (choice && answer) undo.send(["unpick", []]);
    await move.send(choice ? [choice.action, picks] : null);
    setTaps({ picks, confirmed: true });
  };

  const foot = (
    <div class="pair">
      <HoldButton hold={hold} what="task" />
      {confirmed ? (
        <StatusLine>{t("ui.night.confirmed")}</StatusLine>
      ) : (
        <Button look="main" disabled={!picks.length} onClick={confirm}>
          {t("ui.night.confirm")}
        </Button>
      )}
    </div>
  );
  const panel = (
    <SecretInfo game={game} task={prompt?.task}>
      <Outlook game={game} taps={taps} />
      {move.problem && <FactText fact={move.problem} table="refusals" />}
    </SecretInfo>
  );
  return (
    <Screen
      sky={sky}
      class="picking"
      title={t("ui.night.title", { step, count: steps })}
      timer={<Timer clock={game.clock} />}
      caption={confirmed ? t("ui.night.changeable") : <FactText fact={cue} table="cues" />}
      side={deckOnShow}
      foot={game.seat ? foot : <SpectatorFooter game={game} />}
      overlay={hold.shown && panel}
    >
      <CardTable
        game={game}
        onPick={prompt && pick}
        tile={(place) => {
          // A confirmed pick leaves the screen, since the phone may now be put down.
          const order = confirmed ? 0 : picks.indexOf(place) + 1;
          return order ? { mood: "picked", badge: order } : { mood: confirmed && "dim" };
        }}
      />
    </Screen>
  );
}

/** What the present pick will do or why it doesn't fit, and which pick the server has. */
function Outlook({ game, taps: { picks, confirmed } }: { game: View; taps: Taps }) {
  const { prompt, answer } = usePrompt(game);
  const choices = prompt?.choices ?? [];
  const choice = choiceFor(choices, picks);
  const standing = answer && <Words of={`ui.night.will.${answer.action}`} values={answer.targets} />;

  if (picks.length && !choice) {
    const [reason, ...places] = misfit(choices, picks);
    const advice = confirmed ? "ui.night.again" : reason !== "too-few" && "ui.night.mend";
    return (
      <p class="outlook">
        <Words of={`ui.night.misfit.${reason}`} values={places} />{" "}
        {standing ? (
          <>
            {t("ui.night.earlier")} {standing}
          </>
        ) : (
          confirmed && t("ui.night.not-in")
        )}{" "}
        {advice && t(advice)}
      </p>
    );
  }
  if (choice && !confirmed) {
    return (
      <p class="outlook">
        {t("ui.night.unconfirmed")} <Words of={`ui.night.will.${choice.action}`} values={picks} />
      </p>
    );
  }
  if (!standing && !confirmed) return null;
  return (
    <p class="outlook">
      {t(standing ? "ui.night.stands" : "ui.night.not-in")} {standing ?? t("ui.night.again")}
    </p>
  );
}
