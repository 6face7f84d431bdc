import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { gameIcons } from "./scripts/game-icons.ts";
import { licenses } from "./scripts/licenses.ts";

const SERVER = "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [gameIcons(), licenses(), react(), tailwindcss()],
  build: {
    outDir: "../server/llm_rpg_server/static",
    emptyOutDir: true,
    // The page's content security policy allows fonts from its own origin only, not from data: URLs.
    assetsInlineLimit: 0,
  },
  server: { proxy: { "/api": { target: SERVER }, "/ws": { target: SERVER, ws: true } } },
  test: { environment: "happy-dom", restoreMocks: true, unstubGlobals: true },
});
