import brain from "icon:lucide/brain";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/api";
import { SeatAvatar } from "../../parts/Avatar";
import { RoleToken } from "../../parts/Card";
import { Button, OptionGroup } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { percent } from "../../text/language";
import { FactText, placeName, roleName, t } from "../../text/words";
import type { Belief, View } from "../../wire";

const MOST_SUSPECTS = 4;

/** A button that shows what the bots believed in a finished game. It is not drawn if no bot played. */
export function Beliefs({ game, replay }: { game: View; replay: string }) {
  const [beliefs, setBeliefs] = useState<Belief[]>([]);
  const [day, setDay] = useState<number | null>(null);
  useEffect(() => {
    api.beliefs(replay).then(setBeliefs, () => setBeliefs([]));
  }, [replay]);
  const days = [...new Set(beliefs.map((belief) => belief.day))];
  if (!days.length) return null;
  return (
    <>
      <Button icon={brain} onClick={() => setDay(days[0] ?? null)}>
        {t("ui.beliefs.title")}
      </Button>
      {day !== null && (
        <Sheet wide title={t("ui.beliefs.title")} onClose={() => setDay(null)}>
          <p class="fine">{t("ui.beliefs.help")}</p>
          {days.length > 1 && (
            <OptionGroup<number>
              legend={t("ui.beliefs.when")}
              values={days}
              chosen={day}
              label={(day) => t("ui.claims.day", { day })}
              onChoose={setDay}
            />
          )}
          <ul class="beliefs">
            {beliefs
              .filter((belief) => belief.day === day)
              .map((belief) => (
                <BotBelief key={belief.seat} game={game} belief={belief} />
              ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}

function NameAndRole({ seat, role }: { seat: string; role: string }) {
  return (
    <span class="name-and-role">
      <bdi>{placeName(seat)}</bdi>
      <small>{roleName(role)}</small>
    </span>
  );
}

function BotBelief({ game, belief: { seat, facts, suspicion } }: { game: View; belief: Belief }) {
  const roleOf = (who: string) => game.ending?.verdicts[who]?.role ?? "";
  const suspects = Object.entries(suspicion)
    .filter(([, odds]) => odds > 0)
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_SUSPECTS);
  return (
    <li class="panel">
      <h3>
        <SeatAvatar game={game} seat={seat} />
        <NameAndRole seat={seat} role={roleOf(seat)} />
      </h3>
      {facts.map((fact) => (
        <p key={fact.join()} class="fine">
          <FactText fact={fact} />
        </p>
      ))}
      <ol>
        {suspects.map(([suspect, odds]) => (
          <li key={suspect} style={{ "--odds": `${odds}%` }}>
            <RoleToken of={roleOf(suspect)} />
            <NameAndRole seat={suspect} role={roleOf(suspect)} />
            <strong>{percent(odds / 100)}</strong>
          </li>
        ))}
      </ol>
    </li>
  );
}
