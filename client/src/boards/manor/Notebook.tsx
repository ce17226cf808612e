/** The detective's notebook: what a player knows of themself, night by night, and their own notes. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CardBack, CardFace } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { RoleIcon } from "../../parts/Icon";
import { useDraft } from "../../room/drafts";
import { FactText, formatFact, nameIn, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { isDead, listed, marked, NOTES } from "../nights/seats";
import { CategoryIcon, ClueIcon } from "./Cards";
import { type Clue, clues } from "./clues";
import { type DiaryPage, diary } from "./diary";
import { Leaves, Pane } from "./Pane";
import { PrivateThread } from "./PrivateThread";
import { useWays } from "./visit";

/** A tap moves a pencil mark on to the next. */
const PENCIL = ["", "likely", "unlikely"];

export function Notebook({ game }: { game: View }) {
  const [leaf, setLeaf] = useDraft("notebook-leaf", "clues");
  const [readOn, setReadOn] = useDraft("notebook-read", 0);
  const [firstLook] = useState(readOn === 0);
  const { openTab } = useWays();
  useEffect(() => setReadOn(game.phase.day), [game.phase.day]);

  const head = (
    <Leaves
      leaves={["clues", "diary", "notes"]}
      chosen={leaf}
      label={(it) => t(`ui.notebook.${it}`)}
      onChoose={setLeaf}
    />
  );
  if (leaf === "notes") {
    const about = <p class="aside-note fine">{t("ui.notebook.about-notes")}</p>;
    return <PrivateThread game={game} channel={NOTES} head={head} opening={about} />;
  }
  const pages = diary(game);
  if (leaf === "diary") {
    return (
      <Pane head={head}>
        <Diary pages={pages} />
      </Pane>
    );
  }
  const onward = (
    <div class="when-narrow">
      <Button look="main" onClick={() => openTab("talk")}>
        {t("ui.notebook.onward")}
      </Button>
    </div>
  );
  const { cards, roles } = clues(game);
  const lastNight = `chapter-night,${game.phase.day - 1}`;
  return (
    <Pane head={head} foot={firstLook && onward}>
      <Identity game={game} />
      <Diary pages={pages.filter(({ chapter }) => chapter.join() === lastNight)} />
      <Grid table="cards" clues={cards} icon={(id) => <ClueIcon of={id} />} />
      {!marked(game, "role")[game.seat ?? ""] && (
        <Grid table="roles" clues={roles} icon={(id) => <RoleIcon of={id} />} />
      )}
    </Pane>
  );
}

function Identity({ game }: { game: View }) {
  const seat = game.seat ?? "";
  const [role, team, category] = ["role", "team", "category"].map((mark) => marked(game, mark)[seat]);
  const uses = marked<number>(game, "uses")[seat];
  const allies = listed(game, "allies", seat).filter((ally) => ally !== seat);
  return (
    <section class="identity">
      {role ? (
        <CardFace of={role} secret />
      ) : (
        <CardBack>
          <CategoryIcon of={category ?? ""} />
        </CardBack>
      )}
      <div>
        <h2>{role ? nameIn("roles", role) : t("ui.notebook.unknown")}</h2>
        {role ? (
          <p>{t(`roles.${role}.power`)}</p>
        ) : (
          <p>
            <FactText fact={["category", category ?? ""]} />
          </p>
        )}
        {uses !== undefined && <p>{t("ui.notebook.uses", { count: uses })}</p>}
        {allies.length > 0 && (
          <p>
            <Words of="ui.notebook.allies" values={allies} />
          </p>
        )}
        <p class="fine">
          {isDead(game, seat) && `${t("ui.notebook.dead")} `}
          {t(`ui.notebook.goal.${team ?? "unknown"}`)}
        </p>
      </div>
    </section>
  );
}

function Diary({ pages }: { pages: DiaryPage[] }) {
  return pages.map(({ chapter, facts, remark }) => (
    <section key={chapter.join()} class="leaf diary">
      <h2>{formatFact(chapter)}</h2>
      {facts.map((fact, index) => (
        <p key={index}>
          <FactText fact={fact} />
        </p>
      ))}
      {remark && <p class="fine">{t(`ui.notebook.${remark}`)}</p>}
    </section>
  ));
}

function Grid({ table, clues, icon }: { table: string; clues: Clue[]; icon(id: string): ComponentChildren }) {
  const [pencil, setPencil] = useDraft<Record<string, number>>(`pencil/${table}`, {});
  return (
    <section class="leaf">
      <h2 class="spread">
        {t(`ui.notebook.which.${table}`)}
        <small>{t("ui.notebook.left", { count: clues.filter(({ struck }) => !struck).length })}</small>
      </h2>
      <ul class="clue-grid">
        {clues.map(({ id, struck }) => {
          const mark = pencil[id] ?? 0;
          const remark = struck ?? PENCIL[mark];
          return (
            <li key={id}>
              <button
                type="button"
                class={classes(struck ? "struck" : PENCIL[mark])}
                disabled={Boolean(struck)}
                data-repeats
                onClick={() => setPencil({ ...pencil, [id]: (mark + 1) % PENCIL.length })}
              >
                {icon(id)}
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
