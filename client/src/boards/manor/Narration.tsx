import butler from "icon:game-icons/ringing-bell";
import type { ComponentChildren } from "preact";
import { Icon } from "../../parts/Icon";
import { FactText, nameIn } from "../../text/words";
import type { Told } from "../../wire";
import { CategoryIcon, ClueFace } from "./Cards";

export function Narration({
  title,
  told,
  children,
}: {
  title: string;
  told: Told[];
  children?: ComponentChildren;
}) {
  if (!told.length) return null;
  const facts = told.map(({ fact }) => fact);
  return (
    <section class="narration">
      <h2>
        <Icon of={butler} />
        <bdi>{nameIn("theme", "narrator")}</bdi>
        <small>{title}</small>
      </h2>
      {facts.map((fact, index) => {
        const [kind, subject = "", card = "", team] = fact;
        const death = facts.find(([other, seat]) => other === "died" && seat === subject);
        if (kind === "died" && facts.some(([other, seat]) => other === "turned-up" && seat === subject))
          return null;
        if (kind === "turned-up") {
          return (
            <div key={index} class="obituary" data-team={team}>
              <ClueFace of={card} />
              <p>
                {death && <FactText fact={death} />}
                <FactText fact={fact} />
              </p>
            </div>
          );
        }
        return (
          <p key={index} class={`told-${kind}`}>
            {kind === "category-count" && <CategoryIcon of={subject} />}
            <FactText fact={fact} />
          </p>
        );
      })}
      {children}
    </section>
  );
}
