import { render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { api } from "../net/api";
import type { Result } from "../protocol.gen";
import { keepPass } from "../state/passes";
import { DailyTable } from "./DailyTable";

test("a result outside the best ten is shown to whoever made it, with its rank", async () => {
  const results = Array.from({ length: 20 }, (_, index): Result => ({
    name: "Ada",
    score: 900 - index,
    turns: 50,
    status: "won",
    class: index === 0 ? "rogue" : null,
  }));
  vi.spyOn(api, "daily").mockResolvedValue({ day: "2026-01-31", title: "Crypt", seed: null, results });
  keepPass({ game: "g", kind: "seat", token: "t" }, { result: results[13] });
  render(<DailyTable onPlay={() => {}} />);
  const [, ...rows] = await screen.findAllByRole("row");
  expect(rows.map((row) => parseInt(row.textContent))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14]);
  expect(rows[0]?.textContent).toContain("rogue");
});
