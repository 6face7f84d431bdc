import type { Entry, View } from "../protocol.gen";
import { tagOf } from "./language";

/** A stretch of words in one language, which is the page's unless it is given. */
export interface Words {
  text: string;
  lang?: string;
}

export interface Announcement {
  key: string;
  /** For a screen reader. */
  whole: Words[];
  /** The story alone, for the narrator's voice. */
  aloud: Words[];
}

const present = (...parts: (Words | string | false | undefined)[]): Words[] =>
  parts.flatMap((part) => (!part ? [] : [typeof part === "string" ? { text: part } : part]));

export function announcing(key: string, ...texts: (string | undefined)[]): Announcement {
  return { key, whole: present(...texts), aloud: present(...texts) };
}

/** Whether the engine's words must stand in full beside a passage, which only gives them a voice. */
export const binds = ({ weight, kind }: Entry) =>
  weight === "binding" || (kind !== "turn" && kind !== "start" && !weight);

/** Why the game master fell short. A turn that play outran lacks nothing, but an unanswered question does. */
export const noticeOf = ({ mark, kind, notice }: Entry) =>
  mark === "skipped" && kind === "turn" ? "" : notice;

export function announcementOf(entry: Entry, { hero, language }: View): Announcement {
  const { seq, kind, text, narration, weight, input, actor_id, actor_name, dice, tip } = entry;
  // An answer makes no sense without the line that a friend typed.
  const line = kind === "aside" && actor_id !== hero.id && `${actor_name}: ${input}`;
  const passage = narration ? { text: narration, lang: tagOf(language) } : undefined;
  const stakes = dice.map(({ stakes }) => stakes && `The stakes: ${stakes}.`);
  return {
    key: `seq:${seq}`,
    whole: present(line, !(passage && weight === "filler") && text, ...stakes, passage, noticeOf(entry), tip),
    aloud: present(line, (!passage || binds(entry)) && text, passage),
  };
}
