/** The sheet in which a host makes a role. The server words its card and finds its faults as it changes. */
import plus from "icon:lucide/plus";
import restart from "icon:lucide/rotate-ccw";
import bin from "icon:lucide/trash-2";
import { useEffect, useState } from "preact/hooks";
import { deckEntries, roleCard, rulebook } from "../../../net/rulebook";
import { CardBack, CardFace } from "../../../parts/Card";
import { Button, ConfirmButton } from "../../../parts/controls";
import { Icon } from "../../../parts/Icon";
import { Sheet } from "../../../parts/Sheet";
import { toast } from "../../../parts/Toast";
import { useRoom } from "../../../room/context";
import { hasText, roleName, t } from "../../../text/words";
import type { SetUp } from "../../../wire";
import { Faults } from "../setup/Faults";
import type { RoleSetUp } from "./context";
import { asLists, type Definition, idFor, isPlainMember, tidy, withEntry, withoutRole } from "./definition";
import { editing, NEW, useRoleDraft } from "./drafts";
import { setAside } from "./kept";
import { LiveCard, LiveWords, useCardLanguage } from "./Preview";
import { RoleFields } from "./RoleFields";

/** In milliseconds: how long the host's typing must pause before the role is tried. */
const SETTLED = 120;

interface Props extends RoleSetUp {
  id: string;
  /** Which of the lists a new role joins. */
  list: number;
}

const close = () => {
  editing.value = null;
};

function showFault(): void {
  document.querySelector(".role-editor .faults li")?.scrollIntoView({ block: "center" });
}

export function RoleEditor(props: Props) {
  const [draft, setDraft] = useRoleDraft(props.id);
  const role = draft ?? (props.id === NEW ? null : props.options.roles[props.id]);
  if (role) return <EditorSheet {...props} role={role} changed={Boolean(draft)} onChange={setDraft} />;
  return <StartingPoints blank={{ team: props.form.teams[0] ?? "" }} onChoose={setDraft} />;
}

function StartingPoints({ blank, onChoose }: { blank: Definition; onChoose(role: Definition): void }) {
  return (
    <Sheet wide title={t("ui.editor.invent")} onClose={close}>
      <p class="fine">{t("ui.editor.start-how")}</p>
      <ul class="deck-cards starting-points">
        <li>
          <button type="button" onClick={() => onChoose(blank)}>
            <CardBack>
              <Icon of={plus} />
            </CardBack>
            <strong>{t("ui.editor.from-nothing")}</strong>
          </button>
        </li>
        {deckEntries().map(
          ({ id, definition }) =>
            definition && (
              <li key={id}>
                <button type="button" onClick={() => onChoose({ ...blank, ...definition, name: "" })}>
                  <CardFace of={id} />
                </button>
              </li>
            ),
        )}
      </ul>
    </Sheet>
  );
}

/** The server's reading of the set-up as it would be with these roles. It may be a moment behind them. */
function useTrial(roles: Record<string, Definition>, id: string) {
  const { send } = useRoom();
  const [trial, setTrial] = useState<{ id: string; reply: SetUp } | null>(null);
  async function attempt() {
    const reply = await send({ type: "read-set-up", trying: { roles } });
    if (reply) setTrial({ id, reply });
    return reply;
  }
  useEffect(() => {
    const timer = setTimeout(attempt, trial ? SETTLED : 0);
    return () => clearTimeout(timer);
  }, [JSON.stringify(roles)]);
  return { trial, attempt };
}

interface SheetProps extends Props {
  role: Definition;
  changed: boolean;
  onChange(change: Definition | null | ((old: Definition | null) => Definition)): void;
}

function EditorSheet({ id: openId, list, role, changed, onChange, ...read }: SheetProps) {
  const { room } = useRoom();
  const { options, lists, form, change } = read;
  const [submitted, setSubmitted] = useState(false);
  const isNew = openId === NEW;
  const taken = [...Object.keys(options.roles), ...rulebook().guide.wildcards.map(({ id }) => id)];
  const id = isNew ? idFor(role.name ?? "", taken) : openId;
  const isUsual = hasText(`roles.${id}.flavour`);
  const roles = { ...options.roles, [id]: tidy(role) };
  const { trial, attempt } = useTrial(roles, id);
  const cardLanguage = useCardLanguage(trial?.reply.wording ?? {});

  const card = trial?.reply.fit?.plan.roles.find((it) => it.id === trial.id);
  const ofRoles = (reply?: SetUp | null) => reply?.faults.filter(({ place }) => place[0] === "roles") ?? [];
  const faults = ofRoles(trial?.reply);
  const own = faults.filter(({ place }) => place[1] === trial?.id);
  const warnings = trial?.reply.fit?.plan.warnings.filter(([, about]) => about === trial.id) ?? [];
  const nameless = isNew && !role.name?.trim();
  const usualName = isNew ? t("ui.editor.nameless") : roleName(id);
  useEffect(showFault, [JSON.stringify(own)]);

  async function save() {
    setSubmitted(true);
    const reply = nameless ? null : await attempt();
    if (!reply || ofRoles(reply).length) {
      requestAnimationFrame(showFault);
      return;
    }
    const joins = isNew && !lists[list]?.includes(id);
    const isSpare = (other: string) => isPlainMember(roleCard(other)?.definition, role.team);
    const joined = lists.map((it, at) => (at === list ? withEntry(it, id, isSpare) : it));
    if (!(await change({ roles, ...(joins && asLists(joined)) }))) return;
    close();
    onChange(null);
    if (isNew) toast(t("ui.editor.added", { name: roles[id]?.name ?? "" }));
  }
  async function remove() {
    setAside(room.id);
    close();
    if (await change(withoutRole(options, id, isUsual))) onChange(null);
  }

  const foot = (
    <>
      {card && <LiveWords card={card} cardLanguage={cardLanguage} />}
      <div class="editor-actions">
        {cardLanguage.picker}
        <Button look="main" onClick={save}>
          {t(isNew ? "ui.editor.add" : "ui.editor.save")}
        </Button>
      </div>
    </>
  );
  return (
    <Sheet wide title={t(isNew ? "ui.editor.invent" : "ui.editor.change")} foot={foot} onClose={close}>
      <div class="role-editor" data-team={role.team}>
        <div class="stack editor-fields">
          <RoleFields
            id={id}
            role={role}
            form={form}
            icon={card?.icon ?? ""}
            usualName={usualName}
            nameNote={isNew && isUsual ? t("ui.editor.replaces") : ""}
            faults={[
              ...own.map(({ place, reason }) => ({ place: place.slice(2), reason })),
              ...(nameless && submitted ? [{ place: ["name"], reason: ["name-needed"] }] : []),
            ]}
            warnings={warnings}
            onChange={(patch) => onChange((old) => ({ ...(old ?? role), ...patch }))}
          />
          <Faults faults={faults.filter((fault) => !own.includes(fault))} />
        </div>
        {card && <LiveCard card={card} name={role.name?.trim() || usualName} cardLanguage={cardLanguage} />}
        <div class="buttons">
          {changed && (
            <ConfirmButton icon={restart} onClick={() => onChange(null)}>
              {t(isNew ? "ui.editor.start-again" : "ui.editor.undo")}
            </ConfirmButton>
          )}
          {!isNew && (
            <ConfirmButton icon={bin} onClick={remove}>
              {t("ui.editor.delete")}
            </ConfirmButton>
          )}
        </div>
      </div>
    </Sheet>
  );
}
