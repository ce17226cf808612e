import { expect, test } from "vitest";
import { currentPost, linkedPost, postHash } from "./postLinks";

const POST = { channel: "day-2", number: 14 };

test("a link is read as it was written", () => {
  expect(linkedPost(postHash(POST, 3))).toEqual({ ...POST, game: 3 });
  expect(linkedPost("#post=day-2.14")).toEqual({ ...POST, game: null });
  expect(linkedPost("#token=day-2.14")).toBeNull();
});

test("a link opens a post of the latest game only if it names that game", () => {
  expect(currentPost(postHash(POST, 2), { games: 2 })).toMatchObject(POST);
  expect(currentPost(postHash(POST, 1), { games: 2 })).toBeNull();
});

test("a link that names no game is followed only where there has been just one", () => {
  expect(currentPost("#post=day-2.14", { games: 1 })).toMatchObject(POST);
  expect(currentPost("#post=day-2.14", { games: 2 })).toBeNull();
});
