import { create } from "zustand";
import { isPass, keepPass, keptPass, PASS_KINDS, type Pass } from "./passes";

export type Route = { page: "start" } | { page: "workshop" } | { page: "game" | "replay"; pass: Pass | null };

function passInAddress(game: string): Pass | null {
  const fragment = new URLSearchParams(location.hash.slice(1));
  for (const kind of PASS_KINDS) {
    // Tokens are URL-safe, so anything after one is punctuation that a chat program took for the link.
    const token = fragment.get(kind)?.match(/^[\w-]+/)?.[0];
    if (token) return { game, kind, token };
  }
  return null;
}

/**
 * Reads the address, and moves its token out of sight. The history entry remembers which pass this tab uses,
 * so one browser can play in one tab and watch in another. Where nothing can be stored, the address keeps
 * the token, so that a bookmark still works.
 */
function arrive(): Route {
  if (location.pathname === "/workshop") return { page: "workshop" };
  const [, game, replay] = /^\/g\/([\w-]+)(\/replay)?\/?$/.exec(location.pathname) ?? [];
  if (!game) return { page: "start" };
  const given = passInAddress(game);
  if (given && (given.kind === "invite" || keepPass(given))) {
    history.replaceState(given, "", location.pathname);
  }
  const held: unknown = history.state;
  const pass = given ?? (isPass(held) ? held : (keptPass(game, "seat") ?? keptPass(game, "watch") ?? null));
  return { page: replay ? "replay" : "game", pass };
}

export const useRoute = create<Route>(arrive);

const follow = () => useRoute.setState(arrive(), true);
addEventListener("popstate", follow);

export function navigate(address: string, how: "pushState" | "replaceState" = "pushState") {
  history[how](null, "", address);
  follow();
}
