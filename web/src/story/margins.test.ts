import { expect, test } from "vitest";
import type { Entry } from "../protocol.gen";
import { told } from "../state/messages";
import { entry } from "../testing/fixtures";
import { marginsOf } from "./margins";

const margins = (...entries: Partial<Entry>[]) =>
  Object.fromEntries(marginsOf(entries.map((changes, index) => told(entry(index + 1, changes)))));

test("each undo takes back the latest turn that still stands", () => {
  const [undo, say] = [{ kind: "undo" }, { kind: "say" }] as const;
  expect(margins(undo, {}, {}, {}, say, undo, {}, undo, undo)).toEqual({
    "seq:3": { undone: true },
    "seq:4": { undone: true },
    "seq:7": { undone: true },
  });
});

test("a turn is headed by its own room when the heading above names another", () => {
  expect(
    margins(
      { kind: "start", place: "Cell" },
      { room: "Cell", place: "Hall" },
      { room: "Cell" },
      { room: "Cell" },
      { room: "Hall", place: "Gate" },
      { room: "Gate" },
      { room: "Cell", place: "Hall", understood: ["take key", "go east"] },
    ),
  ).toEqual({ "seq:3": { elsewhere: "Cell" }, "seq:7": { elsewhere: "Cell" } });
});
