import wings from "icon:game-icons/angel-wings";
import knife from "icon:game-icons/backstab";
import hand from "icon:game-icons/card-exchange";
import talk from "icon:game-icons/drama-masks";
import masks from "icon:game-icons/duality-mask";
import goat from "icon:game-icons/goat";
import bow from "icon:game-icons/high-shot";
import laurel from "icon:game-icons/laurel-crown";
import sheep from "icon:game-icons/sheep";
import hound from "icon:game-icons/sniffing-dog";
import grave from "icon:game-icons/tombstone";
import { type Glyph, IconToken } from "../../parts/Icon";
import { nameIn, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { type AwardKind, awardsGiven } from "./awardRules";
import { publicPart } from "./spectator";

const ICONS: Record<AwardKind, Glyph> = {
  guardian: wings,
  "last-shot": bow,
  "tall-tale": talk,
  bloodhound: hound,
  "poker-face": sheep,
  "against-the-odds": laurel,
  turncoat: knife,
  scapegoat: goat,
  "new-self": masks,
  mischief: hand,
  "first-to-fall": grave,
};

/** The awards of a finished game. */
export function Awards({ game }: { game: View }) {
  const awards = awardsGiven(publicPart(game, 0));
  if (!awards.length) return null;
  return (
    <section class="stack awards">
      <h2 class="eyebrow ruled">{t("ui.awards.title")}</h2>
      <ul>
        {awards.map(({ kind, seats, values }, index) => (
          <li key={kind} class="panel" style={{ "--turn": index }}>
            <IconToken of={ICONS[kind]} />
            <p>
              <strong>{nameIn("awards", kind)}</strong> <Words of="ui.awards.holders" values={seats} />
              <small>
                <Words of={`ui.awards.${kind}.why`} values={values} />
              </small>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
