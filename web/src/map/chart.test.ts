import { expect, test } from "vitest";
import { project, roomAt, type Chart } from "./chart";

const corridor = (length: number, here: number): Chart => ({
  rooms: Array.from({ length }, (_, x) => ({ id: `r${x}`, name: "", x, y: 0, z: 0, exits: [] })),
  here: `r${here}`,
  facing: "east",
  friends: [],
  width: 160,
  height: 100,
});

test.each([0, 15, 29])("the hero's room stays in sight at place %i of a map that is too wide", (here) => {
  const [x] = project(corridor(30, here)).centre({ x: here, y: 0 });
  expect(x).toBeGreaterThan(8);
  expect(x).toBeLessThan(152);
});

test("a map that fits is shown whole, and each room is found where it is drawn", () => {
  const chart = corridor(6, 0);
  for (const room of chart.rooms) {
    const [x, y] = project(chart).centre(room);
    expect(x).toBeLessThan(chart.width);
    expect(roomAt(chart, x, y)).toBe(room);
  }
  expect(roomAt(chart, 0, 0)).toBeUndefined();
});
