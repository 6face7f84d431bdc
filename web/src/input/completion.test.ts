import { expect, test } from "vitest";
import { VIEW } from "../testing/fixtures";
import { completion } from "./completion";

test.each([
  ["att", "attack "],
  ["attack ", "attack goblin guard"],
  ["Take RU", "Take RUsty sword"],
  ["take the rusty s", "take the rusty sword"],
  ["slash at the gua", "slash at the guard"],
  ["go n", "go north"],
  ["go to da", "go to damp Cave"],
  ["take sword and att", "take sword and attack "],
  ["throw rusty sword at gob", "throw rusty sword at goblin guard"],
])("%j becomes %j", (draft, completed) => {
  expect(draft + completion(draft, VIEW)).toBe(completed);
});

test.each(["", "  ", "wait", "attack goblin guard", "take dra", "say hello gob", "I run at the "])(
  "%j is left alone, so Tab moves on",
  (draft) => {
    expect(completion(draft, VIEW)).toBe("");
  },
);
