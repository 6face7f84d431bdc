import { fireEvent, render, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { api } from "../net/api";
import type { Info } from "../protocol.gen";
import { resetGame } from "../state/game";
import { VIEW } from "../testing/fixtures";
import { PlayAgain } from "./PlayAgain";
import { wish } from "./wishes";

test("Play again keeps this game's mode, hero and language, whatever has been chosen since", async () => {
  vi.spyOn(api, "info").mockResolvedValue({ adventures: [] } as unknown as Info);
  const create = vi.spyOn(api, "create").mockRejectedValue(new Error("No."));
  wish({ class: "mage", mode: "escape" });
  const hero = { ...VIEW.hero, class: "rogue", backstory: "A widow" };
  resetGame({ gameState: { ...VIEW, hero, mode: "descent", language: "Welsh" } });
  render(<PlayAgain />);
  fireEvent.click(screen.getByRole("button"));
  await waitFor(() => expect(create).toHaveBeenCalled());
  const kept = { name: "Ada", class: "rogue", backstory: "A widow", mode: "descent", language: "Welsh" };
  expect(create.mock.calls[0]?.[0]).toMatchObject(kept);
});
