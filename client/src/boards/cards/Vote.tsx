import { RoleToken } from "../../parts/Card";
import { Button, StatusLine } from "../../parts/controls";
import { Screen } from "../../parts/Screen";
import { HoldButton, useHold } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { Claims } from "../../room/claims/Claims";
import { useDraft } from "../../room/drafts";
import { usePrompt } from "../../room/prompts";
import { FactText, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { CardTable } from "./CardTable";
import { isCramped } from "./crowd";
import { marks } from "./marks";
import { readyBadge } from "./Ready";
import { SecretInfo } from "./SecretInfo";
import { SpectatorFooter } from "./Spectator";

export function Vote({ game }: { game: View }) {
  const { claims, revealed } = marks(game);
  const { prompt, answer, act } = usePrompt(game);
  const hold = useHold();
  const cast = answer?.targets[0];
  const [picked, pick] = useDraft("vote", cast);
  const candidates = prompt?.choices[0]?.options;
  const seats = game.players.map(({ seat }) => seat);
  const next = seats[(seats.indexOf(game.seat ?? "") + 1) % seats.length] ?? "";

  const foot = (
    <div class="pair">
      <HoldButton hold={hold} what="known" />
      {cast && cast === picked ? (
        <StatusLine done>
          <Words of="ui.vote.cast" values={{ place: cast }} />
        </StatusLine>
      ) : (
        <Button look="main" disabled={!picked} onClick={() => picked && act("vote", [picked])}>
          {picked ? <Words of="ui.vote.for" values={{ place: picked }} /> : t("ui.vote.choose")}
        </Button>
      )}
    </div>
  );
  const advice = (
    <p class="fine advice">
      {game.seat ? <Words of="ui.vote.spare-yours" values={{ place: next }} /> : t("ui.vote.spare")}
    </p>
  );
  return (
    <Screen
      sky={game.phase.sky}
      title={t("ui.vote.title")}
      timer={<Timer clock={game.clock} />}
      caption={cast ? t("ui.vote.changeable") : <FactText fact={game.phase.cue} table="cues" />}
      side={
        <>
          <Claims game={game} brief={isCramped(game)} />
          {advice}
        </>
      }
      foot={game.seat ? foot : <SpectatorFooter game={game} />}
      overlay={hold.shown && <SecretInfo game={game} />}
    >
      <CardTable
        game={game}
        withoutCentre
        onPick={prompt && pick}
        tile={(place) => ({
          face: revealed[place],
          mood: place === picked && "picked",
          badge: readyBadge(game, place),
          tokens: claims[place]?.map((role) => <RoleToken key={role} of={role} />),
          disabled: !candidates?.includes(place),
        })}
      />
    </Screen>
  );
}
