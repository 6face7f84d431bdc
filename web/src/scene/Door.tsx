import { useLayoutEffect, useRef } from "react";
import { INK, keyRamp, RAMPS, type Ramp } from "../art/palette";
import { dither, paint } from "../art/paint";
import { thing } from "../art/things";
import type { RoomView } from "../protocol.gen";
import { ARCHES, HEIGHT, WIDTH, type ArchSide } from "./geometry";

const HORIZON = 0.42 * HEIGHT;
const LOCK = 20;

type Biome = RoomView["biome"];

/** What a door is made of, how wide its boards are, and how rough. */
const MAKES: Record<Biome, { leaf: Ramp; bands: Ramp; board: number; rough: number }> = {
  dungeon: { leaf: "leather", bands: "steel", board: 7, rough: 1 },
  crypt: { leaf: "night", bands: "bone", board: 20, rough: 0.5 },
  wreck: { leaf: "fur", bands: "brine", board: 7, rough: 1 },
  station: { leaf: "steel", bands: "gold", board: 40, rough: 0 },
};

function paintDoor(pen: CanvasRenderingContext2D, side: ArchSide, color: string, biome: Biome) {
  const { leaf, bands, board, rough } = MAKES[biome];
  const { outline, centre } = ARCHES[side];
  const arch = new Path2D(`M${outline.map(([x, y]) => `${x * WIDTH} ${y * HEIGHT}`).join("L")}z`);
  const inside = (x: number, y: number) => pen.isPointInPath(arch, x + 0.5, y + 0.5);
  const middle = Math.round(centre[0] * WIDTH);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  for (let x = middle - 24; x < middle + 24; x++) {
    // On a side wall, lines that are level in the room run towards the horizon.
    const nearness = side === "middle" ? 1 : Math.abs(x - WIDTH / 2) / 88;
    for (let y = 30; y < HEIGHT; y++) {
      if (!inside(x, y)) continue;
      const level = (y - HORIZON) / nearness;
      const band = [-8, 32].map((top) => level - top).find((depth) => depth >= 0 && depth < 4);
      const grain = Math.sin(x * 12.9) * 0.4 + Math.sin(x * 3 + y / 5) * 0.2;
      const light = 2.9 - level / 45 + grain * rough + dither(x, y) * 0.7;
      if (!inside(x - 1, y) || !inside(x + 1, y) || !inside(x, y - 2)) pen.fillStyle = INK;
      else if (band !== undefined)
        pen.fillStyle = RAMPS[bands][band < 1 ? 3 : x % 7 === 3 && band < 3 ? 4 : 1];
      else pen.fillStyle = RAMPS[leaf][x % board === 0 ? 0 : Math.round(light)] ?? INK;
      pen.fillRect(x, y, 1, 1);
    }
  }
  const lock = paint(thing("padlock", keyRamp(color)), LOCK);
  if (lock) pen.drawImage(lock, middle - LOCK / 2, Math.round(centre[1] * HEIGHT) - LOCK / 2);
}

/** A shut door in one of the picture's arches, with a lock in its key's colour. */
export function Door({ side, color, biome }: { side: ArchSide; color: string; biome: Biome }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) paintDoor(pen, side, color, biome);
  }, [side, color, biome]);
  return (
    <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden className="pixels absolute size-full" />
  );
}
