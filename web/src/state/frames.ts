import type { Entry, Error as ErrorFrame, Reply, ServerFrame, Update, Welcome } from "../protocol.gen";
import type { GameStore } from "./game";
import { extend, isFinished, isTold, merge, resume, told, type Aside } from "./messages";

type Change = Partial<GameStore>;

const MAX_ANNOUNCEMENTS = 8;

/** What a frame changes in the store. `input` is the line that it answers, if any. */
export function applyFrame(store: GameStore, frame: ServerFrame, input = ""): Change {
  switch (frame.type) {
    case "welcome":
      return welcome(store, frame);
    case "update":
      return update(store, frame);
    case "reply":
    case "error":
      return aside(store, frame, input);
    case "narration": {
      if (!unfinished(store, frame.seq)) return {};
      const passage = extend(store.passages[frame.seq] ?? "", frame.offset, frame.text);
      return { passages: { ...store.passages, [frame.seq]: passage } };
    }
    case "narration_end": {
      const entry = unfinished(store, frame.seq);
      if (!entry) return {};
      const finished = { ...entry, narration: frame.text };
      return {
        messages: merge(store.messages, [finished]),
        passages: Object.fromEntries(Object.entries(store.passages).filter(([seq]) => +seq !== frame.seq)),
        ...announceEntry(store, finished),
      };
    }
    case "narrator":
      return { narrator: frame.narrator };
    case "presence":
      return { presence: frame };
    default:
      // Heartbeats, and frames from a newer server.
      return {};
  }
}

function welcome(store: GameStore, frame: Welcome): Change {
  const latest = frame.log.at(-1);
  const isNews = latest && (latest.seq !== store.seq || unfinished(store, latest.seq));
  return {
    messages: resume(store.messages, frame.log, frame.seq),
    gameState: frame.view,
    uiState: { ...store.uiState, isLoading: false },
    seq: frame.seq,
    role: frame.role,
    hostId: frame.host_id,
    ranked: frame.ranked,
    narrator: frame.narrator,
    ...(isNews && announceEntry(store, latest)),
  };
}

function update(
  store: GameStore,
  { patch, cues = [], dice = [], tip = "", place = "", ...frame }: Update,
): Change {
  if (!store.gameState) return {};
  const entry = { ...told({ ...frame, dice, tip, place, narration: null }), arrivedAt: performance.now() };
  const mine = frame.actor_id === store.gameState.hero.id;
  const felt = mine ? cues : cues.filter((cue) => cue === "win" || cue === "step");
  return {
    messages: merge(store.messages, [entry]),
    gameState: { ...store.gameState, ...patch },
    seq: frame.seq,
    ...(felt.length > 0 && { beat: { seq: frame.seq, cues: felt } }),
    ...announceEntry(store, entry),
  };
}

function aside(store: GameStore, frame: Reply | ErrorFrame, input: string): Change {
  const row = { sender: "system", key: `aside:${frame.id ?? store.seq}`, seq: store.seq, input } as const;
  const message: Aside =
    frame.type === "reply"
      ? { ...row, ...frame, seq: row.seq, suggestions: frame.suggestions ?? [], failed: false }
      : {
          ...row,
          text: frame.message,
          understood: [],
          suggestions: frame.retryable && input ? [input] : [],
          failed: true,
        };
  return { messages: merge(store.messages, [message]), ...announce(store, message.key, message.text) };
}

function unfinished({ messages }: GameStore, seq: number) {
  const message = messages.findLast((message) => isTold(message) && message.seq === seq);
  return message && isTold(message) && !isFinished(message) ? message : undefined;
}

/** A turn is announced once, whole, when its passage has ended. */
function announceEntry(store: GameStore, entry: Entry): Change {
  if (!isFinished(entry)) return {};
  return announce(store, `seq:${entry.seq}`, [entry.text, entry.narration, entry.tip].join(" ").trim());
}

function announce({ announcements }: GameStore, key: string, text: string): Change {
  if (announcements.some((said) => said.key === key)) return {};
  return { announcements: [...announcements, { key, text }].slice(-MAX_ANNOUNCEMENTS) };
}
