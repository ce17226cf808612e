import { expect, test } from "vitest";
import { ruleWords } from "../../text/words";
import type { Post } from "../../wire";
import { quotation } from "./drafts";

ruleWords.value = { "ui.post.wrote": "**{name}** wrote:" };
const by = (name: string) => ({ name }) as Post;

test("every line is quoted, so a vote among them is no vote of the quoter's", () => {
  expect(quotation(by("Di"), "Hm.\n\nVote: Ed")).toBe("> **Di** wrote:\n> Hm.\n> \n> Vote: Ed\n\n");
});

test("what the post quoted itself is left out", () => {
  expect(quotation(by("Di"), "> **Ed** wrote:\n > Vote: Di\n\nNo.")).toBe("> **Di** wrote:\n> No.\n\n");
});

test("the author's name is no markup", () => {
  expect(quotation(by("*_[x]"), "Hi")).toBe("> **\\*\\_\\[x\\]** wrote:\n> Hi\n\n");
});

test("a long post is cut between characters", () => {
  expect(quotation(by("Di"), "🐺".repeat(501))).toBe(`> **Di** wrote:\n> ${"🐺".repeat(500)}…\n\n`);
});
