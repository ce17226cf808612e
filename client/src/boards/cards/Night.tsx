import { useState } from "preact/hooks";
import { Button, Receipt } from "../../parts/controls";
import { Screen } from "../../parts/Screen";
import { HoldButton, useHold } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { clearToast, toast } from "../../parts/Toast";
import { Say, t } from "../../text/words";
import type { View } from "../../wire";
import { fits, usePrompt } from "../prompts";
import { Dossier } from "./Dossier";
import { Felt } from "./Felt";
import { Onlooker, useDeckOnShow } from "./Onlooker";

const MOST_PICKS = 2;

/** One round. Outside the held panel nothing depends on the player's task, so that no phone has a tell. */
export function Night({ game }: { game: View }) {
  const { prompt, answer, act } = usePrompt(game);
  const [picks, setPicks] = useState<string[]>([]);
  const hold = useHold();
  const deckOnShow = useDeckOnShow(game);
  const { step, steps, cue, sky } = game.phase;
  const picking = prompt && !answer;

  const pick = (place: string) =>
    setPicks((old) =>
      old.includes(place) ? old.filter((other) => other !== place) : [...old, place].slice(-MOST_PICKS),
    );
  const confirm = () => {
    const choice = prompt?.choices.find((offered) => fits(offered, picks));
    if (!choice) return toast(t("refusals.illegal-pick"));
    clearToast();
    return act(choice.action, picks);
  };

  const foot = (
    <div class="pair">
      <HoldButton hold={hold} what="task" />
      {picking ? (
        <Button look="main" disabled={!picks.length} onClick={confirm}>
          {t("ui.night.confirm")}
        </Button>
      ) : (
        <Receipt done>{t("ui.night.confirmed")}</Receipt>
      )}
    </div>
  );
  return (
    <Screen
      sky={sky}
      title={t("ui.night.title", { step, count: steps })}
      timer={<Timer clock={game.clock} />}
      caption={<Say fact={cue} table="cues" />}
      side={deckOnShow}
      foot={game.seat ? foot : <Onlooker game={game} />}
      overlay={hold.shown && <Dossier game={game} task={prompt?.task} />}
    >
      <Felt
        game={game}
        onPick={picking ? pick : undefined}
        tile={(place) => {
          // A confirmed pick leaves the screen, since the phone may now be put down.
          const order = picking ? picks.indexOf(place) + 1 : 0;
          return order ? { mood: "picked", badge: order } : { mood: Boolean(answer) && "dim" };
        }}
      />
    </Screen>
  );
}
