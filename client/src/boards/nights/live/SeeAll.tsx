/** What a dead player may choose to see, in a game whose host allows it. */
import eye from "icon:lucide/eye";
import { useState } from "preact/hooks";
import { mark, marks } from "../../../net/marks";
import { askToConfirm } from "../../../parts/confirm";
import { Button } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { useHideOnBlur } from "../../../parts/secrets";
import { useRoom } from "../../../room/context";
import { type Fact, formatFact, t, Words } from "../../../text/words";
import type { View } from "../../../wire";
import { FactOrHint } from "../Hints";
import { Roster } from "../Roster";

export const seesAll = (game: View) => Boolean(game.seat) && mark(game, "sees-all", game.seat);
export const maySeeAll = (game: View) => seesAll(game) || mark(game, "may-see-all", game.seat);

export function SeeAllButton({ game }: { game: View }) {
  const { room, send } = useRoom();
  const [open, setOpen] = useState(false);
  const title = t("ui.see-all.button");
  const choose = async () =>
    (await askToConfirm({ title, text: t("ui.see-all.warning") })) &&
    send({ type: "see-all", game: room.games });
  return (
    <>
      <Button icon={eye} onClick={async () => (seesAll(game) || (await choose())) && setOpen(true)}>
        {title}
      </Button>
      {open && <SeeAllSheet game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

function SeeAllSheet({ game, onClose }: { game: View; onClose(): void }) {
  useHideOnBlur(onClose);
  const chapters = new Map<string, Fact[]>();
  for (const [number, fact = []] of Object.entries(marks(game, "seen-scene"))) {
    const chapter = formatFact(mark(game, "seen-chapter", number));
    chapters.set(chapter, [...(chapters.get(chapter) ?? []), fact]);
  }
  return (
    <Sheet wide title={t("ui.see-all.title")} onClose={onClose}>
      <p class="fine">{t("ui.see-all.hide")}</p>
      <Roster game={game} toTheDead />
      {[...chapters].reverse().map(([chapter, facts]) => (
        <section key={chapter} class="stack">
          <h3 class="eyebrow ruled">{chapter}</h3>
          <ol class="seen-scenes">
            {facts.map((fact, index) => (
              <li key={index}>
                <FactOrHint fact={fact} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Sheet>
  );
}

/** Names the dead players who have chosen to see everything. */
export function WhoSeesAll({ game }: { game: View }) {
  const seats = Object.keys(marks(game, "sees-all"));
  if (!seats.length) return null;
  return (
    <p class="aside-note fine where-roomy">
      <Words of="ui.see-all.who" values={seats} />
    </p>
  );
}
