import "./DeckBuilder.css";
import tick from "icon:lucide/check";
import minus from "icon:lucide/minus";
import bin from "icon:lucide/trash-2";
import { useState } from "preact/hooks";
import { countRoles, deckEntries } from "../book";
import { CardFace, Token } from "../parts/Card";
import { CopyLink } from "../parts/CopyLink";
import { classes } from "../parts/classes";
import { Button, IconButton } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Sheet } from "../parts/Sheet";
import { roleName, Say, t, Words } from "../text/words";
import type { RoleCard } from "../wire";
import { Balance } from "./Balance";
import { useRoom } from "./context";
import { deckLink, forgetDeck, ownDecks, rememberDeck, useDeckDraft } from "./decks";
import { PlanRemarks } from "./Setup";

const copiesIn = (deck: string[], role: RoleCard) => deck.filter((id) => id === role.id).length;
const isFull = (deck: string[], role: RoleCard) => copiesIn(deck, role) >= (role.most ?? Infinity);

function withCopies(deck: string[], role: RoleCard, copies: number): string[] {
  return [...deck.filter((id) => id !== role.id), ...Array<string>(Math.max(0, copies)).fill(role.id)];
}

export function DeckBuilder() {
  const { room, closeSheet } = useRoom();
  const { deck, edit } = useDeckDraft();
  const [touched, setTouched] = useState<string | null>(null);
  const { plan } = room;
  const [problem] = plan.problems;

  const tap = (role: RoleCard) => {
    setTouched(role.id);
    edit((cards) => withCopies(cards, role, isFull(cards, role) ? 0 : copiesIn(cards, role) + role.bundle));
  };
  const takeOut = (role: RoleCard) =>
    edit((cards) => withCopies(cards, role, copiesIn(cards, role) - role.bundle));
  const close = () => {
    if (room.options.deck && deck.length) rememberDeck(room.rules, deck);
    closeSheet();
  };

  const foot = (
    <>
      <p class="fine deck-power">
        {touched ? (
          <Words of="ui.deck.power" values={{ role: touched, power: t(`roles.${touched}.power`) }} />
        ) : (
          t("ui.deck.how")
        )}
      </p>
      <Balance blame="deck" />
      <div class="deck-tally">
        <p class={classes("deck-count", deck.length === plan.cards_needed && "met")}>
          {t("ui.deck.count", { cards: deck.length, needed: plan.cards_needed })}
        </p>
        <div role="status">
          {problem ? (
            <p class="hint">
              <Say fact={problem} table="refusals" />
            </p>
          ) : (
            <PlanRemarks plan={plan} />
          )}
        </div>
        <Button look="main" onClick={close}>
          {t("ui.done")}
        </Button>
      </div>
    </>
  );

  return (
    <Sheet wide title={t("ui.deck.build")} foot={foot} onClose={close}>
      <ul class="deck-cards">
        {deckEntries().map((role) => {
          const copies = copiesIn(deck, role);
          return (
            <li key={role.id}>
              <button type="button" aria-pressed={copies > 0} onClick={() => tap(role)}>
                <CardFace of={role.id} />
                {copies > 0 && (
                  <span class="badge">
                    {copies > 1 ? t("ui.copies", { count: copies }) : <Icon of={tick} />}
                  </span>
                )}
              </button>
              {copies > 0 && role.most !== role.bundle && (
                <IconButton
                  icon={minus}
                  label={t("ui.deck.take-out", { role: role.id })}
                  onClick={() => takeOut(role)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div class="buttons">
        <Button icon={bin} onClick={() => edit(() => [])}>
          {t("ui.deck.clear")}
        </Button>
        <CopyLink link={deckLink(new URL(room.link).origin, room.rules, deck)} label={t("ui.deck.share")} />
      </div>
      <OwnDecks rules={room.rules} onChoose={(chosen) => edit(() => chosen)} />
    </Sheet>
  );
}

function OwnDecks({ rules, onChoose }: { rules: string; onChoose(deck: string[]): void }) {
  const decks = ownDecks.value.filter((kept) => kept.rules === rules);
  if (!decks.length) return null;
  return (
    <section class="stack">
      <h3 class="eyebrow ruled">{t("ui.deck.remembered")}</h3>
      {decks.map(({ deck }) => (
        <div key={deck.join()} class="own-deck">
          <Button look="row" onClick={() => onChoose(deck)}>
            {t("ui.deck.size", { count: deck.length })}
            <span class="unseen">{deck.map(roleName).join(t("list.comma"))}</span>
            {countRoles(deck).map(([{ id }]) => (
              <Token key={id} of={id} />
            ))}
          </Button>
          <IconButton icon={bin} label={t("ui.deck.forget")} onClick={() => forgetDeck(deck)} />
        </div>
      ))}
    </section>
  );
}
