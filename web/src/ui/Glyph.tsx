const ARROW = "M3 0h1v1h1v1h1v1h1v1H5v3H2V4H0V3h1V2h1V1h1z";
const STAIRS = "M0 7V5h2V3h2V1h3v6z";

const GLYPHS = {
  north: [ARROW, ""],
  east: [ARROW, "rotate-90"],
  south: [ARROW, "rotate-180"],
  west: [ARROW, "-rotate-90"],
  up: [STAIRS, ""],
  down: [STAIRS, "-scale-x-100"],
  prompt: ["M1 0h2v1h1v1h1v1h1v1H5v1H4v1H3v1H1V6h1V5h1V4h1V3H3V2H2V1H1z", ""],
  tick: ["M6 1h1v2H6v1H5v1H4v1H3v1H2V6H1V5H0V3h1v1h1v1h1V4h1V3h1V2h1z", ""],
  eye: [
    "M2 1h3v1H2zM1 2h1v1H1zM5 2h1v1H5zM0 3h1v1H0zM6 3h1v1H6zM3 3h1v1H3zM1 4h1v1H1zM5 4h1v1H5zM2 5h3v1H2z",
    "",
  ],
  box: ["M1 1h5v5H1V2h1v3h3V2H1z", ""],
  cross: ["M0 0h2v1h1v1h1V1h1V0h2v2H6v1H5v1h1v1h1v2H5V6H4V5H3v1H2v1H0V5h1V4h1V3H1V2H0z", ""],
} as const;

/** A seven-pixel sign, for what the frame's typeface lacks. */
export function Glyph({ name, className = "" }: { name: keyof typeof GLYPHS; className?: string }) {
  const [path, turn] = GLYPHS[name];
  return (
    <svg
      viewBox="0 0 7 7"
      shapeRendering="crispEdges"
      aria-hidden
      className={`size-3.5 shrink-0 fill-current ${turn} ${className}`}
    >
      <path d={path} />
    </svg>
  );
}
