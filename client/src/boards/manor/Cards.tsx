/** The 27 cards, and the public board on which they turn up. */
import weapon from "icon:game-icons/crossed-swords";
import room from "icon:game-icons/door";
import suspect from "icon:game-icons/spy";
import { rulebook } from "../../net/rulebook";
import { CardBack } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { type Glyph, Icon } from "../../parts/Icon";
import { longestWord } from "../../text/names";
import { nameIn, placeName, roleName, t } from "../../text/words";
import type { View } from "../../wire";
import { CardLabel } from "../nights/CardLabel";
import { listed, marked } from "../nights/seats";

const CATEGORY_ICONS: Record<string, Glyph> = { weapon, room, suspect };

export const categories = () => [...new Set(rulebook().guide.cards.map(({ category }) => category))];
export const cardsOf = (category: string) =>
  rulebook().guide.cards.flatMap((card) => (card.category === category ? card.id : []));

export function CategoryIcon({ of }: { of: string }) {
  const glyph = CATEGORY_ICONS[of];
  return glyph ? <Icon of={glyph} /> : null;
}

export function ClueIcon({ of }: { of: string }) {
  const { guide, glyphs } = rulebook();
  const glyph = glyphs[guide.cards.find(({ id }) => id === of)?.icon ?? ""];
  return glyph ? <Icon of={glyph} /> : null;
}

export function ClueFace({ of, team }: { of: string; team?: string }) {
  const name = nameIn("cards", of);
  // A long name takes several lines, so it needs smaller letters than its longest word would.
  const letters = Math.max(name.length / 2, longestWord(name));
  return (
    <span class="card face clue" data-team={team}>
      <span class="card-art">
        <ClueIcon of={of} />
      </span>
      <span class="card-name" style={{ "--letters": letters }}>
        {name}
      </span>
    </span>
  );
}

export function CardBoard({ game }: { game: View }) {
  return (
    <div class="card-board">
      {categories().map((category) => (
        <section key={category}>
          <h2 class="eyebrow ruled">
            <bdi>{nameIn("categories", category)}</bdi>
          </h2>
          <p class="fine">
            {t("ui.cards.held", {
              wolves: marked<number>(game, "wolves-hold")[category] ?? 0,
              others: marked<number>(game, "others-hold")[category] ?? 0,
            })}
          </p>
          <ul>
            {cardsOf(category).map((card) => (
              <Slot key={card} game={game} card={card} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function Slot({ game, card }: { game: View; card: string }) {
  const dealtTo = Object.entries(marked(game, "card")).find(([, held]) => held === card)?.[0];
  // A moderator knows every card, but their board is the public one.
  const holder = game.ending ? dealtTo : marked(game, "holder")[card];
  const role = marked(game, game.ending ? "carries" : "face-up")[card];
  if (!holder && !role) {
    return (
      <li>
        <CardBack>
          <ClueIcon of={card} />
        </CardBack>
        <CardLabel text={nameIn("cards", card)} />
        <span class="unseen">{t("ui.cards.face-down")}</span>
      </li>
    );
  }
  const teamShown = holder && (game.ending || marked(game, "dead")[holder]);
  const team = teamShown ? marked(game, "team")[holder] : undefined;
  return (
    <li class={classes("turned", game.ending && !holder && "undealt")} data-team={team}>
      <ClueFace of={card} />
      {holder && <CardLabel name text={placeName(holder)} />}
      {role && <CardLabel text={roleName(role)} />}
      {team && <small class="side-taken">{nameIn("teams", team)}</small>}
      {game.ending && !holder && <small>{t("ui.cards.undealt")}</small>}
    </li>
  );
}

/** The wolves' cards, drawn out at the end. */
export function Envelope({ game }: { game: View }) {
  const cards = listed(game, "envelope");
  const holders = game.players.filter(({ seat }) => cards.includes(marked(game, "card")[seat] ?? ""));
  return (
    <section class="opened-envelope" aria-label={t("ui.cards.envelope")}>
      <ul>
        {cards.map((card, turn) => (
          <li key={card} style={{ "--turn": turn, "--lean": (turn - (cards.length - 1) / 2) / cards.length }}>
            <ClueFace of={card} team="wolves" />
          </li>
        ))}
      </ul>
      <div class="envelope">
        <p>
          <span class="eyebrow">{t("ui.cards.envelope")}</span>
          {t(
            "ui.cards.culprits",
            holders.map(({ seat }) => seat),
          )}
        </p>
      </div>
    </section>
  );
}
