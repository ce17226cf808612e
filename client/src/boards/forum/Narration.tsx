import bell from "icon:game-icons/ringing-bell";
import type { ComponentChildren } from "preact";
import { Icon } from "../../parts/Icon";
import { type Fact, FactText, nameIn } from "../../text/words";
import type { Told } from "../../wire";
import { FactOrHint, isRendered } from "../nights/Hints";
import { useSlots } from "./slots";

/** A box of announcements under the narrator's name. */
export function Narration(props: { title: string; told: Told[]; children?: ComponentChildren }) {
  const { Announcements } = useSlots();
  const facts = props.told.map(({ fact }) => fact);
  if (!facts.length) return null;
  return (
    <section class="narration">
      <h2>
        <Icon of={bell} />
        <bdi>{nameIn("theme", "narrator")}</bdi>
        <small>{props.title}</small>
      </h2>
      {Announcements ? <Announcements facts={facts} /> : facts.map((fact) => sentence(fact))}
      {props.children}
    </section>
  );
}

export function sentence(fact: Fact, icon?: ComponentChildren) {
  const [kind] = fact;
  if (isRendered(fact)) {
    return (
      <div class={`told-${kind}`}>
        <FactOrHint fact={fact} />
      </div>
    );
  }
  return (
    <p class={`told-${kind}`}>
      {icon}
      <FactText fact={fact} />
    </p>
  );
}
