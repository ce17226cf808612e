import warning from "icon:lucide/triangle-alert";
import { useEffect, useState } from "preact/hooks";
import { api, isRefusal } from "../../net/api";
import { rulebook } from "../../net/rulebook";
import { Icon } from "../../parts/Icon";
import { percent } from "../../text/language";
import { commaList, nameIn, t } from "../../text/words";
import type { Reading } from "../../wire";
import { useRoom } from "../context";

/** In milliseconds: how long a set-up must be unchanged before it is tried, and the wait after a refusal. */
const SETTLED = 700;
const BUSY = 4_000;
const FEWEST_GAMES = 15;
const FAIR = { least: 0.3, most: 0.65 };

/** Polls the balance meter. Each request plays more games, so they are sent one at a time. */
function useReading(): Reading | "waiting" | "unplayable" {
  const { room } = useRoom();
  const { fewest } = rulebook().guide;
  const seated = room.members.filter(({ playing }) => playing).length;
  const players = room.deck_fit?.players ?? Math.max(fewest, seated);
  const setUp = JSON.stringify([room.rules, room.options, players]);
  const [latest, setLatest] = useState<{ setUp: string; reading: Reading | "unplayable" } | null>(null);
  const plan = room.deck_fit?.plan ?? (players === seated ? room.plan : null);
  const unplayable = Boolean(plan?.problems.length);

  useEffect(() => {
    if (unplayable) return;
    let wanted = true;
    let timer = setTimeout(read, SETTLED);
    async function read() {
      try {
        const reading = await api.balance(room.id, players);
        if (!wanted) return;
        if (reading.final || reading.balance.games >= FEWEST_GAMES) setLatest({ setUp, reading });
        if (!reading.final) timer = setTimeout(read, SETTLED);
      } catch (error) {
        if (!wanted) return;
        if (isRefusal(error, "too-fast", "unreachable")) timer = setTimeout(read, BUSY);
        else setLatest({ setUp, reading: "unplayable" });
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [setUp, unplayable]);
  if (unplayable) return "unplayable";
  return latest?.setUp === setUp ? latest.reading : "waiting";
}

/** The teams that compete to win, without the side teams, in the order of their roles. */
function mainTeams(wins: Reading["balance"]["wins"]): string[] {
  const { roles, side_teams } = rulebook().guide;
  const teams = new Set([...roles.map(({ team }) => team), ...Object.keys(wins)]);
  return [...teams].filter((team) => team in wins && !side_teams.includes(team));
}

/** The team that a set-up favours too much, if any. Until all games are in, it goes by the intervals. */
function favoured({ balance: { wins, intervals }, final }: Reading): string | undefined {
  const [first = "", second = ""] = mainTeams(wins).sort(
    (one, other) => (wins[other] ?? 0) - (wins[one] ?? 0),
  );
  const lead = (final ? wins[first] : intervals[first]?.[0]) ?? 0;
  const runnerUp = (final ? wins[second] : intervals[second]?.[1]) ?? 0;
  return lead > FAIR.most || runnerUp < FAIR.least ? first : undefined;
}

/** The confidence interval of a team's share of the wins. */
function Interval({ of }: { of?: readonly [number, number] }) {
  return of ? (
    <small>
      ({Math.round(of[0] * 100)}–{percent(of[1])})
    </small>
  ) : null;
}

/** Shows how often each team wins when bots play this set-up. `blame` is what the host could change. */
export function Balance({ blame }: { blame: "deck" | "size" }) {
  const reading = useReading();
  if (typeof reading === "string") {
    return (
      <section class="balance" aria-label={t("ui.balance.title")}>
        <div class={`balance-bar ${reading}`} />
        <p>{t(`ui.balance.${reading}`)}</p>
      </section>
    );
  }
  const { wins, games, intervals } = reading.balance;
  const team = favoured(reading);
  const beside = rulebook().guide.side_teams.flatMap((id) =>
    id in wins ? `${nameIn("teams", id)} ${percent(wins[id] ?? 0)}` : [],
  );
  return (
    <section class="balance" aria-label={t("ui.balance.title")}>
      <div class="balance-bar">
        {mainTeams(wins).map((id) => (
          <span key={id} data-team={id} style={{ flexGrow: (wins[id] ?? 0) * 100 }} />
        ))}
      </div>
      <ul>
        {mainTeams(wins).map((id) => (
          <li key={id} data-team={id}>
            {nameIn("teams", id)} <strong>{percent(wins[id] ?? 0)}</strong> <Interval of={intervals[id]} />
          </li>
        ))}
      </ul>
      {beside.length > 0 && <p>{t("ui.balance.beside", { shares: commaList(beside) })}</p>}
      <p>{t("ui.balance.source", { count: games, players: reading.players })}</p>
      <p class="lopsided" role="status">
        {team && <Icon of={warning} />}
        {team && t(`ui.balance.lopsided-${blame}`, { team })}
      </p>
    </section>
  );
}
