/** Three questions about the evening, the game that suits the answers, and the other games. */
import bot from "icon:lucide/bot";
import unfold from "icon:lucide/chevron-down";
import chevron from "icon:lucide/chevron-right";
import clock from "icon:lucide/clock";
import minus from "icon:lucide/minus";
import plus from "icon:lucide/plus";
import people from "icon:lucide/users";
import { useId, useState } from "preact/hooks";
import { guides } from "../net/rulebook";
import { classes } from "../parts/classes";
import { IconButton, OptionGroup } from "../parts/controls";
import { times } from "../parts/geometry";
import { Icon } from "../parts/Icon";
import { Moon } from "../parts/Moon";
import { storedSignal } from "../storage";
import { t } from "../text/words";
import { bestOffer, LENGTHS, lengthOf, type Offer, offersIn, type Preferences, suits } from "./evenings";

export interface RoomRequest extends Offer {
  apart?: boolean;
  withBots?: boolean;
  /** True if the page's address named the game. */
  linked?: boolean;
}

const preferences = storedSignal<Preferences>("evening", { players: 6, length: "minutes", apart: false });

function answer(changed: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changed };
}

/** Whether this is the slow way to play a game that can also be played in one sitting. */
const isPostalVariant = ({ guide, evening }: Offer) =>
  evening?.length === "days" && guide.evenings.length > 1;

export const offerName = (offer: Offer): string =>
  isPostalVariant(offer) ? t("ui.home.by-post", { game: offer.guide.id }) : t(`games.${offer.guide.id}.name`);

export function GameChoice({ onChoose }: { onChoose(request: RoomRequest): void }) {
  const [unfolded, setUnfolded] = useState(false);
  const { length, apart } = preferences.value;
  const offers = offersIn(guides.value);
  const best = bestOffer(offers, preferences.value);
  const card = (offer: Offer) => (
    <GameCard
      key={offerName(offer)}
      offer={offer}
      fit={offer === best && t(suits(offer, preferences.value) ? "ui.home.suits" : "ui.home.nearest")}
      onChoose={(withBots) => onChoose({ ...offer, apart, withBots })}
    />
  );
  return (
    <>
      <div class="games">
        <div class="evening">
          <HeadCount />
          <OptionGroup
            legend={t("ui.home.how-long")}
            values={LENGTHS}
            chosen={length}
            label={(length) => t(`ui.home.length.${length}`)}
            onChoose={(length) => answer({ length })}
          />
          <OptionGroup
            legend={t("ui.home.where")}
            values={[false, true]}
            chosen={apart}
            label={(apart) => t(`ui.home.apart.${apart}`)}
            onChoose={(apart) => answer({ apart })}
          />
        </div>
        <div aria-live="polite">{best && card(best)}</div>
      </div>
      <button
        type="button"
        class="button unfold"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        {t("ui.home.others")}
        <Icon of={unfold} />
      </button>
      {unfolded && <div class="games">{offers.filter((offer) => offer !== best).map(card)}</div>}
    </>
  );
}

function HeadCount() {
  const id = useId();
  const { players } = preferences.value;
  const fewest = Math.min(...guides.value.map((guide) => guide.fewest));
  const most = Math.max(...guides.value.map((guide) => guide.most));
  const step = (by: number) => () => answer({ players: preferences.value.players + by });
  return (
    <div class="head-count">
      <label class="eyebrow" for={id}>
        {t("ui.home.how-many")}
      </label>
      <IconButton
        repeats
        icon={minus}
        label={t("ui.home.fewer")}
        disabled={players <= fewest}
        onClick={step(-1)}
      />
      <select
        id={id}
        value={players}
        onChange={({ currentTarget }) => answer({ players: Number(currentTarget.value) })}
      >
        {times(most - fewest + 1, (index) => (
          <option value={fewest + index}>{fewest + index}</option>
        ))}
      </select>
      <IconButton
        repeats
        icon={plus}
        label={t("ui.home.more")}
        disabled={players >= most}
        onClick={step(1)}
      />
    </div>
  );
}

interface GameCardProps {
  offer: Offer;
  /** How well it fits the evening, if it is the game on offer. */
  fit: string | false;
  onChoose(withBots: boolean): void;
}

function GameCard({ offer, fit, onChoose }: GameCardProps) {
  const { id, fewest, most } = offer.guide;
  const postal = isPostalVariant(offer);
  return (
    <div class={classes("game-offers", fit && "first")}>
      <button
        type="button"
        class="game-offer"
        data-game={id}
        data-length={offer.evening?.length}
        onClick={() => onChoose(false)}
      >
        {/* A longer game has a fuller moon. */}
        <Moon lit={Math.min(1, (lengthOf(offer) + 0.8) / LENGTHS.length)} />
        <strong>{offerName(offer)}</strong>
        <span class="game-facts">
          <span>
            <Icon of={people} />
            {t("ui.home.players", { fewest, most })}
          </span>
          <span>
            <Icon of={clock} />
            {t(postal ? "ui.home.takes-days" : `games.${id}.takes`)}
          </span>
        </span>
        <span class="game-pitch">{t(`games.${id}.pitch`)}</span>
        {fit && <span class="game-fit">{fit}</span>}
        <Icon of={chevron} />
      </button>
      {!postal && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("ui.practice.offer-of", { game: id })}
          onClick={() => onChoose(true)}
        >
          <Icon of={bot} />
          {t("ui.practice.offer")}
        </button>
      )}
    </div>
  );
}
