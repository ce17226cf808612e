import hand from "icon:game-icons/card-random";
import glass from "icon:game-icons/magnifying-glass";
import { CardBack } from "../../parts/Card";
import type { Lesson } from "../../room/learning/lesson";
import { t } from "../../text/words";
import { lesson as byPost, TOPICS } from "../forum/lesson";
import { SealedEnvelope } from "../forum/PrivacyCover";
import { CardFan, CategoryIcon } from "./Cards";

const { day, night, death } = TOPICS;

/** A guest is told only the kind of their card. */
function UnknownCard() {
  return (
    <div class="unknown-card">
      <CardBack>
        <CategoryIcon of="weapon" />
      </CardBack>
      <p>{t("ui.learn.unknown")}</p>
    </div>
  );
}

export const lesson: Lesson = {
  ...byPost,
  Picture: CardFan,
  Sealed: ({ open }) => (open ? <UnknownCard /> : <SealedEnvelope />),
  topics: { deal: hand, day, night, notebook: glass, death },
};
