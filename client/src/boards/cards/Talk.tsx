import { useState } from "preact/hooks";
import { countRoles } from "../../net/rulebook";
import { RoleToken } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { Screen } from "../../parts/Screen";
import { Sheet } from "../../parts/Sheet";
import { HoldButton, useHold } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { AboutPlayer } from "../../room/claims/ClaimForm";
import { ClaimList, ClaimText } from "../../room/claims/ClaimList";
import { Claims } from "../../room/claims/Claims";
import { claimsIn } from "../../room/claims/journal";
import { useRoom } from "../../room/context";
import { EndPhaseButton } from "../../room/HostTools";
import { usePrompt } from "../../room/prompts";
import { SeatStatusBadge } from "../../room/seatStatus";
import { formatFact, roleName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { CardTable } from "./CardTable";
import { isCramped } from "./crowd";
import { marks } from "./marks";
import { readiness, readyBadge } from "./Ready";
import { SecretInfo } from "./SecretInfo";
import { SpectatorFooter } from "./Spectator";
import { type Stock, Tray } from "./Tray";

export function Talk({ game }: { game: View }) {
  const { cards, claims, revealed } = marks(game);
  const { prompt, answer, act } = usePrompt(game);
  const { isTable, room, you } = useRoom();
  const hold = useHold();
  const [inHand, setInHand] = useState<string | null>(null);
  const [inspected, inspect] = useState<string | null>(null);

  const { ready, awaited } = readiness(game);
  const said = claimsIn(game);
  const latest = said.at(-1);
  const story = said.filter(({ speaker }) => speaker === inspected);
  const placed = Object.values(claims).flat();
  const stock = countRoles(cards).map(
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
        <RoleToken of={role} />
        <span class="unseen">{t("ui.talk.claimed", { role })}</span>
      </span>
    ));

  // A phone gives the narrator's line up to the first claim, unless it is the one that speaks.
  const cue = formatFact(game.phase.cue, "cues");
  const captioned = isTable || room.narrator === you;
  const side = (
    <>
      <Claims game={game} brief={isCramped(game)} opening={captioned ? undefined : cue} />
      <p
        class={classes("fine tray-hint", !inHand && !answer && disputed.length > 0 && "alarm")}
        role="status"
      >
        {inHand ? (
          <Words of="ui.talk.drop" values={{ role: inHand }} />
        ) : answer ? (
          t("ui.talk.asked", { asked: ready.length, players: ready.length + awaited.length })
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
      {answer && <EndPhaseButton game={game} />}
      <div class="pair">
        <HoldButton hold={hold} what="known" />
        <Button look={answer ? "plain" : "main"} onClick={() => act(answer ? "stay" : "skip")}>
          {t(answer ? "ui.talk.stay" : "ui.talk.skip")}
        </Button>
      </div>
    </>
  );

  return (
    <Screen
      sky={game.phase.sky}
      title={t("ui.talk.title")}
      timer={<Timer clock={game.clock} />}
      caption={captioned && cue}
      side={side}
      foot={game.seat ? foot : <SpectatorFooter game={game} />}
      overlay={hold.shown && <SecretInfo game={game} />}
    >
      <CardTable
        game={game}
        onPick={prompt && tapPlace}
        arrows={latest?.targets.map((to) => ({ from: latest.speaker, to }))}
        tile={(place) => ({
          face: revealed[place],
          mood: place === latest?.speaker && "lit",
          badge: readyBadge(game, place),
          tokens: tokensOn(place),
          speech: place === latest?.speaker && <ClaimText key={latest.number} claim={latest} />,
        })}
      />
      {inspected && (
        <Sheet
          title={<Words of="ui.talk.claims-on" values={{ place: inspected }} />}
          onClose={() => inspect(null)}
        >
          <SeatStatusBadge game={game} seat={inspected} spelt />
          {story.length > 0 && <ClaimList game={game} claims={story} />}
          <AboutPlayer game={game} seat={inspected} onSaid={() => inspect(null)} />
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
