/** The 27 cards, and the public board on which they turn up. */
import weapon from "icon:game-icons/crossed-swords";
import room from "icon:game-icons/door";
import suspect from "icon:game-icons/spy";
import { mark, marks } from "../../net/marks";
import { rulebook } from "../../net/rulebook";
import { CardBack } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Disclosure } from "../../parts/Disclosure";
import { type Glyph, Icon, NamedIcon } from "../../parts/Icon";
import { longestWord } from "../../text/names";
import { nameIn, placeName, roleName, t } from "../../text/words";
import type { View } from "../../wire";
import { CardLabel } from "../nights/CardLabel";

const CATEGORY_ICONS: Record<string, Glyph> = { weapon, room, suspect };

export const categories = () => [...new Set(rulebook().guide.cards.map(({ category }) => category))];
export const cardsOf = (category: string) =>
  rulebook().guide.cards.flatMap((card) => (card.category === category ? card.id : []));

export function CategoryIcon({ of }: { of: string }) {
  const glyph = CATEGORY_ICONS[of];
  return glyph ? <Icon of={glyph} /> : null;
}

export function CardIcon({ of }: { of: string }) {
  return <NamedIcon of={rulebook().guide.cards.find(({ id }) => id === of)?.icon ?? ""} />;
}

export function ManorCard({ of, team }: { of: string; team?: string }) {
  const name = nameIn("cards", of);
  // A long name takes several lines, so it needs smaller letters than its longest word would.
  const letters = Math.max(name.length / 2, longestWord(name));
  return (
    <span class="card face manor-card" data-team={team}>
      <span class="card-art">
        <CardIcon of={of} />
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
              wolves: mark(game, "wolves-hold", category),
              others: mark(game, "others-hold", category),
            })}
          </p>
          <ul>
            {cardsOf(category).map((card) => (
              <BoardCard key={card} game={game} card={card} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function BoardCard({ game, card }: { game: View; card: string }) {
  const dealtTo = Object.entries(marks(game, "card")).find(([, held]) => held === card)?.[0];
  // A moderator knows every card, but their board shows only what is public.
  const holder = game.ending ? dealtTo : mark(game, "holder", card);
  const role = mark(game, game.ending ? "carries" : "face-up", card);
  if (!holder && !role) {
    return (
      <li>
        <CardBack>
          <CardIcon of={card} />
        </CardBack>
        <CardLabel text={nameIn("cards", card)} />
        <span class="unseen">{t("ui.cards.face-down")}</span>
      </li>
    );
  }
  const teamShown = holder && (game.ending || mark(game, "dead", holder));
  const team = teamShown ? marks(game, "team")[holder] : undefined;
  return (
    <li class={classes("turned", game.ending && !holder && "undealt")} data-team={team}>
      <ManorCard of={card} />
      {holder && <CardLabel name text={placeName(holder)} />}
      {role && <CardLabel text={roleName(role)} />}
      {team && <small class="side-taken">{nameIn("teams", team)}</small>}
      {game.ending && !holder && <small>{t("ui.cards.undealt")}</small>}
    </li>
  );
}

/** What the end shows. The table screen has room only for the envelope. */
export function Reveal({ game, onTable }: { game: View; onTable?: boolean }) {
  return (
    <>
      <Envelope game={game} />
      {!onTable && (
        <Disclosure title={t("ui.cards.every")}>
          <CardBoard game={game} />
        </Disclosure>
      )}
    </>
  );
}

/** The wolves' cards. */
function Envelope({ game }: { game: View }) {
  const cards = mark(game, "envelope");
  const holders = game.players
    .map(({ seat }) => seat)
    .filter((seat) => cards.includes(mark(game, "card", seat)));
  return (
    <section class="opened-envelope" aria-label={t("ui.cards.envelope")}>
      <ul>
        {cards.map((card, turn) => (
          <li key={card} style={{ "--turn": turn, "--lean": (turn - (cards.length - 1) / 2) / cards.length }}>
            <ManorCard of={card} team="wolves" />
          </li>
        ))}
      </ul>
      <div class="envelope">
        <p>
          <span class="eyebrow">{t("ui.cards.envelope")}</span>
          {t("ui.cards.culprits", holders)}
        </p>
      </div>
    </section>
  );
}

/** One card of each category. */
export function CardFan() {
  return (
    <div class="card-fan">
      {categories().map((category) => (
        <ManorCard key={category} of={cardsOf(category)[0] ?? ""} />
      ))}
    </div>
  );
}
