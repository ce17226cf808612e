import { useState } from "preact/hooks";
import { countRoles } from "../../book";
import { Token } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { Screen } from "../../parts/Screen";
import { Sheet } from "../../parts/Sheet";
import { HoldButton, useHold } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { CallPhase } from "../../room/HostTools";
import { roleName, Say, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { usePrompt } from "../prompts";
import { Dossier } from "./Dossier";
import { Felt } from "./Felt";
import { marks } from "./marks";
import { Onlooker } from "./Onlooker";
import { readyBadge } from "./Ready";
import { type Stock, Tray } from "./Tray";

export function Talk({ game }: { game: View }) {
  const { deck, claims, revealed } = marks(game);
  const { prompt, answer, act } = usePrompt(game);
  const hold = useHold();
  const [inHand, setInHand] = useState<string | null>(null);
  const [inspected, inspect] = useState<string | null>(null);

  const placed = Object.values(claims).flat();
  const stock = countRoles(deck).map(
    ([{ id }, copies]): Stock => ({ role: id, copies, claimed: placed.filter((role) => role === id).length }),
  );
  const disputed = stock.filter(({ copies, claimed }) => claimed > copies).map(({ role }) => role);
  const carries = (place: string, role: string) => Boolean(claims[place]?.includes(role));
  const toggle = (role: string, place: string) =>
    act(carries(place, role) ? "unclaim" : "claim", [role, place]);
  const tapPlace = (place: string) => {
    if (inHand) toggle(inHand, place);
    else inspect(place);
    setInHand(null);
  };

  const tokensOn = (place: string) =>
    claims[place]?.map((role) => (
      <span key={role} class={classes("claim", disputed.includes(role) && "disputed")}>
        <Token of={role} />
        <span class="unseen">{t("ui.talk.claimed", { role })}</span>
      </span>
    ));

  const side = (
    <>
      <p class={classes("fine tray-hint", !inHand && disputed.length > 0 && "alarm")} role="status">
        {inHand ? (
          <Words of="ui.talk.drop" values={{ role: inHand }} />
        ) : disputed.length ? (
          <Words of="ui.talk.disputed" values={disputed} />
        ) : (
          t(prompt ? "ui.talk.how" : "ui.talk.in-play")
        )}
      </p>
      <Tray
        stock={stock}
        chosen={(role) => role === inHand}
        onTap={prompt && ((role) => setInHand(role === inHand ? null : role))}
        onDrop={prompt && ((role, place) => act("claim", [role, place]))}
      />
    </>
  );
  const foot = (
    <>
      {answer && <CallPhase game={game} />}
      <div class="pair">
        <HoldButton hold={hold} what={t("ui.talk.secret")} />
        <Button look={answer ? "plain" : "main"} onClick={() => act(answer ? "stay" : "skip")}>
          {t(answer ? "ui.talk.stay" : "ui.talk.skip")}
        </Button>
      </div>
    </>
  );
  const caption = answer ? (
    t("ui.talk.asked", { asked: Object.keys(marks(game).ready).length, players: game.players.length })
  ) : (
    <Say fact={game.phase.cue} table="cues" />
  );

  return (
    <Screen
      sky={game.phase.sky}
      title={t("ui.talk.title")}
      timer={<Timer clock={game.clock} />}
      caption={caption}
      side={side}
      foot={game.seat ? foot : <Onlooker game={game} />}
      overlay={hold.shown && <Dossier game={game} />}
    >
      <Felt
        game={game}
        onPick={prompt && tapPlace}
        tile={(place) => ({ face: revealed[place], badge: readyBadge(game, place), tokens: tokensOn(place) })}
      />
      {inspected && (
        <Sheet
          title={<Words of="ui.talk.claims-on" values={{ place: inspected }} />}
          onClose={() => inspect(null)}
        >
          <p class="fine">
            {revealed[inspected]
              ? t("ui.talk.face-up", { role: roleName(revealed[inspected]) })
              : t("ui.talk.claims-help")}
          </p>
          <Tray
            stock={stock}
            chosen={(role) => carries(inspected, role)}
            onTap={(role) => toggle(role, inspected)}
          />
        </Sheet>
      )}
    </Screen>
  );
}
