import type { Access } from "../net/api";
import { isRecord, keep, recall } from "./storage";

export const PASS_KINDS = ["seat", "invite", "watch"] as const;

/** A token that this browser holds, named as the end of its link names it. */
export interface Pass extends Access {
  kind: (typeof PASS_KINDS)[number];
}

/** A pass, with what the start screen says about its game. */
export interface KeptPass extends Pass {
  title: string;
  detail: string;
}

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

/** Returns whether the pass will outlast this tab. */
export function keepPass(pass: Pass, about?: Pick<KeptPass, "title" | "detail">): boolean {
  const kept = keptPasses();
  const known = kept.find(({ token }) => token === pass.token);
  const latest = { title: "A dungeon", detail: "", ...known, ...pass, ...about };
  return keep("passes", [latest, ...kept.filter((other) => other !== known)].slice(0, MAX_KEPT));
}

export function forgetPass({ token }: Access) {
  keep(
    "passes",
    keptPasses().filter((pass) => pass.token !== token),
  );
}

export const keptPass = (game: string, kind: Pass["kind"]) =>
  keptPasses().find((pass) => pass.game === game && pass.kind === kind);

/** The token follows "#", which browsers never send, so it reaches no proxy's log. */
export const linkTo = ({ game, kind, token }: Pass, page: "" | "/replay" = "") =>
  `${location.origin}/g/${encodeURIComponent(game)}${page}#${kind}=${encodeURIComponent(token)}`;
