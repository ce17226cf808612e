/** The first page of Manor's notebook: which cards and roles a player could have, as the server works it out. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { mark } from "../../net/marks";
import { CardBack } from "../../parts/Card";
import { RoleIcon } from "../../parts/Icon";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { useSyncedDraft } from "../../room/syncedDrafts";
import { nameIn, t, Words } from "../../text/words";
import type { ChecklistView, View } from "../../wire";
import { RoleSummary } from "../forum/RoleSummary";
import { CardIcon, CategoryIcon } from "./Cards";

/** A tap changes a player's own pencil mark to the next of these. */
const PENCIL = ["", "likely", "unlikely"];

export function Notebook({ game, children }: { game: View; children: ComponentChildren }) {
  const { send } = useRoom();
  // The last reply is kept, so that the page is complete while the next one is on its way.
  const [checklists, setChecklists] = useDraft<ChecklistView[]>("checklists", []);
  useEffect(() => {
    send({ type: "read-notebook" }).then((reply) => reply && setChecklists(reply.checklists));
  }, [game.marks]);
  const category = mark(game, "category", game.seat);
  const unknown = {
    picture: (
      <CardBack>
        <CategoryIcon of={category} />
      </CardBack>
    ),
    title: t("ui.notebook.unknown"),
    text: <Words of="facts.category" values={[category]} />,
  };
  const goal = t(`ui.notebook.goal.${mark(game, "team", game.seat) || "unknown"}`);
  return (
    <>
      <RoleSummary game={game} unknown={unknown} goal={goal} />
      {children}
      {checklists.map((checklist) => (
        <Checklist key={checklist.table} {...checklist} />
      ))}
    </>
  );
}

function Checklist({ table, entries, crossed }: ChecklistView) {
  const [pencil, setPencil] = useSyncedDraft<Record<string, number>>(`pencil/${table}`, {});
  return (
    <section class="paper">
      <h2 class="spread">
        {t(`ui.notebook.which.${table}`)}
        <small>{t("ui.notebook.left", { count: entries.filter((id) => !crossed[id]).length })}</small>
      </h2>
      <ul class="checklist">
        {entries.map((id) => {
          const pencilled = pencil[id] ?? 0;
          const remark = crossed[id] ?? PENCIL[pencilled];
          return (
            <li key={id}>
              <button
                type="button"
                class={crossed[id] ? "struck" : remark}
                disabled={id in crossed}
                data-repeats
                onClick={() => setPencil({ ...pencil, [id]: (pencilled + 1) % PENCIL.length })}
              >
                {table === "cards" ? <CardIcon of={id} /> : <RoleIcon of={id} />}
                <span>
                  <bdi>{nameIn(table, id)}</bdi>
                  {remark && <small>{t(`ui.notebook.remark.${remark}`)}</small>}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="fine">{t(`ui.notebook.about.${table}`)}</p>
    </section>
  );
}
