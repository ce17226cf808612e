/** A game by post draws a moderator's hints and story as it draws posts, from the server's HTML. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { readFact } from "../../net/facts";
import { type Fact, FactText, formatFact } from "../../text/words";
import type { Timeline } from "../../wire";

/** Each hint's HTML, by the text that the moderator typed. */
const rendered = signal<ReadonlyMap<string, string>>(new Map());

const textOf = (fact: Fact) => readFact(fact, "hint", "story")?.text;

/** Keeps the HTML of the hints in these pages of the timeline, which are read again when `change` changes. */
export function useRenderedHints(read: () => AsyncIterable<Timeline>, change: unknown): void {
  useEffect(() => {
    async function keep() {
      for await (const { entries } of read()) {
        const pairs = entries.map(({ fact, html }) => [textOf(fact ?? []) ?? "", html] as const);
        rendered.value = new Map([...rendered.peek(), ...pairs]);
      }
    }
    // Without its HTML, a hint is still shown as it was typed.
    keep().catch(() => {});
  }, [change]);
}

export const isRendered = (fact: Fact) => rendered.value.has(textOf(fact) ?? "");

/** Any fact's sentence, or a hint's HTML if that has been read. The server has escaped what was typed. */
export function FactOrHint({ fact }: { fact: Fact }) {
  const html = rendered.value.get(textOf(fact) ?? "");
  if (!html) return <FactText fact={fact} />;
  return (
    <div class="rendered-hint">
      {formatFact([fact[0] ?? "", ""])}
      <div class="prose" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
    </div>
  );
}
