import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };

/** Its package holds no licence file. */
const ICONS = "@iconify-json/game-icons";
const ICON_CREDIT = `Figures and icons are adapted (recoloured, combined and pixelated) from https://game-icons.net,
by Lorc, Delapouite and the other artists named at https://game-icons.net/about.html,
under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/
`;

/** The fonts, icons and libraries in the page ask that their notices travel with it. */
export function licenses(): Plugin {
  const notice = (name: string) =>
    name === ICONS
      ? ICON_CREDIT
      : readFileSync(new URL(`../node_modules/${name}/LICENSE`, import.meta.url), "utf8");
  return {
    name: "licenses",
    generateBundle() {
      const bundled = [...Object.keys(manifest.dependencies), "tailwindcss"];
      const source = bundled.map((name) => `==== ${name} ====\n\n${notice(name)}`).join("\n");
      this.emitFile({ type: "asset", fileName: "assets/licenses.txt", source });
    },
  };
}
