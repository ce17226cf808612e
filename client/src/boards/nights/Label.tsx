import { classes } from "../../parts/classes";
import { longestWord } from "../../text/names";
import { nameRuler } from "../../text/ruler";

const LETTERS_IN_AN_EM = 1.85;

/** A line under a card. A long word, or a measured width in `ems`, shrinks to the card's, and past that is cut short. */
export function Label({ text, name, ems }: { text: string; name?: boolean; ems?: number }) {
  const widest = ems ?? (name && Math.max(...text.split(" ").map(nameRuler())));
  const letters = widest ? widest * LETTERS_IN_AN_EM : longestWord(text);
  return (
    <bdi class={classes("card-label", name && "name")} style={{ "--letters": letters }}>
      {text}
    </bdi>
  );
}
