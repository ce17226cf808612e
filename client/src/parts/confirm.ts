/** Asks for confirmation before something that can't be undone. `ConfirmSheet` draws the question. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface Question {
  title: ComponentChildren;
  /** What would be lost. */
  text?: ComponentChildren;
  /** The words on the button that goes ahead. */
  action?: ComponentChildren;
}

export const question = signal<(Question & { answer(yes: boolean): void }) | null>(null);

export function askToConfirm(asked: Question): Promise<boolean> {
  cancelConfirmation();
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      question.value = null;
      resolve(yes);
    };
    question.value = { ...asked, answer };
  });
}

/** Answers any open question with no. It is called when what the question was about has passed. */
export function cancelConfirmation(): void {
  question.peek()?.answer(false);
}
