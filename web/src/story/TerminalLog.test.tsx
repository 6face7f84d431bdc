import { act, render } from "@testing-library/react";
import { Profiler, type ReactElement } from "react";
import { expect, test, vi } from "vitest";
import type { ServerFrame } from "../protocol.gen";
import { applyFrame } from "../state/frames";
import { useGame } from "../state/game";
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
