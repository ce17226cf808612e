import { isFact, readFact, readFacts } from "../../net/facts";
import { type Fact, FactText } from "../../text/words";
import { closesTheVote } from "../forum/announcements";
import { sentence } from "../forum/Narration";
import { CategoryIcon, ManorCard } from "./Cards";

const playerIn = (fact: Fact) => readFact(fact, "died", "turned-up", "survived")?.player;

/** Deaths are announced in seat order and with no cause. A second death after a vote can only be the Bomb's. */
export function withBombDeath(facts: Fact[]): Fact[] {
  const bomb = readFacts(facts, "many-nights/voted-out")[0]?.option;
  const aboutBomb = facts.filter((fact) => playerIn(fact) === bomb || closesTheVote(fact));
  const rest = facts.filter((fact) => !aboutBomb.includes(fact));
  const victim = readFacts(rest, "died")[0]?.player;
  return bomb && victim ? [...aboutBomb, ["died-by-bomb", victim, bomb], ...rest] : facts;
}

/** A death is drawn as one notice, with the card that it turned up. */
export function Announcements({ facts }: { facts: Fact[] }) {
  return withBombDeath(facts).map((fact, index) => {
    const alike = facts.filter((other) => playerIn(other) === playerIn(fact));
    const [turnedUp, count] = [readFact(fact, "turned-up"), readFact(fact, "category-count")];
    if (isFact(fact, "died") && readFacts(alike, "turned-up").length) return null;
    if (!turnedUp) return sentence(fact, count && <CategoryIcon of={count.category} />);
    const death = alike.find((other) => isFact(other, "died"));
    return (
      <div key={index} class="death-notice" data-team={turnedUp.team}>
        <ManorCard of={turnedUp.card} />
        <p>
          {death && <FactText fact={death} />}
          <FactText fact={fact} />
        </p>
      </div>
    );
  });
}
