import { act, cleanup, render } from "@testing-library/react";
import { Profiler, type ReactElement } from "react";
import { afterEach, expect, test, vi } from "vitest";
import { NarratorNotice } from "../game/Notices";
import type { ServerFrame } from "../protocol.gen";
import { applyFrame } from "../state/frames";
import { resetGame, useGame } from "../state/game";
import type { Message } from "../state/messages";
import { useSettings } from "../state/settings";
import { entry, update, welcome } from "../testing/fixtures";
import { TerminalLog } from "./TerminalLog";

const redrawn = vi.hoisted(() => vi.fn<(what: string) => void>());

// There is no layout here for the real list to measure. This one mounts every entry and reports redraws.
vi.mock("virtua", () => ({
  Virtualizer({ data, children }: { data: Message[]; children: (message: Message) => ReactElement }) {
    redrawn("the list");
    return data.map((message) => (
      <Profiler key={message.key} id={message.key} onRender={(id) => redrawn(id)}>
        {children(message)}
      </Profiler>
    ));
  },
}));

const receive = (frame: ServerFrame) => act(() => useGame.setState((store) => applyFrame(store, frame)));

afterEach(() => {
  cleanup();
  resetGame();
});

const MODEL = { source: "model", model: "bard", reason: "" } as const;

/** The words of the story and the quill, after these frames. */
function pageAfter(...frames: ServerFrame[]) {
  useSettings.setState({ textSpeed: "instant" });
  frames.forEach(receive);
  cleanup();
  return render(
    <>
      <TerminalLog />
      <NarratorNotice />
    </>,
  ).container.textContent;
}

test("a withdrawn passage is taken away with its reason, and the quill says who stood in until one holds", () => {
  const withdrawn = pageAfter(
    welcome(1, { narrator: MODEL }),
    update(2, { narrating: true }),
    { type: "narration", seq: 2, offset: 0, text: "The rat dies." },
    { type: "narration_end", seq: 2, text: "", mark: "withdrawn", notice: "It was untrue." },
  );
  expect(withdrawn).toMatch(/Turn 2\.It was untrue\.Built-in narrator stood in$/);
  expect(withdrawn).not.toContain("dies");
  expect(
    pageAfter(update(3, { narrating: true }), {
      type: "narration_end",
      seq: 3,
      text: "Dust.",
      mark: "unchecked",
      notice: "Unchecked.",
    }),
  ).toMatch(/Turn 3\.Dust\.Unchecked\.Narrated by bard$/);
});

test("a failed theme, a failed reading and a spent cap each give their reason", () => {
  expect(
    pageAfter(
      welcome(1, { narrator: MODEL, log: [entry(1, { kind: "start", notice: "No theme." })] }),
      { type: "reply", id: "a", understood: [], text: "Say it another way.", notice: "No reading." },
      { type: "narrator", narrator: { source: "builtin", model: "bard", reason: "The cap is spent." } },
    ),
  ).toMatch(/No theme\.No reading\.Say it another way\..*takes over\. The cap is spent\./);
});

test("a model that is stopped on arrival is explained once, and having no model is not", () => {
  expect(pageAfter(welcome(1))).not.toContain("takes over");
  resetGame();
  const capped = welcome(1, { narrator: { ...MODEL, source: "builtin", reason: "The cap is spent." } });
  expect(pageAfter(capped, update(2), { ...capped, seq: 2 }).match(/cap is spent/g)).toHaveLength(1);
});

test("a late joiner is told whom the host's earlier turns call “you”", () => {
  const past = { actor_id: "h2", actor_name: "Bo", alone: true };
  const log = [entry(1, { ...past, kind: "start", input: "" }), entry(2, past), entry(3, { alone: true })];
  expect(pageAfter(welcome(3, { log })).match(/“you” is \w+?(?=\))/g)).toEqual([
    "“you” is Bo",
    "“you” is Bo",
  ]);
});

test("a token redraws its own entry and nothing else", () => {
  useSettings.setState({ textSpeed: "instant" });
  receive(welcome(2, { log: [entry(1), entry(2, { narrating: true, narration: null })] }));
  receive(update(3, { narrating: true }));
  const { container } = render(<TerminalLog />);
  redrawn.mockClear();

  receive({ type: "narration", seq: 3, offset: 0, text: "Dust drifts." });

  expect(container.querySelector("[data-seq='3'] [data-passage]")?.textContent).toBe("Dust drifts.");
  expect(redrawn.mock.calls).toEqual([["seq:3"]]);
});

test("an update's suggestions are offered, but for the topics that the quick actions hold", () => {
  const actions = [{ label: "Oil", command: "ask nan about oil", group: "talk" as const }];
  const talk = update(2, {
    kind: "aside",
    patch: { actions },
    suggestions: ["ask nan about oil", "go north"],
  });
  expect(pageAfter(welcome(1), talk)).toContain("Turn 2.go north");
});
