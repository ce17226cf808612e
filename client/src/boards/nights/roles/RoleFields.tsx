/** A role's keys as a form. Each fault is shown beside the key that it is about. */
import claw from "icon:game-icons/claw-slashes";
import buoy from "icon:game-icons/life-buoy";
import gun from "icon:game-icons/musket";
import unseen from "icon:lucide/eye-off";
import repeat from "icon:lucide/repeat";
import user from "icon:lucide/user";
import cross from "icon:lucide/x";
import zap from "icon:lucide/zap";
import { useState } from "preact/hooks";
import { deckEntries } from "../../../net/rulebook";
import { IconButton, OptionGroup, Switch } from "../../../parts/controls";
import { Disclosure } from "../../../parts/Disclosure";
import { NamedIcon } from "../../../parts/Icon";
import { PlanNotes } from "../../../room/PlanNotes";
import { nameIn, roleName, t } from "../../../text/words";
import type { Fault, RoleForm } from "../../../wire";
import { Faults } from "../setup/Faults";
import { SelectField } from "../setup/fields";
import type { Ability, Definition } from "./definition";

interface Props {
  id: string;
  role: Definition;
  form: RoleForm;
  /** The icon and the name that the role has if it gives none. */
  icon: string;
  usualName: string;
  nameNote: string;
  /** Their places are within the role. */
  faults: Fault[];
  warnings: string[][];
  onChange(patch: Partial<Definition>): void;
}

const SWITCHES = { revenge: gun, spared: buoy, turns: claw, unseen } as const;
const FEW = [1, 2, 3];

function FaultsAt({ faults, at }: { faults: Fault[]; at: string[] }) {
  const here = faults.filter(({ place }) => at.every((key, depth) => place[depth] === key));
  return here.length ? <Faults faults={here.map(({ reason }) => ({ place: [], reason }))} /> : null;
}

interface TextProps {
  label: string;
  value?: string;
  placeholder?: string;
  longest: number;
  onInput(value: string): void;
}

