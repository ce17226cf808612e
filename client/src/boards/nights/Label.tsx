import { classes } from "../../parts/classes";
import { longestWord } from "../../text/names";

/** A line under a card. A long word shrinks to the card's width, and past that is cut short. */
export function Label({ text, name }: { text: string; name?: boolean }) {
  return (
    <bdi class={classes("card-label", name && "name")} style={{ "--letters": longestWord(text) }}>
      {text}
    </bdi>
  );
}
