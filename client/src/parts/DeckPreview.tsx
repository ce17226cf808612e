import { countRoles } from "../net/rulebook";
import { t } from "../text/words";
import { CardFace } from "./Card";
import { classes } from "./classes";

const MANY = 10;

/** A deck laid out face up, in the order that its roles wake. */
export function DeckPreview({ deck }: { deck: string[] }) {
  const roles = countRoles(deck);
  return (
    <ul class={classes("deck-preview", roles.length > MANY && "many")}>
      {roles.map(([{ id }, copies]) => (
        <li key={id}>
          <CardFace of={id} />
          {copies > 1 && <span class="badge">{t("ui.copies", { count: copies })}</span>}
        </li>
      ))}
    </ul>
  );
}
