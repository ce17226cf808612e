import { useLayoutEffect, useRef } from "preact/hooks";
import { useForum } from "./context";
import { markMatches, matchesIn, mentionsIn } from "./matches";

interface Props {
  html: string;
  /** The names that it mentions. */
  mentions?: string[];
  /** The words of a search, which are marked. */
  search?: string;
}

/** Shows the HTML that the server made of a post or a hint. The server has escaped any HTML that was typed. */
export function Prose({ html, mentions = [], search = "" }: Props) {
  const { postAt, openThread } = useForum();
  const prose = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!prose.current) return;
    prose.current.innerHTML = html;
    if (mentions.length) markMatches(prose.current, (text) => mentionsIn(text, mentions));
    if (search) markMatches(prose.current, (text) => matchesIn(text, search), "found");
    for (const link of prose.current.querySelectorAll("a")) {
      if (!link.textContent?.trim()) link.textContent = link.href;
      const linked = postAt?.(link);
      if (!linked) continue;
      link.onclick = (event) => {
        event.preventDefault();
        openThread(linked);
      };
    }
  }, [html, search]);
  return <div class="prose" dir="auto" ref={prose} />;
}
