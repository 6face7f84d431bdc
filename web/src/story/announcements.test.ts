import { expect, test } from "vitest";
import type { Entry } from "../protocol.gen";
import { entry, VIEW } from "../testing/fixtures";
import { announcementOf } from "./announcements";
import { tagOf } from "./language";
import { storySoFar } from "./soFar";

const ASIDE = { kind: "aside", input: "Why?", text: "Engine.", narration: "Voice." } as const;

test.each<[string, Partial<Entry>, string, string]>([
  ["an answer", { weight: "filler" }, "Voice.", "Voice."],
  ["a clue", { weight: "binding" }, "Engine. Voice.", "Engine. Voice."],
  ["a clue in a turn", { kind: "turn", weight: "binding" }, "Engine. Voice.", "Engine. Voice."],
  ["a turn", { kind: "turn" }, "Engine. Voice.", "Voice."],
  [
    "a friend's question",
    { weight: "filler", actor_id: "h2", actor_name: "Bo" },
    "Bo: Why? Voice.",
    "Bo: Why? Voice.",
  ],
  [
    "an unanswered question",
    { narration: "", mark: "skipped", notice: "Outrun." },
    "Engine. Outrun.",
    "Engine.",
  ],
  [
    "an outrun turn",
    { kind: "turn", narration: "", mark: "skipped", notice: "Outrun." },
    "Engine.",
    "Engine.",
  ],
])("what a screen reader and the voice say of %s", (_, changes, ...expected) => {
  const { whole, aloud } = announcementOf(entry(1, { ...ASIDE, ...changes }), VIEW);
  expect([whole, aloud].map((words) => words.map(({ text }) => text).join(" "))).toEqual(expected);
});

test("only the passage is in the game's language", () => {
  const { aloud } = announcementOf(entry(1, ASIDE), { ...VIEW, language: "Arabic" });
  expect(aloud).toEqual([{ text: "Engine." }, { text: "Voice.", lang: "ar" }]);
});

test("a language is known by its name in English or in itself", () => {
  const names = ["spanish", "Espanol", "Brazilian Portuguese", "العربية", "日本語", "Hebrew", "Pirate", ""];
  expect(names.map(tagOf)).toEqual(["es", "es", "pt", "ar", "ja", "he", undefined, undefined]);
});

test("a spectator is told the floor, and who is talking with whom", () => {
  const log = [entry(1, { listener: "Tam" }), entry(2), entry(3, { actor_id: "h2", listener: "Wick" })];
  const words = storySoFar({ ...VIEW, floor: 2, floors: 4 }, log);
  expect(words).toMatch(/Floor 2 of 4.*Ada.*against goblin guard.*Bo.*talking with Wick/s);
});
