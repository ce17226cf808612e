import chevron from "icon:lucide/chevron-right";
import { Button, Link } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { language, locale } from "../../text/language";
import { t } from "../../text/words";
import type { PlayedGame } from "../../wire";
import { replayPath } from "../addresses";
import { useRoom } from "../context";
import { useCounted } from "./counted";

/** Every finished game, the latest first, a page at a time. */
export function History() {
  const { room, send } = useRoom();
  const read = (before: number | null) => send({ type: "read-past-games", language: language.value, before });
  const { reply, setReply, meanwhile } = useCounted(() => read(null));
  if (!reply) return meanwhile;
  const { games, more } = reply;
  if (!games.length) return <p class="caption centred">{t("ui.group.no-games")}</p>;
  async function readEarlier() {
    const page = await read(games.at(-1)?.place ?? null);
    if (page) setReply({ ...page, games: [...games, ...page.games] });
  }
  return (
    <>
      <div class="rows">
        {games.map((game) => (
          <Link aside key={game.replay} to={replayPath(room, game.replay)} class="button row">
            <PastGame game={game} />
            <Icon of={chevron} />
          </Link>
        ))}
      </div>
      {more && <Button onClick={readEarlier}>{t("ui.past.earlier")}</Button>}
    </>
  );
}

function PastGame({ game: { number, rules, at, players, teams, winners } }: { game: PlayedGame }) {
  const date = new Date(at).toLocaleDateString(locale.value, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const list = new Intl.ListFormat(locale.value);
  return (
    <span class="two-lines">
      <strong>{t("ui.past.game", { number, game: rules })}</strong>
      <small>{t("ui.group.played", { date, count: players })}</small>
      <span class="winners">
        {teams.length > 0 && <b>{list.format(teams)}: </b>}
        {winners.length
          ? list
              .formatToParts(winners)
              .map(({ type, value }) => (type === "element" ? <bdi key={value}>{value}</bdi> : value))
          : t("ui.group.nobody-won")}
      </span>
    </span>
  );
}
