/**
 * Writes a quotation from a post's HTML, which is the server's reading of it. Its words are escaped and its tags
 * are closed, so nothing in the post can end the quotation or reach the words that follow.
 */
import { t } from "../../text/words";
import type { Post } from "../../wire";
import { escapeMarkdown } from "./tallyText";

const MOST_LETTERS = 500;
const MOST_LINES = 12;
const TAGS: Record<string, string> = { STRONG: "b", EM: "i", S: "s", DETAILS: "spoiler" };
const ENDS_LINE = ["P", "DIV", "LI", "PRE", "BR", "HR"];

/** A post without what it quotes. */
function ownPart(html: string): HTMLElement {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const part of body.querySelectorAll("blockquote, summary")) part.remove();
  return body;
}

/** The words of a post on one line, without its quotations and with an ellipsis for each spoiler. */
export function openWords(html: string): string {
  const body = ownPart(html);
  for (const spoiler of body.querySelectorAll("details")) spoiler.replaceWith(" … ");
  return oneLine(body.textContent ?? "");
}

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

function asMarkup(root: Node): string {
  const left = { letters: MOST_LETTERS, lines: MOST_LINES };
  let cut = false;
  function write(node: Node): string {
    if (cut) return "";
    if (node.nodeType === Node.TEXT_NODE) {
      const letters = [...(node.textContent ?? "").replace(/\s+/g, " ")];
      const room = left.lines > 0 ? Math.max(0, left.letters) : 0;
      cut = letters.length > room && letters.join("") !== " ";
      left.letters -= letters.length;
      const kept = letters.slice(0, room).join("");
      return kept.replace(/[\\`*_[\]<>|~&]/g, "\\$&") + (cut ? "…" : "");
    }
    const inside = [...node.childNodes].map(write).join("");
    const tag = TAGS[node.nodeName];
    if (tag) return inside.trim() && `[${tag}]${tag === "spoiler" ? inside.trim() : inside}[/${tag}]`;
    if (!ENDS_LINE.includes(node.nodeName)) return inside;
    left.lines--;
    return `${node.nodeName === "LI" && inside ? "• " : ""}${inside}\n`;
  }
  return write(root);
}

/** A `selection` is quoted in place of the whole, but only if it is among this very post's open words. */
export function quotation({ name, html }: Pick<Post, "name" | "html">, selection = ""): string {
  const passage = oneLine(selection);
  const source = passage && openWords(html).includes(passage) ? new Text(passage) : ownPart(html);
  const lines = asMarkup(source).split("\n").map(oneLine).filter(Boolean);
  const heading = t("ui.post.wrote", { name: escapeMarkdown(name) });
  return `${[heading, ...(lines.length ? lines : ["…"])].map((line) => `> ${line}\n`).join("")}\n`;
}

const LONGEST_EXCERPT = 90;

/** The opening of a post's own words: no quotation, and nothing from inside a spoiler. */
export function excerpt(html: string): string {
  const words = openWords(html);
  const letters = [...words];
  return letters.length > LONGEST_EXCERPT ? `${letters.slice(0, LONGEST_EXCERPT).join("")}…` : words;
}
