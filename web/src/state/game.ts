import { create } from "zustand";
import type { Link } from "../net/GameSocket";
import type { Failure, Presence, Update, View, Voice, Welcome } from "../protocol.gen";
import type { Announcement } from "../story/announcements";
import type { Message } from "./messages";
import type { Pass } from "./passes";

export type Cue = NonNullable<Update["cues"]>[number];
export type Tab = "story" | "room" | "hero" | "map";

type Menu = "save" | "friends" | "settings" | "help";

export interface UiState {
  isInventoryOpen: boolean;
  /** No view has arrived yet. */
  isLoading: boolean;
  dialog: Menu | "monster" | "prop" | "moves" | "hero" | "perks" | "trade" | "stairs" | null;
  /** The item, monster or prop that the open dialog is about. */
  selectedId: string | null;
  /** What a phone shows under the scene. */
  tab: Tab;
}

export interface GameStore {
  messages: Message[];
  /** The followed hero's view, as the server last sent it. */
  gameState: View | null;
  uiState: UiState;
  /** Passages still streaming, by seq. They stay out of `messages`, so a token redraws only its entry. */
  passages: Partial<Record<number, string>>;
  seq: number;
  pass: Pass | null;
  role: Welcome["role"] | "replay";
  /** Whom a spectator has chosen to follow. */
  following: string | null;
  hostId: string;
  ranked: boolean;
  narrator: Voice | null;
  presence: Omit<Presence, "type"> | null;
  link: Link;
  /** Why the game cannot be shown. */
  failure: Failure | null;
  /** What just happened to the followed hero, for effects and sound. */
  beat: { seq: number; cues: Cue[] } | null;
  /** The latest things for a screen reader to say, and for the narrator's voice. */
  announcements: Announcement[];
}

export const useGame = create<GameStore>(() => ({
  messages: [],
  gameState: null,
  uiState: { isInventoryOpen: false, isLoading: true, dialog: null, selectedId: null, tab: "story" },
  passages: {},
  seq: 0,
  pass: null,
  role: "spectator",
  following: null,
  hostId: "",
  ranked: false,
  narrator: null,
  presence: null,
  link: "connecting",
  failure: null,
  beat: null,
  announcements: [],
}));

export function resetGame(start: Partial<GameStore> = {}) {
  useGame.setState({ ...useGame.getInitialState(), ...start }, true);
}

export function setUi(change: Partial<UiState>) {
  useGame.setState(({ uiState }) => ({ uiState: { ...uiState, ...change } }));
}

export const closeDialogs = () => setUi({ dialog: null, isInventoryOpen: false });

/** One section of the view, for components that are only mounted once there is one. */
export function useView<K extends keyof View>(section: K): View[K] {
  return useGame(({ gameState }) => {
    if (!gameState) throw new Error(`"${section}" was read before the first view arrived`);
    return gameState[section];
  });
}

export const useIsPlayer = () => useGame(({ role }) => role === "player");

export const useCanAct = () =>
  useGame(({ role, gameState }) => role === "player" && gameState?.status === "playing");
