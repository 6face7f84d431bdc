/** Draws the explored rooms. Everything is measured in the map's own pixels, each two of the page's. */
import { dither } from "../art/paint";
import type { Companion, HeroView, MapExit, MapRoom } from "../protocol.gen";
import type { Inks } from "./inks";

export interface Chart {
  /** Those of one level. */
  rooms: MapRoom[];
  here: string;
  facing: HeroView["facing"];
  friends: Companion[];
  width: number;
  height: number;
}

const STEPS = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  up: [0, 0],
  down: [0, 0],
} as const;
const TURNS = { north: 0, east: 1, south: 2, west: 3 };
const COLORS = { friend: "#eadfc6", lock: "#f4735c", ink: "#07060b" } as const;
// prettier-ignore
const UNKNOWN = [[-1, -3], [0, -3], [-2, -2], [1, -2], [1, -1], [0, 0], [0, 2]] as const;
const TILE = 4;
const [SMALLEST_CELL, LARGEST_CELL] = [16, 44];

/** Centres the hero's room, then slides the map just enough to show as much of the rest as fits. */
export function project({ rooms, here, width, height }: Chart) {
  const hero = rooms.find(({ id }) => id === here) ?? rooms[0] ?? { x: 0, y: 0 };
  const span = (axis: "x" | "y") => {
    const places = [hero, ...rooms].map((room) => room[axis]);
    return [Math.min(...places) - 1, Math.max(...places) + 1] as const;
  };
  const [across, down] = [span("x"), span("y")];
  const fitting = Math.min(width / (across[1] - across[0]), height / (down[1] - down[0]));
  const cell = 2 * Math.floor(Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting)) / 2);
  const origin = (at: number, [low, high]: readonly [number, number], length: number) => {
    const limits = [low + length / cell / 2, high - length / cell / 2];
    return Math.round(length / 2 - cell * Math.max(Math.min(...limits), Math.min(Math.max(...limits), at)));
  };
  const [left, top] = [origin(hero.x, across, width), origin(hero.y, down, height)];
  return { cell, centre: ({ x, y }: { x: number; y: number }) => [left + x * cell, top + y * cell] as const };
}

export function roomAt(chart: Chart, x: number, y: number): MapRoom | undefined {
  const { cell, centre } = project(chart);
  return chart.rooms.find((room) => {
    const [cx, cy] = centre(room);
    return Math.max(Math.abs(cx - x), Math.abs(cy - y)) <= cell / 2;
  });
}

export function beyond(rooms: MapRoom[], room: MapRoom, { direction }: MapExit): MapRoom | undefined {
  const [dx, dy] = STEPS[direction];
  const dz = Number(direction === "up") - Number(direction === "down");
  return rooms.find(({ x, y, z }) => x === room.x + dx && y === room.y + dy && z === room.z + dz);
}

/** The grid of what is still unseen, and the hero's torchlight spilling over it. */
function drawFog(pen: CanvasRenderingContext2D, chart: Chart, inks: Inks) {
  const { cell, centre } = project(chart);
  const here = chart.rooms.find(({ id }) => id === chart.here);
  const [heroX, heroY] = centre(here ?? { x: 0, y: 0 });
  const reach = here ? cell * 1.5 : 0;
  pen.fillStyle = inks.glow;
  for (let x = Math.max(0, heroX - reach); x < heroX + reach; x++) {
    for (let y = Math.max(0, heroY - reach); y < heroY + reach; y++) {
      const light = Math.max(0, 1 - Math.hypot(x - heroX, y - heroY) / reach) ** 1.5 * 1.6;
      if (light > 0.51 + dither(x, y)) pen.fillRect(x, y, 1, 1);
    }
  }
  const [gridX, gridY] = centre({ x: 0.5, y: 0.5 });
  pen.fillStyle = inks.fog;
  for (let x = (gridX % cell) - cell; x < chart.width; x += cell) {
    for (let y = (gridY % cell) - cell; y < chart.height; y += cell) {
      pen.fillRect(x - 1, y, 3, 1);
      pen.fillRect(x, y - 1, 1, 3);
    }
  }
}

