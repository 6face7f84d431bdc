import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ServerFrame } from "../protocol.gen";
import { applyFrame } from "../state/frames";
import { resetGame, useGame } from "../state/game";
import { pending } from "../state/messages";
import { useSettings } from "../state/settings";
import { update, welcome } from "../testing/fixtures";
import { readAloud } from "./voice";

const VOICES = [
  { name: "remote", lang: "en-US", localService: false, default: true },
  { name: "local", lang: "en-GB", localService: true, default: false },
];
let queue: { text: string; voice?: { name: string } }[];
let stop: () => void;

const receive = (frame: ServerFrame) => useGame.setState((store) => applyFrame(store, frame));
const queued = () => queue.map(({ text }) => text);

beforeEach(() => {
  queue = [];
  vi.stubGlobal("SpeechSynthesisUtterance", function (text: string) {
    return { text };
  });
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => VOICES,
    speak: (utterance: (typeof queue)[number]) => queue.push(utterance),
    cancel: () => (queue = []),
    get pending() {
      return queue.length > 1;
    },
  });
  useSettings.setState(useSettings.getInitialState());
  resetGame();
  stop = readAloud();
  receive(welcome(1));
});

afterEach(() => stop());

test("it is silent until asked, and then reads the passage, once it has ended, in a voice on the device", () => {
  expect(queue).toEqual([]);
  useSettings.setState({ readAloud: true });
  receive(update(2, { narrating: true }));
  expect(queued()).toEqual(["Turn 1."]);
  receive({ type: "narration_end", seq: 2, text: "Dust falls." });
  expect(queued()).toEqual(["Turn 1.", "Dust falls."]);
  expect(queue[1]?.voice?.name).toBe("local");
});

test("it drops what it has fallen behind on, and stops when the player moves on", () => {
  useSettings.setState({ readAloud: true });
  receive(update(2));
  receive(update(3));
  expect(queued()).toEqual(["Turn 3."]);
  useGame.setState(({ messages }) => ({ messages: [...messages, pending("a", "wait")] }));
  expect(queue).toEqual([]);
});
