/** What a player is told when somebody else has played their seat. */
import { Button } from "../../parts/controls";
import { t, Words } from "../../text/words";
import { useRoom } from "../context";
import { useDraft } from "../drafts";

/** Tells a player that a substitute has had their seat, even if it was given back while they were away. */
export function ReplacedBanner() {
  const { game, me } = useRoom();
  const [noted, setNoted] = useDraft("replaced", 0);
  const losses = game?.handovers.filter(({ seat, leaver }) => seat === me?.seen && leaver === me.name) ?? [];
  const latest = losses.at(-1);
  if (!latest || noted >= losses.length || game?.ending) return null;
  return (
    <p class="banner" role="status">
      <span>
        <Words
          of={me?.seat ? "ui.devices.borrowed" : "ui.devices.replaced"}
          values={{ name: latest.substitute }}
        />
      </span>
      <Button onClick={() => setNoted(losses.length)}>{t("ui.request.noted")}</Button>
    </p>
  );
}

/** Lets a player who has come back take their seat from the bot that stood in. */
export function StandInBanner() {
  const { room, me, send } = useRoom();
  const seat = me?.seat;
  if (!seat || !room.stand_ins.includes(seat)) return null;
  return (
    <p class="banner" role="status">
      {t("ui.seat.stood-in")}
      <Button onClick={() => send({ type: "set-stand-in", seat, stand_in: false })}>
        {t("ui.seat.take-back")}
      </Button>
    </p>
  );
}