export function draw(pen: CanvasRenderingContext2D, chart: Chart, inks: Inks) {
  const { cell, centre } = project(chart);
  const half = Math.round(cell * 0.33);
  const wall = cell >= 28 ? 2 : 1;
  const block = (color: string, x: number, y: number, rx: number, ry = rx) => {
    pen.fillStyle = color;
    pen.fillRect(x - rx, y - ry, rx * 2, ry * 2);
  };

  pen.clearRect(0, 0, chart.width, chart.height);
  drawFog(pen, chart, inks);

  for (const room of chart.rooms) {
    const [x, y] = centre(room);
    const current = room.id === chart.here;
    const [mortar, flagstone] = current ? inks.lit : inks.floor;
    const inner = half - wall;
    block(COLORS.ink, x, y, half + 1);
    block(current ? inks.hero : inks.wall, x, y, half);
    block(mortar, x, y, inner);
    pen.fillStyle = flagstone;
    for (let left = -inner; left < inner; left += TILE) {
      for (let top = 1 - inner; top < inner; top += TILE) {
        pen.fillRect(x + left, y + top, Math.min(TILE - 1, inner - left), Math.min(TILE - 1, inner - top));
      }
    }
  }

  for (const room of chart.rooms) {
    const [x, y] = centre(room);
    for (const exit of room.exits) {
      if (exit.direction === "up" || exit.direction === "down") {
        const top = exit.direction === "up" ? y - half - 2 : y + half - 4;
        drawStairs(pen, x + half - 4, top, exit.direction, exit.locked ? COLORS.lock : COLORS.friend);
        continue;
      }
      const [dx, dy] = STEPS[exit.direction];
      const along = (color: string, distance: number, length: number, breadth: number) =>
        block(color, x + dx * distance, y + dy * distance, dx ? length : breadth, dx ? breadth : length);
      along(inks.passage, cell / 2, cell / 2 - half, wall * 2);
      along(inks.floor[1], cell / 2, cell / 2 - half + wall, wall * 2 - 1);
      if (exit.locked) along(COLORS.lock, cell / 2, 1, wall * 2 + 2);
      if (beyond(chart.rooms, room, exit)) continue;
      const far = cell - half + 5;
      pen.fillStyle = inks.wall;
      for (const [right, down] of UNKNOWN) pen.fillRect(x + dx * far + right, y + dy * far + down, 1, 1);
    }
    chart.friends
      .filter((friend) => friend.room_id === room.id)
      .forEach((friend, index, all) => {
        const left = x + Math.round((index - (all.length - 1) / 2) * 6);
        const top = y + (room.id === chart.here ? half - wall - 1 : 0);
        drawPawn(pen, left, top, friend.hp > 0 ? COLORS.friend : COLORS.lock);
      });
    if (room.id !== chart.here) continue;
    pen.save();
    pen.translate(x, y);
    pen.rotate((TURNS[chart.facing] * Math.PI) / 2);
    pen.fillStyle = COLORS.friend;
    const rows = 4 + 2 * wall;
    for (let row = 0; row < rows; row++) pen.fillRect(-1 - (row >> 1), row - rows / 2, 2 + 2 * (row >> 1), 1);
    pen.restore();
  }
}

/** Three steps, in a square of six pixels. */
function drawStairs(pen: CanvasRenderingContext2D, x: number, y: number, way: "up" | "down", color: string) {
  pen.fillStyle = COLORS.ink;
  pen.fillRect(x - 1, y - 1, 8, 8);
  pen.fillStyle = color;
  for (const step of [0, 2, 4]) pen.fillRect(way === "up" ? x + 4 - step : x, y + step, step + 2, 2);
}

function drawPawn(pen: CanvasRenderingContext2D, x: number, y: number, color: string) {
  pen.fillStyle = COLORS.ink;
  pen.fillRect(x - 2, y - 4, 4, 4);
  pen.fillRect(x - 3, y - 1, 6, 5);
  pen.fillStyle = color;
  pen.fillRect(x - 1, y - 3, 2, 2);
  pen.fillRect(x - 2, y, 4, 3);
}
