import type { RenderableProps } from "preact";
import { lastName } from "../net/tickets";
import { Field } from "../parts/controls";
import { RequestForm } from "../parts/RequestForm";
import { t } from "../text/words";

type Props = RenderableProps<{ action: string; submit(name: string): Promise<void> }>;

/** The name is remembered as it is typed, so that a reload doesn't lose it. The children are any further fields. */
export function NameForm({ action, submit, children }: Props) {
  const setName = (name: string) => {
    lastName.value = name;
  };
  return (
    <RequestForm action={action} submit={() => submit(lastName.value)}>
      <Field label={t("ui.door.name")} value={lastName.value} onInput={setName} />
      {children}
    </RequestForm>
  );
}
