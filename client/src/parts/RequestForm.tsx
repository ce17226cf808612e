import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { reasonFor } from "../net/api";
import { type Fact, FactText } from "../text/words";
import { Button } from "./controls";

type Props = RenderableProps<{ action: string; submit(): Promise<void> }>;

/** A form that makes one request, and shows its refusal. */
export function RequestForm({ action, submit, children }: Props) {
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
          <FactText fact={refusal} table="refusals" />
        </p>
      )}
      <Button look="main" disabled={busy}>
        {action}
      </Button>
    </form>
  );
}
