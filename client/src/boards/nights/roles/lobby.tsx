/** The lobby of a game whose roles a host can write. A board adds what its pace needs. */
import layers from "icon:lucide/layers";
import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { rulebook } from "../../../net/rulebook";
import { Button } from "../../../parts/controls";
import { DeckPreview } from "../../../parts/DeckPreview";
import { Disclosure } from "../../../parts/Disclosure";
import type { Board } from "../../../room/board";
import { useRoom } from "../../../room/context";
import { DialChoices } from "../../../room/DialChoices";
import { PlanNotes } from "../../../room/PlanNotes";
import { FactText, t } from "../../../text/words";
import type { Plan } from "../../../wire";
import { FormStatus } from "../setup/Faults";
import { InputField } from "../setup/fields";
import { type FormProps, useDials } from "../setup/form";
import { HouseRules } from "../setup/HouseRules";
import { type RoleSetUp, useRoleSetUp } from "./context";
import type { RoleOptions } from "./definition";
import { NEW, useRoleDraft } from "./drafts";
import { setAside } from "./kept";
import { InventButton, ListBuilder, ListTabs, Meter } from "./ListBuilder";
import { SavingOptions, useAutosave } from "./Saving";

interface PaceParts<Options> {
  /** In the lobby, under the role list, and under the house rules. */
  Times?: FunctionComponent;
  PlayerTools?: FunctionComponent;
  /** In the host's form: more sections, and more house rules. */
  Sections?: FunctionComponent<FormProps<Options>>;
  MoreRules?: FunctionComponent<FormProps<Options>>;
}

/** The options that a first-time host is shown. The rest are folded away. */
const UP_FRONT = ["theme", "talk", "closed"];

export function roleLobby<Options>(parts: PaceParts<Options> = {}): Partial<Board> {
  return {
    LobbySummary: () => <LobbySummary {...parts} />,
    SetupForm: () => <SetupForm {...parts} />,
    DeckBuilder: ListBuilder,
  };
}

function LobbySummary({ Times, PlayerTools }: Pick<PaceParts<never>, "Times" | "PlayerTools">) {
  const { room, isHost, isTable } = useRoom();
  return (
    <div class="invitation">
      {isHost ? <HostsLists /> : <Lists options={room.options as unknown as RoleOptions} plan={room.plan} />}
      {Times && <Times />}
      {!isTable && <HouseRules />}
      {PlayerTools && <PlayerTools />}
    </div>
  );
}

/** A moderator sees the list that is closed to everybody else, and what is wrong with it. */
function HostsLists() {
  const { room } = useRoom();
  const read = useRoleSetUp();
  useAutosave(read);
  const fit = room.options.closed ? read?.setUp.fit : null;
  const [problem] = fit?.plan.problems ?? [];
  const [halfMade] = useRoleDraft(NEW);
  // A host who plays a preset finds the buttons under Set up.
  const customising = halfMade || read?.options.deck || read?.options.variants;
  return (
    <>
      <Lists
        options={(fit && read?.options) || (room.options as unknown as RoleOptions)}
        plan={fit?.plan ?? room.plan}
      />
      {fit && <p class="fine">{t("ui.lists.only-you", { count: fit.players })}</p>}
      {problem && (
        <p class="hint">
          <FactText fact={problem} table="refusals" />
        </p>
      )}
      {fit && <PlanNotes plan={fit.plan} />}
      {customising && <ListButtons />}
    </>
  );
}

function ListButtons() {
  const { openSheet } = useRoom();
  return (
    <div class="buttons">
      <Button icon={layers} onClick={() => openSheet("deck")}>
        {t("ui.deck.build")}
      </Button>
      <InventButton />
    </div>
  );
}

function Lists({ options, plan }: { options: RoleOptions; plan: Plan }) {
  const [chosen, choose] = useState(0);
  const { preset, deck, variants, closed } = options;
  if (closed && !plan.deck.length) return <p class="fine">{t("ui.lists.closed")}</p>;
  const shown = Math.min(chosen, plan.variants.length - 1);
  return (
    <>
      {!deck && !variants && (
        <p class="preset-line">
          <strong>{t(`presets.${preset}.name`)}</strong> {t(`presets.${preset}.pitch`)}
        </p>
      )}
      {plan.variants.length > 0 && <ListTabs count={plan.variants.length} chosen={shown} onChoose={choose} />}
      <DeckPreview deck={plan.variants[shown] ?? plan.deck} />
    </>
  );
}

function SetupForm<Options>({ Sections, MoreRules }: PaceParts<Options>) {
  const read = useRoleSetUp();
  const dials = useDials();
  if (!read) return <p class="aside-note fine">{t("ui.connecting")}</p>;
  const form = read as unknown as FormProps<Options>;
  const placeOf = (option: string) => {
    if (rulebook().guide.chosen_by.includes(option)) return "first";
    return UP_FRONT.includes(option) ? "front" : option.endsWith("_seconds") ? "timers" : "rules";
  };
  const dialsAt = (place: string) =>
    dials.map((dial) => placeOf(dial.option) === place && <DialChoices key={dial.option} dial={dial} />);
  return (
    <>
      {dialsAt("first")}
      <Presets {...read} />
      <div class="stack">
        <Meter />
        <ListButtons />
      </div>
      {dialsAt("front")}
      <div class="folds">
        <Disclosure title={t("ui.set-up.rules")}>
          {dialsAt("rules")}
          {MoreRules && <MoreRules {...form} />}
          <InputField
            name="stalemate"
            range={[2, 50]}
            value={read.options.stalemate}
            onChange={(typed) => typed && read.change({ stalemate: Number(typed) })}
          />
        </Disclosure>
        <Disclosure title={t("ui.lists.timers")}>
          <div class="paces stack">{dialsAt("timers")}</div>
        </Disclosure>
        {Sections && <Sections {...form} />}
      </div>
      <SavingOptions {...read} />
      <FormStatus />
    </>
  );
}

function Presets({ options: { preset, deck, variants }, change }: RoleSetUp) {
  const { room } = useRoom();
  const { guide } = rulebook();
  const own = Boolean(deck || variants);
  function choose(id: string) {
    setAside(room.id);
    return change({ preset: id, deck: null, variants: null });
  }
  return (
    <fieldset class="choices presets">
      <legend class="eyebrow">{t("ui.deck.title")}</legend>
      <div>
        {guide.presets.map((id) => {
          const { fewest, most } = guide.preset_terms[id] ?? guide;
          return (
            <button key={id} type="button" aria-pressed={!own && id === preset} onClick={() => choose(id)}>
              <strong>{t(`presets.${id}.name`)}</strong>
              <small>
                {fewest === most
                  ? t("ui.lists.players", { count: most })
                  : t("ui.lists.sizes", { fewest, most })}
              </small>
              <span>{t(`presets.${id}.pitch`)}</span>
            </button>
          );
        })}
      </div>
      {own && <p class="hint">{t("ui.deck.own")}</p>}
    </fieldset>
  );
}
