import type { Entry } from "../protocol.gen";

interface Row {
  key: string;
  /** The update that this is, or that it came after. */
  seq: number;
  text: string;
}

/** A saved update. Everyone sees these. */
export interface Told extends Row, Entry {
  sender: "narrator";
  /** When it came in live, by `performance.now()`. Absent for history. */
  arrivedAt?: number;
  /** Lines with which its actor might go on. History has none. */
  suggestions?: string[];
}

/** An answer that changed nothing. Only this tab has it. */
export interface Note extends Row {
  sender: "system";
  input: string;
  understood: string[];
  suggestions: string[];
  failed: boolean;
  /** Why the model did not read the line. */
  notice?: string;
}

/** A line that is waiting for its answer. */
export interface Pending extends Row {
  sender: "user";
}

export type Message = Told | Note | Pending;

export const told = (entry: Entry): Told => ({ ...entry, sender: "narrator", key: `seq:${entry.seq}` });

export const pending = (id: string, text: string): Pending => ({
  sender: "user",
  key: id,
  seq: Number.MAX_SAFE_INTEGER,
  text,
});

export const isTold = (message: Message) => message.sender === "narrator";

export const isFinished = (entry: Entry) => !entry.narrating || entry.narration !== null;

/** Adds messages in their places. An entry that is already held is replaced only to finish it. */
export function merge(messages: readonly Message[], incoming: readonly Message[]): Message[] {
  const byKey = new Map(messages.map((message) => [message.key, message]));
  for (const message of incoming) {
    const held = byKey.get(message.key);
    if (!held || (isTold(held) && !isFinished(held))) byKey.set(message.key, { ...held, ...message });
  }
  return [...byKey.values()].sort((a, b) => a.seq - b.seq || Number(isTold(b)) - Number(isTold(a)));
}

/**
 * Takes in a welcome's log. What is held stays only if it joins up with the new entries; after a long absence
 * it is dropped, and comes back a page at a time like any older entry. So the log never has a hole,
 * nor a passage whose end was missed.
 */
export function resume(messages: readonly Message[], log: readonly Entry[], seq: number): Message[] {
  const last = messages.findLast(isTold)?.seq ?? 0;
  const firstNeeded = messages.find((held) => isTold(held) && !isFinished(held))?.seq ?? last + 1;
  const joins = last <= seq && (log[0]?.seq ?? seq + 1) <= firstNeeded;
  return merge(joins ? messages : messages.filter(({ sender }) => sender === "user"), log.map(told));
}

/** Extends a streaming passage. A piece after a gap is left out: the final passage will mend it. */
export function extend(passage: string, offset: number, piece: string): string {
  const overlap = Array.from(passage).length - offset;
  return overlap < 0 ? passage : passage + Array.from(piece).slice(overlap).join("");
}
