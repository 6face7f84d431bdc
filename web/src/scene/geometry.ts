/** Where things are in the room pictures, as fractions of their width and height. */
import type { CSSProperties } from "react";
import type { ExitView } from "../protocol.gen";

export type Point = readonly [x: number, y: number];
export type ArchSide = Exclude<ExitView["side"], "back" | "up" | "down">;

export const isArch = (side: ExitView["side"]): side is ArchSide => Object.hasOwn(ARCHES, side);

export const WIDTH = 320;
export const HEIGHT = 180;

// prettier-ignore
const LEFT: Point[] = [
  [0.059, 0.853], [0.059, 0.375], [0.066, 0.3], [0.085, 0.245], [0.11, 0.217], [0.136, 0.218],
  [0.159, 0.243], [0.176, 0.284], [0.187, 0.334], [0.19, 0.389], [0.19, 0.725],
];
// prettier-ignore
const MIDDLE: Point[] = [
  [0.431, 0.687], [0.431, 0.393], [0.436, 0.346], [0.451, 0.306], [0.473, 0.279], [0.5, 0.27],
  [0.527, 0.279], [0.549, 0.306], [0.564, 0.346], [0.569, 0.393], [0.569, 0.687],
];

export const ARCHES: Record<ArchSide, { outline: Point[]; centre: Point; sign: Point }> = {
  left: { outline: LEFT, centre: [0.125, 0.52], sign: [0.125, 0.13] },
  middle: { outline: MIDDLE, centre: [0.5, 0.5], sign: [0.5, 0.18] },
  right: { outline: LEFT.map(([x, y]) => [1 - x, y]), centre: [0.875, 0.52], sign: [0.875, 0.13] },
};

export const percent = (fraction: number) => `${fraction * 100}%`;

/** For the `.standing` class. */
export const standingAt = ([x, y]: Point, size: number) =>
  ({ "--x": x, "--y": y, "--size": size }) as CSSProperties;

/** Where one of several monsters stands, and how many pixels tall a man is there. */
export function placeInRank(index: number, count: number): { feet: Point; man: number } {
  if (count === 1) return { feet: [0.5, 0.92], man: 104 };
  const spread = Math.min(0.22, 0.56 / (count - 1));
  const behind = count > 2 && index % 2 === 1;
  const x = 0.5 + (index - (count - 1) / 2) * spread;
  return behind ? { feet: [x, 0.8], man: 74 } : { feet: [x, 0.91], man: count > 2 ? 84 : 94 };
}

const turnAbout = (index: number, first: number, step: number) =>
  0.5 + (index % 2 === 0 ? 1 : -1) * (first + step * (Math.floor(index / 2) % 3));

/** Where a person stands: clear of the middle arch, and by the back wall if `behind`. */
export function placeAside(index: number, behind: boolean): { feet: Point; man: number } {
  if (behind) return { feet: [turnAbout(index, 0.12, 0.1), 0.72], man: 54 };
  return { feet: [turnAbout(index, 0.15, 0.13), index < 2 ? 0.88 : 0.8], man: index < 2 ? 78 : 64 };
}

/** A friend is seen from the waist up, at the front. */
export const placeBeside = (index: number): Point => [[0.07, 0.21, 0.74][index] ?? 0.5, 1.14];

/** Props stand along the side walls, where the monsters do not hide them. */
export const placeProp = (index: number): Point => [
  1 - turnAbout(index, 0.34, -0.1),
  index < 2 ? 0.88 : 0.76,
];

/** Loose things lie along the front, left and right by turns, clear of the monsters. */
export function placeOnFloor(index: number): Point {
  const rank = Math.floor(index / 2);
  const offset = 0.12 + (rank % 3) * 0.085;
  return [index % 2 === 0 ? 0.5 - offset : 0.5 + offset, rank % 2 === 0 ? 0.98 : 0.96];
}
