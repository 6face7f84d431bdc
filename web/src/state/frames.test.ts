import { beforeEach, expect, test } from "vitest";
import type { ServerFrame } from "../protocol.gen";
import { entry, update, VIEW, welcome } from "../testing/fixtures";
import { applyFrame } from "./frames";
import { resetGame, useGame } from "./game";

function receive(...frames: ServerFrame[]) {
  for (const frame of frames) useGame.setState((store) => applyFrame(store, frame, "the line"));
  return useGame.getState();
}

const said = () =>
  useGame.getState().announcements.map(({ whole }) => whole.map(({ text }) => text).join(" "));

beforeEach(() => {
  resetGame();
  receive(welcome(1));
});

test("a patch replaces its own sections and no others", () => {
  expect(receive(update(2)).gameState).toEqual({ ...VIEW, turn: 2 });
});

test("a narrated turn is announced once, when its passage ends", () => {
  receive(update(2, { narrating: true }), { type: "narration", seq: 2, offset: 0, text: "Dust" });
  expect(said()).toEqual(["Turn 1."]);
  const end = { type: "narration_end", seq: 2, text: "Dust falls." } as const;
  expect(receive(end, end, welcome(2)).passages).toEqual({});
  expect(said()).toEqual(["Turn 1.", "Turn 2. Dust falls."]);
});

test("a passage that ended during an absence is finished by the welcome, and late tokens are ignored", () => {
  const { messages, passages } = receive(
    update(2, { narrating: true }),
    welcome(2, { log: [entry(2, { narrating: true, narration: "Dust falls." })] }),
    { type: "narration", seq: 2, offset: 0, text: "Dust" },
  );
  expect(messages.at(-1)).toMatchObject({ narration: "Dust falls." });
  expect(passages).toEqual({});
});

test("a friend's wounds are not felt, but the party's win is", () => {
  expect(receive(update(2, { actor_id: "h2", cues: ["hurt", "win"] })).beat?.cues).toEqual(["win"]);
});

test("a line that may be tried again is offered back", () => {
  const { messages } = receive({
    type: "error",
    id: "a",
    code: "store_failed",
    message: "No.",
    retryable: true,
  });
  expect(messages.at(-1)).toMatchObject({ sender: "system", failed: true, suggestions: ["the line"] });
});

test("a frame from a newer server changes nothing", () => {
  expect(applyFrame(useGame.getState(), { type: "weather" } as unknown as ServerFrame)).toEqual({});
});

test("the end of a passage keeps the update's suggestions, and why its line was not read", () => {
  const { messages } = receive(update(2, { narrating: true, suggestions: ["yes"], notice: "Unread." }), {
    type: "narration_end",
    seq: 2,
    text: "",
    mark: "failed",
    notice: "Untold.",
  });
  expect(messages.at(-1)).toMatchObject({ suggestions: ["yes"], notice: "Unread. Untold." });
});
