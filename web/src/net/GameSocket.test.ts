import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ServerFrame } from "../protocol.gen";
import { update, welcome } from "../testing/fixtures";
import { receive, Wire, wire } from "../testing/Wire";
import { api } from "./api";
import { BLIND_ATTEMPTS, GameSocket, MAX_RESENDS, SILENCE_MS, WAITING_SILENCE_MS } from "./GameSocket";

const LONGEST_WAIT = 8000;
const listener = {
  frame: vi.fn<(frame: ServerFrame) => void>(),
  settled: vi.fn(),
  withheld: vi.fn(),
  link: vi.fn(),
  refused: vi.fn(),
};
const passedOn = () => listener.frame.mock.calls.map(([frame]) => frame.type);
const commands = () => wire().sent.flatMap((frame) => (frame.type === "command" ? [frame.id] : []));

function comeBack(frame: ServerFrame) {
  vi.advanceTimersByTime(LONGEST_WAIT);
  wire().onopen?.();
  receive(frame);
}

let socket: GameSocket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", Wire);
  Wire.all = [];
  socket = new GameSocket({ game: "g", token: "t" }, listener);
  comeBack(welcome(5));
});

afterEach(() => vi.useRealTimers());

test.each([
  ["a closed socket", () => wire().onclose?.()],
  ["a gap in the updates", () => receive(update(7))],
  ["a heartbeat that is ahead", () => receive({ type: "heartbeat", seq: 6 })],
  ["silence", () => vi.advanceTimersByTime(SILENCE_MS)],
])("%s is shown, and mended from the last update seen", (_, fault) => {
  fault();
  expect(listener.link).toHaveBeenLastCalledWith("lost");
  comeBack(welcome(7));
  expect(wire().sent).toEqual([{ type: "hello", token: "t", after: 5 }]);
  expect(listener.link).toHaveBeenLastCalledWith("open");
  expect(passedOn()).toEqual(["welcome", "welcome"]);
});

test("heartbeats keep a quiet connection open", () => {
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(10_000);
    receive({ type: "heartbeat", seq: 5 });
  }
  expect(Wire.all).toHaveLength(1);
});

test("attempts come further and further apart, and no more sockets fail while the server is away", async () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  const isUp = vi.spyOn(api, "isUp").mockResolvedValue(false);
  const waits = [];
  while (waits.length < 7) {
    const lostAt = Date.now();
    wire().onclose?.();
    await vi.advanceTimersToNextTimerAsync();
    waits.push(Date.now() - lostAt);
  }
  expect(waits).toEqual([250, 500, 1000, 2000, 4000, 8000, 8000]);
  expect(Wire.all).toHaveLength(1 + BLIND_ATTEMPTS);
  isUp.mockResolvedValue(true);
  await vi.advanceTimersToNextTimerAsync();
  expect(Wire.all).toHaveLength(2 + BLIND_ATTEMPTS);
});

test("unanswered commands are sent again with their ids, in order, and a saved one shows once", () => {
  const [first, second] = [socket.command("wait"), socket.command("look")];
  expect(commands()).toEqual([first]);
  wire().onclose?.();
  comeBack(welcome(6));
  receive({ type: "reply", id: first, understood: [], text: "Already done.", seq: 6 });
  expect(commands()).toEqual([first, second]);
  expect(listener.settled.mock.calls).toEqual([[first]]);
  expect(passedOn()).not.toContain("reply");
});

test.each<[string, (id: string) => ServerFrame]>([
  ["a refusal", (id) => ({ type: "reply", id, understood: [], text: "Wear what?", stopped: true })],
  ["a line that stops halfway", (id) => update(6, { id, stopped: true })],
  ["an error", (id) => ({ type: "error", id, code: "internal", message: "No.", retryable: false })],
])("nothing that waits behind %s is sent, and later lines are", (_, answer) => {
  const [first, second, third] = [socket.command("wear it"), socket.command("e"), socket.command("e")];
  receive(answer(first));
  const later = socket.command("look");
  expect(listener.withheld.mock.calls).toEqual([[second], [third]]);
  expect(commands()).toEqual([first, later]);
});

test("a silent drop is found sooner while a line waits, but a slow answer is waited for", () => {
  socket.command("ponder");
  for (let beat = 0; beat < 3; beat++) {
    vi.advanceTimersByTime(10_000);
    receive({ type: "heartbeat", seq: 5 });
  }
  expect(listener.link).toHaveBeenLastCalledWith("open");
  vi.advanceTimersByTime(WAITING_SILENCE_MS);
  expect(listener.link).toHaveBeenLastCalledWith("lost");
});

test("a friend's update with the same id answers nothing, and a repeated update is dropped", () => {
  const id = socket.command("wait");
  receive(update(6, { id, actor_id: "h2" }), update(6, { id, actor_id: "h2" }));
  expect(listener.settled).not.toHaveBeenCalled();
  expect(passedOn()).toEqual(["welcome", "update"]);
});

test("a retryable error is retried quietly a few times, and then shown", () => {
  const id = socket.command("wait");
  for (let attempt = 0; attempt <= MAX_RESENDS; attempt++) {
    expect(passedOn()).not.toContain("error");
    receive({ type: "error", id, code: "store_failed", message: "Not saved.", retryable: true });
    vi.advanceTimersByTime(LONGEST_WAIT);
  }
  expect(commands()).toEqual(Array<string>(MAX_RESENDS + 1).fill(id));
  expect(passedOn()).toContain("error");
});

test.each<[string, ServerFrame]>([
  ["a fatal error", { type: "error", code: "removed", message: "Out.", retryable: false }],
  ["another protocol", welcome(5, { protocol: 2 })],
])("%s is never retried", (_, frame) => {
  receive(frame);
  wire().onclose?.();
  socket.hurry();
  vi.advanceTimersByTime(10 * SILENCE_MS);
  expect(listener.refused).toHaveBeenCalledOnce();
  expect(Wire.all).toHaveLength(1);
});

test("a spectator follows the same hero after a reconnection", () => {
  socket.follow("h2");
  wire().onclose?.();
  comeBack(welcome(5, { role: "spectator" }));
  expect(wire().sent.at(-1)).toEqual({ type: "follow", hero_id: "h2" });
});
