import { describe, expect, test } from "vitest";
import { entry } from "../testing/fixtures";
import { extend, merge, pending, resume, told, type Message } from "./messages";

const log = (...seqs: number[]) => seqs.map((seq) => entry(seq));
const held = (...seqs: number[]) => log(...seqs).map(told);
const keys = (messages: Message[]) => messages.map(({ key }) => key.replace("seq:", "")).join(" ");

describe("merging", () => {
  test("entries end up once each and in order, however they overlap", () => {
    expect(keys(merge(held(3, 4, 5), held(5, 6, 1, 2, 3)))).toBe("1 2 3 4 5 6");
  });

  test("an answer stays after its turn, and waiting lines stay last", () => {
    const aside: Message = {
      sender: "system",
      key: "look",
      seq: 1,
      text: "",
      input: "",
      understood: [],
      suggestions: [],
      failed: false,
    };
    const messages = merge([...held(1), aside, pending("a", "wait"), pending("b", "wait")], held(1, 2));
    expect(keys(messages)).toBe("1 look 2 a b");
  });

  test("a finished entry keeps its identity, and an unfinished one is finished", () => {
    const [done, open] = [told(entry(1)), told(entry(2, { narrating: true, narration: null }))];
    const merged = merge(
      [done, open],
      [told(entry(1)), told(entry(2, { narrating: true, narration: "End." }))],
    );
    expect(merged[0]).toBe(done);
    expect(merged[1]).toMatchObject({ narration: "End." });
  });
});

describe("resuming", () => {
  test.each([
    ["missed entries join on", log(3, 4), 4, "1 2 3 4 a"],
    ["nothing was missed", [], 2, "1 2 a"],
    ["a long absence leaves no hole", log(200, 201), 201, "200 201 a"],
    ["a server that is behind resets the log", log(1), 1, "1 a"],
  ])("%s", (_, entries, seq, expected) => {
    expect(keys(resume([...held(1, 2), pending("a", "wait")], entries, seq))).toBe(expected);
  });

  test("a half-told passage whose end is not among the missed entries is let go, to be fetched whole", () => {
    const halfTold = told(entry(2, { narrating: true, narration: null }));
    expect(keys(resume([...held(1), halfTold], log(3, 4), 4))).toBe("3 4");
    expect(keys(resume([...held(1), halfTold], log(2, 3), 3))).toBe("1 2 3");
  });
});

describe("a streaming passage", () => {
  test("counts its offsets in code points", () => {
    expect(extend("A 🐀", 3, " runs")).toBe("A 🐀 runs");
  });

  test("takes only the new end of a piece that overlaps", () => {
    expect(extend("A 🐀 ru", 0, "A 🐀 runs")).toBe("A 🐀 runs");
    expect(extend("A rat runs", 2, "rat")).toBe("A rat runs");
  });

  test("waits for the end after a gap", () => {
    expect(extend("A rat", 10, " away")).toBe("A rat");
  });
});
