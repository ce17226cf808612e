import tick from "icon:lucide/check";
import minus from "icon:lucide/minus";
import bin from "icon:lucide/trash-2";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { rolePower } from "../../net/cards";
import { countRoles, deckEntries, roleCard, rulebook } from "../../net/rulebook";
import { CardFace, RoleToken } from "../../parts/Card";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { askToConfirm } from "../../parts/confirm";
import { Button, IconButton } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Sheet } from "../../parts/Sheet";
import { commaList, FactText, roleName, t, Words } from "../../text/words";
import type { DeckFit, RoleCard } from "../../wire";
import { useRoom } from "../context";
import { PlanNotes } from "../PlanNotes";
import { Balance } from "./Balance";
import { deckLink, forgetDeck, ownDecks, rememberDeck, unfinishedDecks, useDeckDraft } from "./decks";

const copiesIn = (deck: string[], role: RoleCard) => deck.filter((id) => id === role.id).length;
const isFull = (deck: string[], role: RoleCard) => copiesIn(deck, role) >= (role.most ?? Infinity);

function withCopies(deck: string[], role: RoleCard, copies: number): string[] {
  return [...deck.filter((id) => id !== role.id), ...Array<string>(Math.max(0, copies)).fill(role.id)];
}

export function DeckBuilder() {
  const { room } = useRoom();
  const { deck, edit } = useDeckDraft();
  const replace = (other: string[]) => {
    rememberDeck(room);
    return edit(() => other);
  };
  return (
    <DeckSheet deck={deck} edit={edit} fit={room.deck_fit} meter={<Balance blame="deck" />}>
      {(cards) => (
        <>
          {cards(deckEntries())}
          <div class="buttons">
            <Button icon={bin} onClick={() => replace([])}>
              {t("ui.deck.clear")}
            </Button>
            <div class="deck-share" onClickCapture={() => rememberDeck(room)}>
              <CopyLink link={deckLink(room, deck)} label={t("ui.deck.share")} />
            </div>
          </div>
          <OwnDecks rules={room.rules} onChoose={replace} />
        </>
      )}
    </DeckSheet>
  );
}

interface SheetProps {
  deck: string[];
  edit(change: (deck: string[]) => string[]): unknown;
  /** The plan for the table that the deck suits, if it is the host's own. */
  fit: DeckFit | null;
  meter: ComponentChildren;
  /** Lays out the sheet. `cards` draws some roles, each of which a tap adds to the deck. */
  children(cards: (roles: RoleCard[]) => ComponentChildren): ComponentChildren;
}

export function DeckSheet({ deck, edit, fit, meter, children }: SheetProps) {
  const { closeSheet } = useRoom();
  const [touched, setTouched] = useState<string | null>(null);

  const tap = (role: RoleCard) => {
    setTouched(role.id);
    edit((cards) => withCopies(cards, role, isFull(cards, role) ? 0 : copiesIn(cards, role) + role.bundle));
  };
  const takeOut = (role: RoleCard) =>
    edit((cards) => withCopies(cards, role, copiesIn(cards, role) - role.bundle));

  const foot = (
    <>
      <p class="fine deck-power">
        {touched && roleCard(touched) ? (
          <Words of="ui.deck.power" values={{ role: touched, power: rolePower(touched) }} />
        ) : (
          t("ui.deck.how")
        )}
      </p>
      {meter}
      <div class="deck-tally">
        <Tally cards={deck.length} fit={fit} />
        <Button look="main" onClick={closeSheet}>
          {t("ui.done")}
        </Button>
      </div>
    </>
  );

  const cards = (roles: RoleCard[]) => (
    <ul class="deck-cards">
      {roles.map((role) => {
        const copies = copiesIn(deck, role);
        return (
          <li key={role.id}>
            <button type="button" data-repeats aria-pressed={copies > 0} onClick={() => tap(role)}>
              <CardFace of={role.id} />
              {copies > 0 && (
                <span class="badge">
                  {copies > 1 ? t("ui.copies", { count: copies }) : <Icon of={tick} />}
                </span>
              )}
            </button>
            {copies > 0 && role.most !== role.bundle && (
              <IconButton
                repeats
                icon={minus}
                label={t("ui.deck.take-out", { role: role.id })}
                onClick={() => takeOut(role)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );

  return (
    <Sheet wide title={t("ui.deck.build")} foot={foot} onClose={closeSheet}>
      {children(cards)}
    </Sheet>
  );
}

/** The deck is checked for the table that it suits, however many have come so far. */
function Tally({ cards, fit }: { cards: number; fit: DeckFit | null }) {
  const { room } = useRoom();
  const seated = room.members.filter(({ playing }) => playing).length;
  const players = fit?.players ?? Math.max(rulebook().guide.fewest, seated);
  const plan = fit?.plan ?? room.plan;
  const problem = fit?.plan.problems[0];
  return (
    <>
      <p class={classes("deck-count", !problem && "met")}>
        {t("ui.deck.count", { cards, needed: plan.cards_needed })}
        <small>{t("ui.deck.for", { count: players })}</small>
      </p>
      <div role="status">
        {problem ? (
          <p class="hint">
            <FactText fact={problem} table="refusals" />
          </p>
        ) : (
          <>
            {players !== seated && (
              <p class="hint">{t("ui.deck.seated", { count: seated, needed: room.plan.cards_needed })}</p>
            )}
            <PlanNotes plan={plan} />
          </>
        )}
      </div>
    </>
  );
}

function OwnDecks({ rules, onChoose }: { rules: string; onChoose(deck: string[]): void }) {
  const unfinished = unfinishedDecks.value[rules];
  const decks = ownDecks.value.filter((kept) => kept.rules === rules).map(({ deck }) => deck);
  if (unfinished) decks.push(unfinished);
  if (!decks.length) return null;
  return (
    <section class="stack">
      <h3 class="eyebrow ruled">{t("ui.deck.remembered")}</h3>
      {decks.map((deck) => (
        <div key={deck.join()} class="own-deck">
          <Button look="row" onClick={() => onChoose(deck)}>
            {deck === unfinished ? t("ui.deck.unfinished") : t("ui.deck.size", { count: deck.length })}
            <span class="unseen">{commaList(deck.map(roleName))}</span>
            {countRoles(deck).map(([{ id }]) => (
              <RoleToken key={id} of={id} />
            ))}
          </Button>
          <IconButton
            icon={bin}
            label={t("ui.deck.forget")}
            onClick={async () => (await askToConfirm({ title: t("ui.deck.forget") })) && forgetDeck(deck)}
          />
        </div>
      ))}
    </section>
  );
}
