import { ChoicePicker } from "../../room/ChoicePicker";
import type { Choice, View } from "../../wire";
import { useSlots } from "./slots";

/** Choices for which the forum has no form. Each gets the game's own form, or else the general picker. */
export function OtherChoices({ game, choices, secret }: { game: View; choices: Choice[]; secret?: boolean }) {
  const { choiceForms = {} } = useSlots();
  const general = choices.filter(({ action }) => !choiceForms[action]);
  return (
    <>
      {choices.map((choice) => {
        const Form = choiceForms[choice.action];
        return Form && <Form key={choice.action} game={game} choice={choice} />;
      })}
      {general.length > 0 && <ChoicePicker game={game} choices={general} secret={secret} />}
    </>
  );
}
