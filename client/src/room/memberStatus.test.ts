import { expect, test } from "vitest";
import { isLastPerson } from "./memberStatus";

test.each([
  [{ id: "bot", bot: true }, true],
  [{ id: "no phone", carrier: "ann" }, true],
  [{ id: "bo" }, false],
])("beside %o, that Ann is the last person is %s", (other, last) => {
  expect(isLastPerson({ members: [{ id: "ann" }, other] }, "ann")).toBe(last);
});
