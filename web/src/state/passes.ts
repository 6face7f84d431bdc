import { useMemo } from "react";
import { create } from "zustand";
import type { Access } from "../net/api";
import type { Result, RoomView } from "../protocol.gen";
import { isRecord, keep, recall } from "./storage";

export const PASS_KINDS = ["seat", "invite", "watch"] as const;

/** A token that this browser holds, named as the end of its link names it. */
export interface Pass extends Access {
  kind: (typeof PASS_KINDS)[number];
}

/** What the browser remembers about a pass's game. */
export interface About {
  title: string;
  detail: string;
  /** What sets it apart from others of its title, such as the save that it was loaded from. */
  origin?: string;
  playedAt?: number;
  /** The theme that was asked for, to ask for again. */
  theme?: string;
  /** The look of the room that it was left in. */
  biome?: RoomView["biome"];
  /** Its line in a day's table. */
  result?: Result;
  /** It has not ended. */
  playing?: boolean;
  /** The server has turned it away. */
  shut?: boolean;
}

export type KeptPass = Pass & About;

const MAX_KEPT = 200;

export const isPass = (value: unknown): value is Pass =>
  isRecord(value) &&
  typeof value.game === "string" &&
  typeof value.token === "string" &&
  PASS_KINDS.some((kind) => kind === value.kind);

const isKept = (value: unknown): value is KeptPass =>
  isRecord(value) && typeof value.title === "string" && typeof value.detail === "string" && isPass(value);

/** Latest first. Read afresh each time, because other tabs write too. */
export function keptPasses(): KeptPass[] {
  const stored = recall("passes");
  return Array.isArray(stored) ? stored.filter(isKept) : [];
}

const useWrites = create(() => ({}));
const changed = () => useWrites.setState({});
addEventListener("storage", changed);

function store(passes: KeptPass[]): boolean {
  const kept = keep("passes", passes);
  changed();
  return kept;
}

/** The kept passes, as they change here or in another tab. */
export function useKeptPasses(): KeptPass[] {
  const writes = useWrites();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- each write makes what is stored worth reading again
  return useMemo(() => keptPasses(), [writes]);
}

/** Returns whether the pass will outlast this tab. */
export function keepPass({ game, kind, token }: Pass, about?: Partial<About>): boolean {
  const kept = keptPasses();
  const known = kept.find((pass) => pass.token === token);
  const latest = { title: "A dungeon", detail: "", ...known, game, kind, token, ...about };
  return store([latest, ...kept.filter((other) => other !== known)].slice(0, MAX_KEPT));
}

export function forgetPass({ token }: Access) {
  store(keptPasses().filter((pass) => pass.token !== token));
}

/** A pass that once worked is marked and kept, in case the server is only running on the wrong database. */
export function shutOut({ token }: Access) {
  const marked = (pass: KeptPass) => (pass.detail ? [{ ...pass, shut: true }] : []);
  store(keptPasses().flatMap((pass) => (pass.token === token ? marked(pass) : [pass])));
}

export const keptPass = (game: string, kind: Pass["kind"]) =>
  keptPasses()
    .filter((pass) => pass.game === game && pass.kind === kind)
    .toSorted((a, b) => Number(a.shut ?? false) - Number(b.shut ?? false))[0];

/** The token follows "#", which browsers never send, so it reaches no proxy's log. */
export const linkTo = ({ game, kind, token }: Pass, page: "" | "/replay" = "") =>
  `${location.origin}/g/${encodeURIComponent(game)}${page}#${kind}=${encodeURIComponent(token)}`;
