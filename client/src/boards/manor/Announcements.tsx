import { type Fact, FactText } from "../../text/words";
import { closesTheVote } from "../forum/announcements";
import { sentence } from "../forum/Narration";
import { CategoryIcon, ManorCard } from "./Cards";

/** Deaths are announced in seat order and with no cause. A second death after a vote can only be the Bomb's. */
export function withBlast(facts: Fact[]): Fact[] {
  const bomb = facts.find((fact) => fact[0] === "voted-out")?.[1];
  const aboutBomb = facts.filter((fact) => fact[1] === bomb || closesTheVote(fact));
  const rest = facts.filter((fact) => !aboutBomb.includes(fact));
  const victim = rest.find((fact) => fact[0] === "died");
  return bomb && victim ? [...aboutBomb, ["died-by-bomb", victim[1] ?? "", bomb], ...rest] : facts;
}

/** A death is drawn as one notice, with the card that it turned up. */
export function Announcements({ facts }: { facts: Fact[] }) {
  return withBlast(facts).map((fact, index) => {
    const [kind, subject = "", card = "", team] = fact;
    if (kind === "died" && facts.some(([other, seat]) => other === "turned-up" && seat === subject))
      return null;
    if (kind !== "turned-up")
      return sentence(fact, kind === "category-count" && <CategoryIcon of={subject} />);
    const death = facts.find(([other, seat]) => other === "died" && seat === subject);
    return (
      <div key={index} class="death-notice" data-team={team}>
        <ManorCard of={card} />
        <p>
          {death && <FactText fact={death} />}
          <FactText fact={fact} />
        </p>
      </div>
    );
  });
}
