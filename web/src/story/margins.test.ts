import { expect, test } from "vitest";
import type { Entry } from "../protocol.gen";
import { pending, told } from "../state/messages";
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

const ASKED = { kind: "aside", voicing: "question", weight: "filler" } as const;

test("an undo takes the asides and the talk since the turn with it, and leaves earlier ones and chat", () => {
  const undone = margins(
    ASKED,
    {},
    ASKED,
    { kind: "say" },
    { kind: "say", listener: "Wick" },
    { kind: "undo" },
  );
  expect(Object.keys(undone)).toEqual(["seq:2", "seq:3", "seq:5"]);
});

const ADA = { heroId: "h1", canUndo: true };
const BO = { actor_id: "h2" };

test.each<[string, Partial<Entry>[], boolean]>([
  ["nothing", [], true],
  [
    "a friend's question and chat",
    [
      { ...BO, ...ASKED },
      { ...BO, kind: "say" },
    ],
    true,
  ],
  ["a lone hero's perk", [{ kind: "aside", alone: true }], true],
  ["a friend's perk", [{ ...BO, kind: "aside" }], false],
  ["a friend's clue", [{ ...BO, kind: "aside", voicing: "speech", weight: "binding" }], false],
  ["a friend's turn", [{ ...BO, read: true }], false],
  ["a join", [{ ...BO, kind: "join" }], false],
  ["a plain order", [{}], false],
  ["an undo", [{ kind: "undo" }], false],
])("after %s, whether a turn that a model read can be taken back", (_, later, offered) => {
  const story = [{ read: true }, ...later].map((changes, index) => told(entry(index + 1, changes)));
  const retractable = [...marginsOf(story, ADA)].filter(([, margin]) => margin.retractable);
  expect(retractable.map(([key]) => key)).toEqual(offered ? ["seq:1"] : []);
});

test("nothing is taken back by a spectator, where there is no undo, or behind a waiting line", () => {
  const turn = told(entry(1, { read: true }));
  expect(marginsOf([turn]).size).toBe(0);
  expect(marginsOf([turn], { ...ADA, canUndo: false }).size).toBe(0);
  expect(marginsOf([turn, pending("a", "wait")], ADA).size).toBe(0);
});

test("suggestions are offered to their actor, until that hero goes on", () => {
  const talk = { ...told(entry(1, { kind: "aside" })), suggestions: ["ask Wick about bell"] };
  expect(marginsOf([talk, told(entry(2, BO))], ADA).get("seq:1")).toEqual({ open: true });
  expect(marginsOf([talk], { ...ADA, heroId: "h2" }).size).toBe(0);
  expect(marginsOf([talk, told(entry(2))], ADA).size).toBe(0);
});