function TextField({ label, value = "", placeholder, longest, onInput }: TextProps) {
  return (
    <label class="field">
      <span class="eyebrow">{label}</span>
      <input
        dir="auto"
        autocomplete="off"
        value={value}
        placeholder={placeholder}
        maxLength={longest}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

export function RoleFields(props: Props) {
  const { role, form, icon, usualName, nameNote, faults, warnings, onChange } = props;
  const [picking, setPicking] = useState(false);
  const hasGoal = (team: string) => form.only_for.goal === team;
  return (
    <>
      <div class="name-and-icon">
        <button
          type="button"
          class="token"
          aria-label={t("ui.editor.icon")}
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        >
          <NamedIcon of={icon} />
        </button>
        <TextField
          label={t("ui.editor.name")}
          value={role.name}
          placeholder={usualName}
          longest={form.longest_name}
          onInput={(name) => onChange({ name })}
        />
      </div>
      {nameNote && <p class="fine">{nameNote}</p>}
      <FaultsAt faults={faults} at={["name"]} />
      {picking && <IconPicker {...props} onDone={() => setPicking(false)} />}
      <FaultsAt faults={faults} at={["icon"]} />
      <OptionGroup
        legend={t("ui.editor.team")}
        values={form.teams}
        chosen={role.team}
        label={(team) => nameIn("teams", team)}
        onChoose={(team) => onChange({ team, goal: hasGoal(team) ? role.goal : undefined })}
      />
      {hasGoal(role.team) && (
        <OptionGroup
          legend={t("ui.editor.goal")}
          values={form.goals}
          chosen={role.goal ?? form.goals[0]}
          label={(goal) => t(`ui.editor.goals.${goal}`)}
          onChoose={(goal) => onChange({ goal })}
        />
      )}
      <PlanNotes plan={{ warnings, notes: [] }} />
      <Abilities {...props} />
      <Traits {...props} />
      <label class="field">
        <span class="eyebrow">{t("ui.editor.flavour")}</span>
        <textarea
          dir="auto"
          rows={2}
          value={role.flavour ?? ""}
          placeholder={t("ui.editor.flavour-hint")}
          maxLength={form.longest_flavour}
          onInput={({ currentTarget }) => onChange({ flavour: currentTarget.value })}
        />
      </label>
      <FaultsAt faults={faults} at={["flavour"]} />
    </>
  );
}

function IconPicker({ role, form, onChange, onDone }: Props & { onDone(): void }) {
  function pick(icon: string) {
    onChange({ icon });
    onDone();
  }
  return (
    <>
      <div class="icon-picker">
        {form.icons.map((icon) => (
          <button
            key={icon}
            type="button"
            aria-label={icon}
            title={icon}
            aria-pressed={icon === role.icon}
            onClick={() => pick(icon)}
          >
            <NamedIcon of={icon} />
          </button>
        ))}
      </div>
      <TextField
        label={t("ui.editor.emoji")}
        value={form.icons.includes(role.icon ?? "") ? "" : role.icon}
        longest={form.longest_name}
        onInput={(icon) => onChange({ icon })}
      />
    </>
  );
}

function Abilities({ role: { abilities = [] }, form, faults, onChange }: Props) {
  const has = (does: string) => abilities.some((it) => it.does === does);
  const toggle = (does: string) =>
    onChange({
      abilities: has(does) ? abilities.filter((it) => it.does !== does) : [...abilities, { does }],
    });
  return (
    <>
      <fieldset class="choices ability-kinds">
        <legend class="eyebrow">{t("ui.editor.abilities", { most: form.most_abilities })}</legend>
        <div>
          {form.abilities.map((does) => (
            <button
              key={does}
              type="button"
              aria-pressed={has(does)}
              disabled={!has(does) && abilities.length >= form.most_abilities}
              onClick={() => toggle(does)}
            >
              {t(`ui.editor.does.${does}`)}
            </button>
          ))}
        </div>
      </fieldset>
      {abilities.map((ability, at) => (
        <section key={ability.does} class="ability stack" aria-label={t(`ui.editor.does.${ability.does}`)}>
          <div class="spread">
            <h3>{t(`ui.editor.does.${ability.does}`)}</h3>
            <IconButton icon={cross} label={t("ui.editor.drop")} onClick={() => toggle(ability.does)} />
          </div>
          <FaultsAt faults={faults} at={["abilities", `${at + 1}`]} />
          <Limits
            ability={ability}
            form={form}
            onChange={(patch) =>
              onChange({ abilities: abilities.map((it) => (it === ability ? { ...it, ...patch } : it)) })
            }
          />
        </section>
      ))}
    </>
  );
}

/** The usual counts, and any other that a file has given. */
const countsWith = (count = 0) => [...new Set([0, ...FEW, count])];

function Limits({
  ability,
  form,
  onChange,
}: {
  ability: Ability;
  form: RoleForm;
  onChange(patch: Partial<Ability>): void;
}) {
  return (
    <>
      <OptionGroup
        legend={t("ui.editor.uses")}
        values={countsWith(ability.uses)}
        chosen={ability.uses ?? 0}
        label={(count) => count || t("ui.editor.no-limit")}
        onChoose={(count) => onChange({ uses: count || undefined })}
      />
      <SelectField
        label={t("ui.editor.when")}
        value={ability.nights ?? form.nights[0] ?? ""}
        names={Object.fromEntries(form.nights.map((it) => [it, t(`ui.editor.nights.${it}`)]))}
        onChange={(nights) => onChange({ nights })}
      />
      <div>
        <Switch
          icon={user}
          label={t("ui.editor.self")}
          on={Boolean(ability.self)}
          onChange={(self) => onChange({ self })}
        />
        <Switch
          icon={repeat}
          label={t("ui.editor.repeat")}
          on={ability.repeat !== false}
          onChange={(repeat) => onChange({ repeat })}
        />
        {form.only_for.strong === ability.does && (
          <Switch
            icon={zap}
            label={t("ui.editor.strong")}
            on={Boolean(ability.strong)}
            onChange={(strong) => onChange({ strong: strong || undefined })}
          />
        )}
      </div>
      <TextField
        label={t("ui.editor.verb")}
        value={ability.verb}
        placeholder={nameIn("actions", ability.does)}
        longest={form.longest_name}
        onInput={(verb) => onChange({ verb })}
      />
    </>
  );
}

function Traits({ id, role, form, faults, onChange }: Props) {
  const switches = Object.keys(SWITCHES) as (keyof typeof SWITCHES)[];
  const count = [
    ...switches.map((key) => role[key]),
    role.armour,
    role.appears,
    role.meets,
    role.inherits,
  ].filter(Boolean).length;
  const others = deckEntries().filter(
    (it) => it.definition && it.id !== id && (it.team === role.team || it.id === role.inherits),
  );
  return (
    <>
      <Disclosure title={t("ui.editor.traits", { count })}>
        <div>
          {switches.map((key) => (
            <Switch
              key={key}
              icon={SWITCHES[key]}
              label={t(`ui.editor.trait.${key}`)}
              on={Boolean(role[key])}
              onChange={(on) => onChange({ [key]: on })}
            />
          ))}
        </div>
        <OptionGroup
          legend={t("ui.editor.armour")}
          values={countsWith(role.armour)}
          chosen={role.armour ?? 0}
          label={(armour) => armour}
          onChoose={(armour) => onChange({ armour })}
        />
        <OptionGroup
          legend={t("ui.editor.appears")}
          values={["", ...form.appearances]}
          chosen={role.appears ?? ""}
          label={(team) => (team ? nameIn("teams", team) : t("ui.editor.truthfully"))}
          onChoose={(appears) => onChange({ appears })}
        />
        <TextField
          label={t("ui.editor.meets")}
          value={role.meets}
          placeholder={t("ui.editor.meets-hint")}
          longest={form.longest_name}
          onInput={(meets) => onChange({ meets })}
        />
        <SelectField
          label={t("ui.editor.inherits")}
          value={role.inherits ?? ""}
          names={{
            "": t("ui.editor.nobody"),
            ...Object.fromEntries(others.map(({ id }) => [id, roleName(id)])),
          }}
          onChange={(inherits) => onChange({ inherits })}
        />
      </Disclosure>
      <FaultsAt faults={faults} at={["meets"]} />
      <FaultsAt faults={faults} at={["inherits"]} />
    </>
  );
}
