import { createRequire } from "node:module";
import svgpath from "svgpath";
import type { Plugin } from "vite";

interface IconSet {
  icons: Partial<Record<string, { body: string }>>;
}

/** Whole units are finer than any size that icons are drawn at, and take half the bytes. */
const coarsen = (path: string) => svgpath(path).abs().round(0).rel().toString();

/**
 * Turns each `*.icons.json` file, which maps our names to game-icons.net names, into a map from our names to
 * SVG path data on a 512-unit square. Only the icons that are named get bundled.
 */
export function gameIcons(): Plugin {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;
  return {
    name: "game-icons",
    enforce: "pre",
    transform(source, id) {
      if (!id.endsWith(".icons.json")) return null;
      const paths = Object.entries(JSON.parse(source) as Record<string, string>).map(([ours, theirs]) => {
        const body = icons[theirs]?.body ?? this.error(`game-icons has no icon named "${theirs}"`);
        return [ours, [...body.matchAll(/ d="([^"]+)"/g)].map(([, path = ""]) => coarsen(path)).join("")];
      });
      return JSON.stringify(Object.fromEntries(paths));
    },
  };
}
