import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonFor } from "../net/api";
import type { Fact } from "../text/words";
import { Loading, RefusalPage } from "./MessagePage";

interface Props<T> {
  /** Called once. Give the element a key to fetch again. */
  load(): Promise<T>;
  /** Shown after a refusal, in place of the button that tries again. */
  otherwise?: ComponentChildren;
  children(value: T): ComponentChildren;
}

/** A page that needs something from the server first. */
export function Fetched<T>({ load, otherwise, children }: Props<T>) {
  const [outcome, setOutcome] = useState<{ value: T } | { reason: Fact } | null>(null);
  useEffect(() => {
    load().then(
      (value) => setOutcome({ value }),
      (error) => setOutcome({ reason: reasonFor(error) }),
    );
  }, []);
  if (!outcome) return <Loading />;
  return "value" in outcome ? (
    children(outcome.value)
  ) : (
    <RefusalPage reason={outcome.reason}>{otherwise}</RefusalPage>
  );
}
