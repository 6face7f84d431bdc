/** Turns flat icon shapes into shaded, outlined pixel art. */
import { GLOW, INK, RAMPS, TORCHLIGHT, type Ramp } from "./palette";

export interface Part {
  /** SVG path data on a 512-unit square. */
  path: string;
  ramp: Ramp;
  /** Left, top and size, as fractions of the sprite. The whole sprite by default. */
  box?: readonly [number, number, number];
  /** Left, top, right and bottom of the piece of the shape that is used, as fractions of it. */
  clip?: readonly [number, number, number, number];
  /** Where its eyes glow, as fractions of the shape. */
  eyes?: readonly (readonly [number, number])[];
  /** The shape is only an outline, or loose pieces, and needs shadow behind it. */
  hollow?: boolean;
}

/** Parts from back to front. */
export type Art = readonly Part[];

/** One number for each pixel of a square. */
class Field {
  readonly size: number;
  readonly values: Float32Array;

  constructor(size: number, valueAt: (x: number, y: number) => number) {
    this.size = size;
    this.values = Float32Array.from({ length: size * size }, (_, i) =>
      valueAt(i % size, Math.floor(i / size)),
    );
  }

  at(x: number, y: number): number {
    return x < 0 || x >= this.size ? 0 : (this.values[y * this.size + x] ?? 0);
  }

  around(x: number, y: number): number {
    return this.at(x - 1, y) + this.at(x + 1, y) + this.at(x, y - 1) + this.at(x, y + 1);
  }

  blurred(passes: number): Field {
    const once = new Field(this.size, (x, y) => (this.at(x, y) + this.around(x, y)) / 5);
    return passes > 1 ? once.blurred(passes - 1) : once;
  }
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered-dither threshold between -0.5 and 0.5. */
export const dither = (x: number, y: number) => (BAYER[(y % 4) * 4 + (x % 4)] ?? 0) / 16 - 0.47;

export function newCanvas(width: number, height = width): CanvasRenderingContext2D | null {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true });
}

/** Where the part's own shape is, with a pixel to spare all round for the outline. */
function trace({ path, box = [0, 0, 1], clip = [0, 0, 1, 1] }: Part, size: number): Field {
  const pen = newCanvas(size);
  const [left, top, scale] = box;
  const inner = size - 2;
  pen?.setTransform(scale * inner, 0, 0, scale * inner, 1 + left * inner, 1 + top * inner);
  pen?.rect(clip[0], clip[1], clip[2] - clip[0], clip[3] - clip[1]);
  pen?.clip();
  pen?.scale(1 / 512, 1 / 512);
  pen?.fill(new Path2D(path));
  const pixels = pen?.getImageData(0, 0, size, size).data;
  return new Field(size, (x, y) => Number((pixels?.[(y * size + x) * 4 + 3] ?? 0) > 140));
}

/** The shape grown by its outline, with the holes that this encloses filled in. */
function silhouette(shape: Field, hollow = false): Field {
  const { size } = shape;
  const spanned = (x: number, y: number) => {
    const row = shape.values.subarray(y * size, (y + 1) * size);
    return x < row.lastIndexOf(1) && x > row.indexOf(1);
  };
  const grown = (x: number, y: number) =>
    shape.at(x, y) + shape.around(x, y) > 0 || (hollow && spanned(x, y));
  const filled = new Field(size, () => 1);
  const open = Array.from({ length: size }, (_, i) => [[i, 0], [0, i], [i, size - 1], [size - 1, i]]).flat(); // prettier-ignore
  for (const [x = 0, y = 0] of open) {
    if (!filled.at(x, y) || grown(x, y)) continue;
    filled.values[y * size + x] = 0;
    open.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return filled;
}

function paintPart(pen: CanvasRenderingContext2D, part: Part, size: number) {
  const [left, top, scale] = part.box ?? [0, 0, 1];
  const shape = trace(part, size);
  const body = silhouette(shape, part.hollow);
  // Blurring a shape gives it a height: the whole body swells, and each plate of it swells a little more.
  const bulk = body.blurred(Math.ceil((size * scale) ** 2 / 260));
  const plates = shape.blurred(size > 40 ? 3 : 1);
  const height = (x: number, y: number) => bulk.at(x, y) * (size * scale) * 0.045 + plates.at(x, y) * 0.7;
  const ramp = RAMPS[part.ramp];

  const colorAt = (x: number, y: number): string => {
    const across = (x / size - left) / scale;
    const down = (y / size - top) / scale;
    if (!shape.at(x, y)) return body.around(x, y) === 4 ? ramp[0] : INK;
    const facingLeft = height(x + 1, y) - height(x - 1, y);
    const facingUp = height(x, y + 1) - height(x, y - 1);
    if (size > 40 && !body.at(x + 2, y) && facingUp > 0.02) return TORCHLIGHT;
    const light = 3.5 + facingLeft * 1.7 + facingUp * 2.1 - across * 0.7 - down * (size > 40 ? 1.1 : 0.2);
    return ramp[Math.max(1, Math.min(5, Math.round(light + dither(x, y) * 0.6)))] ?? INK;
  };

  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (!body.at(x, y)) continue;
      pen.fillStyle = colorAt(x, y);
      pen.fillRect(x, y, 1, 1);
    }
  }
  for (const [across, down] of part.eyes ?? []) {
    const x = Math.round((left + across * scale) * (size - 2));
    const y = Math.round((top + down * scale) * (size - 2));
    pen.fillStyle = RAMPS.red[3];
    pen.fillRect(x - 1, y, 4, 2);
    pen.fillStyle = GLOW;
    pen.fillRect(x, y, 2, 2);
  }
}

const painted = new Map<string, HTMLCanvasElement>();

export function paint(art: Art, size: number): HTMLCanvasElement | undefined {
  const key = JSON.stringify([size, art]);
  const pen = painted.has(key) ? null : newCanvas(size);
  if (pen) {
    for (const part of art) paintPart(pen, part, size);
    painted.set(key, pen.canvas);
  }
  return painted.get(key);
}
