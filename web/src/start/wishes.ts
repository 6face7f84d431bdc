/** What a player has chosen for the games to come. The browser remembers it. */
import { create } from "zustand";
import type { Info } from "../protocol.gen";
import { isRecord, keep, recall } from "../state/storage";

type Wishes = Record<"class" | "backstory" | "mode" | "language", string>;

function load(): Wishes {
  const stored = recall("wishes");
  const text = (key: keyof Wishes) =>
    isRecord(stored) && typeof stored[key] === "string" ? stored[key] : "";
  return {
    class: text("class"),
    backstory: text("backstory"),
    mode: text("mode"),
    language: text("language"),
  };
}

export const useWishes = create<Wishes>(load);

export function wish(change: Partial<Wishes>) {
  useWishes.setState(change);
  keep("wishes", useWishes.getState());
}

/** The chosen one of those that the server offers, or else its first. */
export const chosen = <T extends { id: string }>(offered: T[] | undefined, id: string) =>
  offered?.find((card) => card.id === id) ?? offered?.[0];

export const isNarrated = (info?: Info) => info?.narrator.source === "model";

export function wishedHero({ classes }: Info) {
  const wishes = useWishes.getState();
  return { class: chosen(classes, wishes.class)?.id, backstory: wishes.backstory.trim() };
}

/** What goes with any new game. A mode does not: only a generated dungeon has one. */
export const wishedGame = (info: Info) => ({
  ...wishedHero(info),
  language: isNarrated(info) ? useWishes.getState().language.trim() : "",
});
