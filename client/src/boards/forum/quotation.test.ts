import { expect, test } from "vitest";
import vectors from "../../../../tests/vectors/quotations.json";
import { ruleWords } from "../../text/words";
import { quotation } from "./quotation";

ruleWords.value = { "ui.post.wrote": "**{name}** wrote:" };

test.each(vectors.cases)("$name", ({ html, quotation: written }) => {
  expect(quotation({ name: "Di", html })).toBe(written);
});

test("the author's name is no markup", () => {
  expect(quotation({ name: "*_[x]", html: "<p>Hi</p>" })).toBe("> **\\*\\_\\[x\\]** wrote:\n> Hi\n\n");
});

test("a long post is cut between characters", () => {
  expect(quotation({ name: "Di", html: "🐺".repeat(501) })).toBe(
    `> **Di** wrote:\n> ${"🐺".repeat(500)}…\n\n`,
  );
});

test("a selection is quoted only if it is among the post's open words", () => {
  const post = { name: "Di", html: "<p>Bo is <strong>odd</strong></p><details>Cy</details>" };
  expect(quotation(post, "is odd")).toBe("> **Di** wrote:\n> is odd\n\n");
  expect(quotation(post, "From the den")).toBe(quotation(post));
  expect(quotation(post, "Cy")).toBe(quotation(post));
});
