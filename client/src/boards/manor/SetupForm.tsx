/** The host's form: everything that a set-up file can say, and who may sign up. */
import { Disclosure } from "../../parts/Disclosure";
import { DialChoices } from "../../room/DialChoices";
import { t } from "../../text/words";
import { ClockFields, SignUpFields, TypedVotesField } from "../forum/setup/PostFields";
import { FormStatus } from "../nights/setup/Faults";
import { InputField } from "../nights/setup/fields";
import { useDials, useSetUp } from "../nights/setup/form";
import { SetupFile } from "../nights/setup/SetupFile";
import { FixedCards, ThemeFields } from "./CardFields";
import { hasCustomisations, type ManorOptions } from "./options";

const PACES = ["day_seconds", "night_seconds"];

export function SetupForm() {
  const form = useSetUp<ManorOptions>();
  const dials = useDials();
  if (!form) return <p class="aside-note fine">{t("ui.connecting")}</p>;
  return (
    <>
      <div class="paces stack">
        {dials.map((dial) => PACES.includes(dial.option) && <DialChoices key={dial.option} dial={dial} />)}
      </div>
      <div class="folds">
        <ClockFields {...form} />
        <SignUpFields />
        <Disclosure title={t("ui.set-up.rules")}>
          {dials.map((dial) => !PACES.includes(dial.option) && <DialChoices key={dial.option} dial={dial} />)}
          <TypedVotesField {...form} />
          <InputField
            name="wolves"
            range={[2, 13]}
            value={form.options.wolves}
            placeholder={t("ui.set-up.automatic")}
            onChange={(typed) => form.change({ wolves: Number(typed) || null })}
          />
          <InputField
            name="stalemate"
            range={[1, 50]}
            value={form.options.stalemate}
            onChange={(typed) => typed && form.change({ stalemate: Number(typed) })}
          />
        </Disclosure>
        <ThemeFields {...form} />
        <Disclosure title={t("ui.set-up.fixed")}>
          <FixedCards {...form} />
        </Disclosure>
      </div>
      <SetupFile options={form.options} asksFirst={hasCustomisations(form.options)} />
      <FormStatus />
    </>
  );
}
