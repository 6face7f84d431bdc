/** The draft under way, which goes on while the player does something else, and those that are finished. */
import { create } from "zustand";
import { ApiError, asError, failedWith } from "../net/api";
import type { Drafted, Drafting } from "../protocol.gen";
import { known } from "../start/founding";
import { isRecord, keep, recall } from "../state/storage";
import { draftEvents } from "./stream";

interface Drafts {
  /** Latest first. */
  kept: Drafted[];
  /** Its `progress` is null until the server first says how it goes. */
  running?: { premise: string; progress: Drafting | null; cancel: () => void };
  failed?: { premise: string; error: Error };
}

const isDraft = (value: unknown): value is Drafted =>
  isRecord(value) && [value.title, value.opening, value.source].every((each) => typeof each === "string");

function stored(): Drafted[] {
  const drafts = recall("drafts");
  return Array.isArray(drafts) ? drafts.filter(isDraft) : [];
}

export const useDrafts = create<Drafts>(() => ({ kept: stored() }));

/** Drafts that the browser would not store, and that last only as long as this page. */
let unstored: Drafted[] = [];

const show = () => useDrafts.setState({ kept: [...unstored, ...stored()] });

export const isStored = (draft: Drafted) => !unstored.includes(draft);

function add(draft: Drafted) {
  if (!keep("drafts", [draft, ...stored()])) unstored.unshift(draft);
  show();
}

export function forgetDraft({ source }: Drafted) {
  const isOther = (draft: Drafted) => draft.source !== source;
  unstored = unstored.filter(isOther);
  keep("drafts", stored().filter(isOther));
  show();
}

export async function startDraft(premise: string, password: string | null) {
  if (useDrafts.getState().running) return;
  const stop = new AbortController();
  const running = { premise, progress: null, cancel: () => stop.abort() };
  useDrafts.setState({ running, failed: undefined });
  try {
    for await (const event of draftEvents({ premise, password }, stop.signal)) {
      known.password = password;
      if (event.type === "drafted") {
        add(event);
        return;
      }
      if (event.type === "abandoned") throw new Error(event.reason);
      useDrafts.setState({ running: { ...running, progress: event } });
    }
    throw new ApiError("unreachable", "The connection was lost before the draft was finished.");
  } catch (thrown) {
    if (failedWith(thrown, "bad_password")) known.password = null;
    if (!stop.signal.aborted) useDrafts.setState({ failed: { premise, error: asError(thrown) } });
  } finally {
    useDrafts.setState({ running: undefined });
  }
}

addEventListener("storage", show);
addEventListener("beforeunload", (event) => {
  if (useDrafts.getState().running || unstored.length > 0) event.preventDefault();
});
