import bell from "icon:game-icons/ringing-bell";
import type { ComponentChildren } from "preact";
import { Icon } from "../../parts/Icon";
import { type Fact, FactText, nameIn } from "../../text/words";
import { FactOrHint, isRendered } from "../nights/Hints";
import { useSlots } from "./slots";

/** A box under the narrator's name. */
export function NarratorBox({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="narration">
      <h2>
        <Icon of={bell} />
        <bdi>{nameIn("theme", "narrator")}</bdi>
        <small>{title}</small>
      </h2>
      {children}
    </section>
  );
}

export function Narration(props: { title: string; told: { fact: Fact }[]; children?: ComponentChildren }) {
  const { Announcements } = useSlots();
  const facts = props.told.map(({ fact }) => fact);
  if (!facts.length) return null;
  return (
    <NarratorBox title={props.title}>
      {Announcements ? <Announcements facts={facts} /> : facts.map((fact) => sentence(fact))}
      {props.children}
    </NarratorBox>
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
