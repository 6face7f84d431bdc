/** Draws the explored rooms. Everything is measured in the map's own pixels, each two of the page's. */
import type { Companion, HeroView, MapExit, MapRoom } from "../protocol.gen";

export interface Chart {
  rooms: MapRoom[];
  here: string;
  facing: HeroView["facing"];
  friends: Companion[];
  width: number;
  height: number;
}

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
const TURNS = { north: 0, east: 1, south: 2, west: 3 };
const COLORS = {
  fog: "#261b16",
  wall: "#966840",
  floor: "#301f19",
  passage: "#6b4833",
  lit: "#74401f",
  hero: "#ffb347",
  friend: "#eadfc6",
  lock: "#f4735c",
  ink: "#07060b",
};
const [SMALLEST_CELL, LARGEST_CELL] = [16, 30];

/** Centres the hero's room, then slides the map just enough to show as much of the rest as fits. */
export function project({ rooms, here, width, height }: Chart) {
  const hero = rooms.find(({ id }) => id === here) ?? { x: 0, y: 0 };
  const span = (axis: "x" | "y") => {
    const places = [hero, ...rooms].map((room) => room[axis]);
    return [Math.min(...places) - 0.8, Math.max(...places) + 0.8] as const;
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
  return rooms.find(({ x, y }) => x === room.x + dx && y === room.y + dy);
}

export function draw(pen: CanvasRenderingContext2D, chart: Chart) {
  const { cell, centre } = project(chart);
  const half = Math.round(cell * 0.32);
  const block = (color: string, x: number, y: number, rx: number, ry = rx) => {
    pen.fillStyle = color;
    pen.fillRect(x - rx, y - ry, rx * 2, ry * 2);
  };

  pen.clearRect(0, 0, chart.width, chart.height);
  const [gridX, gridY] = centre({ x: 0.5, y: 0.5 });
  pen.fillStyle = COLORS.fog;
  for (let x = (gridX % cell) - cell; x < chart.width; x += cell) {
    for (let y = (gridY % cell) - cell; y < chart.height; y += cell) {
      pen.fillRect(x - 1, y, 3, 1);
      pen.fillRect(x, y - 1, 1, 3);
    }
  }

  for (const room of chart.rooms) {
    const [x, y] = centre(room);
    const current = room.id === chart.here;
    block(current ? COLORS.hero : COLORS.wall, x, y, half);
    block(current ? COLORS.lit : COLORS.floor, x, y, half - 1);
  }

  for (const room of chart.rooms) {
    const [x, y] = centre(room);
    for (const exit of room.exits) {
      const [dx, dy] = STEPS[exit.direction];
      const along = (color: string, distance: number, length: number, breadth: number) =>
        block(color, x + dx * distance, y + dy * distance, dx ? length : breadth, dx ? breadth : length);
      along(COLORS.passage, cell / 2, cell / 2 - half + 1, 2);
      along(COLORS.floor, cell / 2, cell / 2 - half + 1, 1);
      // An unexplored way trails off into the fog.
      if (!beyond(chart.rooms, room, exit)) along(COLORS.passage, cell - half + 4, 1, 1);
      if (exit.locked) along(COLORS.lock, cell / 2, 1, 4);
    }
    chart.friends
      .filter((friend) => friend.room_id === room.id)
      .forEach((friend, index) => {
        const spot = [x + (index - 1) * 5, y + (room.id === chart.here ? half - 1 : 0)] as const;
        block(COLORS.ink, ...spot, 3);
        block(friend.hp > 0 ? COLORS.friend : COLORS.lock, ...spot, 2);
      });
    if (room.id !== chart.here) continue;
    pen.save();
    pen.translate(x, y);
    pen.rotate((TURNS[chart.facing] * Math.PI) / 2);
    pen.fillStyle = COLORS.hero;
    for (let row = 0; row < 6; row++) pen.fillRect(-1 - (row >> 1), row - 3, 2 + 2 * (row >> 1), 1);
    pen.restore();
  }
}
