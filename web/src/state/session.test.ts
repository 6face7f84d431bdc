import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { setDraft, useDraft } from "../input/draft";
import type { Welcome } from "../protocol.gen";
import { update, VIEW, welcome } from "../testing/fixtures";
import { receive, Wire, wire } from "../testing/Wire";
import { useGame } from "./game";
import { keptPasses, type Pass } from "./passes";
import { CUT_MS, follow, openGame, send, WHOEVER_ACTS } from "./session";

const SEAT: Pass = { game: "g", kind: "seat", token: "seat" };
const WATCH: Pass = { game: "g", kind: "watch", token: "watch" };
const watching = (id: string, turn = 0): Partial<Welcome> => ({
  role: "spectator",
  hero_id: id,
  view: { ...VIEW, turn, hero: { ...VIEW.hero, id } },
});

let close = () => {};

/** Opens a game as a reload does, with nothing left of the last one but what is stored. */
function load(pass: Pass, changes?: Partial<Welcome>) {
  close();
  close = openGame({ ...pass });
  receive(welcome(1, changes));
}

const followed = () => wire().sent.flatMap((frame) => (frame.type === "follow" ? [frame.hero_id] : []));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Wire);
  localStorage.clear();
  sessionStorage.clear();
});

afterEach(() => {
  close();
  vi.useRealTimers();
});

test("a waiting line outlasts a reload with its id, until it is answered, and stays in its own game", () => {
  load(SEAT);
  send("go east");
  const [first] = wire().sent;
  load({ ...SEAT, game: "other", token: "other" });
  expect(wire().sent).toEqual([]);
  load(SEAT);
  expect(wire().sent).toEqual([first]);
  receive(update(2, { id: first?.type === "command" ? first.id : "" }));
  load(SEAT);
  expect(wire().sent).toEqual([]);
});

test("a line behind one that failed is offered back, and is not sent after a reload either", () => {
  load(SEAT);
  send("wear it", "a");
  send("go east", "b");
  receive({ type: "reply", id: "a", understood: [], text: "Wear what?", stopped: true });
  expect(useGame.getState().messages.slice(1)).toMatchObject([
    { input: "wear it", text: "Wear what?" },
    { input: "go east", suggestions: ["go east"] },
  ]);
  load(SEAT);
  expect(wire().sent).toEqual([]);
});

test("a draft belongs to its seat", () => {
  load(SEAT);
  setDraft("attack the");
  load({ ...SEAT, game: "other", token: "other" });
  expect(useDraft.getState().text).toBe("");
  load(SEAT);
  expect(useDraft.getState().text).toBe("attack the");
});

test("a seat that is turned away says so under Continue, until it works again", () => {
  load(SEAT);
  receive({ type: "error", code: "bad_token", message: "No.", retryable: false });
  expect(keptPasses()).toMatchObject([{ shut: true }]);
  load(SEAT);
  expect(keptPasses()).toMatchObject([{ shut: false }]);
});

test("a spectator follows the same hero after a reload", () => {
  load(WATCH, watching("h1"));
  follow("h2");
  load(WATCH, watching("h1"));
  expect(followed()).toEqual(["h2"]);
});

test("following whoever acts cuts to each actor, but not faster than can be watched", () => {
  load(WATCH, watching("h1"));
  follow(WHOEVER_ACTS);
  receive(update(2, { actor_id: "h2" }), welcome(2, watching("h2")), update(3, { actor_id: "h1" }));
  expect(followed()).toEqual(["h2"]);
  vi.advanceTimersByTime(CUT_MS);
  expect(followed()).toEqual(["h2", "h1"]);
});

test("only a spectator who arrives midway is told the story so far, and only once", () => {
  const briefings = () => useGame.getState().messages.filter(({ text }) => text.includes("story so far"));
  load(WATCH, watching("h1"));
  expect(briefings()).toEqual([]);
  load(SEAT, { view: { ...VIEW, turn: 9 } });
  expect(briefings()).toEqual([]);
  load(WATCH, watching("h1", 9));
  receive(welcome(1, watching("h2", 9)));
  expect(briefings().map(({ text }) => text)).toEqual([expect.stringMatching(/9 turns.*Ada.*goblin guard/s)]);
});
