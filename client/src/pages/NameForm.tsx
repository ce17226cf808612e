import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { reasonFor } from "../net/api";
import { lastName } from "../net/tickets";
import { Button, Field } from "../parts/controls";
import { type Fact, Say, t } from "../text/words";

interface FormProps {
  action: string;
  submit(): Promise<void>;
  children: ComponentChildren;
}

/** A form that makes one request, and shows its refusal. */
export function RequestForm({ action, submit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Fact | null>(null);
  async function send(event: Event) {
    event.preventDefault();
    setBusy(true);
    await submit().catch((error) => setRefusal(reasonFor(error)));
    setBusy(false);
  }
  return (
    <form class="stack" onSubmit={send} onInput={() => setRefusal(null)}>
      {children}
      {refusal && (
        <p class="alarm" role="alert">
          <Say fact={refusal} table="refusals" />
        </p>
      )}
      <Button look="main" disabled={busy}>
        {action}
      </Button>
    </form>
  );
}

interface NameProps {
  action: string;
  submit(name: string): Promise<void>;
  /** Any further fields. */
  children?: ComponentChildren;
}

/** The name is remembered as it is typed, so that a reload doesn't lose it. */
export function NameForm({ action, submit, children }: NameProps) {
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
