/** The deck builder for a set-up that may have roles of its own, and several lists. */
import copy from "icon:lucide/copy-plus";
import pencil from "icon:lucide/pencil";
import bin from "icon:lucide/trash-2";
import wand from "icon:lucide/wand-sparkles";
import { useEffect, useRef, useState } from "preact/hooks";
import { countRoles, deckEntries } from "../../../net/rulebook";
import { RoleToken } from "../../../parts/Card";
import { Button, ConfirmButton, OptionGroup } from "../../../parts/controls";
import { useRoom } from "../../../room/context";
import { Balance } from "../../../room/lobby/Balance";
import { DeckSheet } from "../../../room/lobby/DeckBuilder";
import { nameIn, roleName, t } from "../../../text/words";
import { latest } from "../setup/form";
import { type RoleSetUp, useRoleSetUp } from "./context";
import { asLists, type RoleOptions } from "./definition";
import { editing, NEW, useRoleDraft } from "./drafts";
import { setAside } from "./kept";
import { RoleEditor } from "./RoleEditor";
import { useAutosave } from "./Saving";

export function ListBuilder() {
  const read = useRoleSetUp();
  const [chosen, choose] = useState(0);
  useAutosave(read);
  useEffect(
    () => () => {
      editing.value = null;
    },
    [],
  );
  if (!read) return null;
  const at = Math.min(chosen, read.lists.length - 1);
  if (editing.value !== null)
    return <RoleEditor key={editing.value} id={editing.value} list={at} {...read} />;
  return <Lists {...read} at={at} onChoose={choose} />;
}

function Lists({ at, onChoose, ...read }: RoleSetUp & { at: number; onChoose(at: number): void }) {
  const { room } = useRoom();
  const { lists, options, form, change, setUp } = read;
  const deck = lists[at] ?? [];
  const top = useRef<HTMLDivElement>(null);
  function edit(changed: (deck: string[]) => string[]) {
    // Two taps may come before the screen is drawn again, so the lists are read afresh.
    const { variants, deck } = (latest.peek()?.setUp.options ?? options) as RoleOptions;
    const now = variants ?? (deck ? [deck] : lists);
    return change(asLists(now.map((list, index) => (index === at ? changed(list) : list))));
  }
  function clear() {
    setAside(room.id);
    return edit(() => []);
  }
  async function addVariant() {
    if (!(await change(asLists([...lists, deck])))) return;
    onChoose(lists.length);
    top.current?.scrollIntoView({ block: "end" });
  }
  const isOwn = ({ id }: { id: string }) => Object.hasOwn(options.roles, id);
  const own = deckEntries().filter(isOwn);
  return (
    <DeckSheet deck={deck} edit={edit} fit={setUp.fit} meter={<Meter />}>
      {(cards) => (
        <>
          <div class="stack" ref={top}>
            {lists.length > 1 && <ListTabs count={lists.length} chosen={at} onChoose={onChoose} />}
            <AtAGlance deck={deck} />
          </div>
          <section class="stack">
            {own.length > 0 && <h3 class="eyebrow ruled">{t("ui.lists.own-roles")}</h3>}
            {own.length > 0 && cards(own)}
            <div class="own-roles">
              {own.map(({ id }) => (
                <Button key={id} icon={pencil} onClick={() => (editing.value = id)}>
                  <span class="unseen">{t("ui.editor.change")} </span>
                  <bdi>{roleName(id)}</bdi>
                </Button>
              ))}
              <InventButton />
            </div>
          </section>
          {form.teams.map((team) => (
            <section key={team} class="stack">
              <h3 class="eyebrow ruled">{nameIn("teams", team)}</h3>
              {cards(deckEntries().filter((role) => role.team === team && !isOwn(role)))}
            </section>
          ))}
          <div class="buttons">
            <Button icon={copy} disabled={lists.length >= form.most_variants} onClick={addVariant}>
              {t("ui.lists.add-variant")}
            </Button>
            {lists.length > 1 ? (
              <ConfirmButton
                icon={bin}
                onClick={() => change(asLists(lists.filter((_, index) => index !== at)))}
              >
                {t("ui.lists.drop-variant", { number: at + 1 })}
              </ConfirmButton>
            ) : (
              <Button icon={bin} onClick={clear}>
                {t("ui.deck.clear")}
              </Button>
            )}
          </div>
          <p class="fine">{t("ui.lists.variants-help")}</p>
        </>
      )}
    </DeckSheet>
  );
}

/** Its height is fixed, so that the cards under it don't move while they are being tapped. */
function AtAGlance({ deck }: { deck: string[] }) {
  return (
    <ul class="at-a-glance" aria-label={t("ui.deck.title")}>
      {countRoles(deck).map(([{ id }, copies]) => (
        <li key={id} title={roleName(id)}>
          <RoleToken of={id} />
          <span class="unseen">{roleName(id)}</span>
          {copies > 1 && <span class="badge">{t("ui.copies", { count: copies })}</span>}
        </li>
      ))}
    </ul>
  );
}

export function ListTabs({
  count,
  chosen,
  onChoose,
}: {
  count: number;
  chosen: number;
  onChoose(at: number): void;
}) {
  return (
    <div class="list-tabs">
      <OptionGroup
        legend={t("ui.lists.variants", { count })}
        values={Array.from({ length: count }, (_, at) => at)}
        chosen={chosen}
        label={(at) => at + 1}
        onChoose={onChoose}
      />
    </div>
  );
}

/** The balance meter. Anybody may read it, so a closed set-up has none. */
export function Meter() {
  return useRoom().room.options.closed ? (
    <p class="fine">{t("ui.lists.no-meter")}</p>
  ) : (
    <Balance blame="deck" />
  );
}

export function InventButton() {
  const { openSheet } = useRoom();
  const [draft] = useRoleDraft(NEW);
  function open() {
    editing.value = NEW;
    openSheet("deck");
  }
  return (
    <Button class="invent" icon={wand} onClick={open}>
      {t(draft ? "ui.editor.go-on" : "ui.editor.invent")}
    </Button>
  );
}
