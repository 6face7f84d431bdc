import type { Entry, Error as ErrorFrame, Reply, ServerFrame, Update, Voice, Welcome } from "../protocol.gen";
import { announcementOf, announcing, type Announcement } from "../story/announcements";
import { storySoFar } from "../story/soFar";
import type { GameStore } from "./game";
import { extend, isFinished, isTold, merge, resume, told, type Note } from "./messages";

type Change = Partial<GameStore>;

const MAX_ANNOUNCEMENTS = 8;

/** What a frame changes in the store. `input` is the line that it answers, if any. */
export function applyFrame(store: GameStore, frame: ServerFrame, input = ""): Change {
  switch (frame.type) {
    case "welcome": {
      const change = welcome(store, frame);
      return { ...change, ...narrator({ ...store, ...change }, frame.narrator) };
    }
    case "update":
      return update(store, frame);
    case "reply":
    case "error":
      return answer(store, frame, input);
    case "narration": {
      if (!unfinished(store, frame.seq)) return {};
      const passage = extend(store.passages[frame.seq] ?? "", frame.offset, frame.text);
      return { passages: { ...store.passages, [frame.seq]: passage } };
    }
    case "narration_end": {
      const entry = unfinished(store, frame.seq);
      if (!entry) return {};
      // The update's own notice says why its line was not read.
      const notice = [entry.notice, frame.notice].filter(Boolean).join(" ");
      const finished = { ...entry, narration: frame.text, mark: frame.mark, notice };
      return {
        messages: merge(store.messages, [finished]),
        passages: Object.fromEntries(Object.entries(store.passages).filter(([seq]) => +seq !== frame.seq)),
        ...announceEntry(store, finished),
      };
    }
    case "narrator":
      return narrator(store, frame.narrator);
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
  const { view, role, seq } = frame;
  const isMidway = role === "spectator" && !store.gameState && view.status === "playing" && view.turn > 0;
  const briefing = isMidway ? [note("so far", seq, { text: storySoFar(view, frame.log) })] : [];
  return {
    messages: merge(resume(store.messages, frame.log, seq), briefing),
    gameState: frame.view,
    uiState: { ...store.uiState, isLoading: false },
    seq: frame.seq,
    role: frame.role,
    hostId: frame.host_id,
    ranked: frame.ranked,
    ...(briefing[0]
      ? announce(store, announcing(briefing[0].key, briefing[0].text))
      : isNews && announceEntry({ ...store, gameState: view }, latest)),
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

const note = (id: string, seq: number, words: Partial<Note> & Pick<Note, "text">): Note => ({
  sender: "system",
  key: `note:${id}`,
  seq,
  input: "",
  understood: [],
  suggestions: [],
  failed: false,
  ...words,
});

const show = (store: GameStore, message: Note): Change => ({
  messages: merge(store.messages, [message]),
  ...announce(store, announcing(message.key, message.notice, message.text)),
});

function answer(store: GameStore, frame: Reply | ErrorFrame, input: string): Change {
  const words =
    frame.type === "reply"
      ? {
          text: frame.text,
          understood: frame.understood,
          suggestions: frame.suggestions ?? [],
          notice: frame.notice,
        }
      : { text: frame.message, suggestions: frame.retryable && input ? [input] : [], failed: true };
  return show(store, note(frame.id ?? `${store.seq}`, store.seq, { ...words, input }));
}

/** Offers back a line that was waiting behind one that failed. */
export function withhold(store: GameStore, id: string, input: string): Change {
  const text = "Not sent, because the line before it did not go through.";
  return show(store, note(id, store.seq, { input, text, suggestions: [input] }));
}

/** The story says when the host's model stops telling it, and why, and when it is back. */
function narrator(store: GameStore, voice: Voice): Change {
  if (!voice.model || voice.source === (store.narrator?.source ?? "model")) return { narrator: voice };
  const text =
    voice.source === "model"
      ? `${voice.model} takes up the story again.`
      : `The built-in narrator takes over. ${voice.reason}`;
  return { narrator: voice, ...show(store, note(`${voice.source} after ${store.seq}`, store.seq, { text })) };
}

function unfinished({ messages }: GameStore, seq: number) {
  const message = messages.findLast((message) => isTold(message) && message.seq === seq);
  return message && isTold(message) && !isFinished(message) ? message : undefined;
}

/** A turn is announced once, whole, when its passage has ended. */
function announceEntry(store: GameStore, entry: Entry): Change {
  const { gameState: view } = store;
  return view && isFinished(entry) ? announce(store, announcementOf(entry, view)) : {};
}

function announce({ announcements }: GameStore, news: Announcement): Change {
  if (announcements.some(({ key }) => key === news.key)) return {};
  return { announcements: [...announcements, news].slice(-MAX_ANNOUNCEMENTS) };
}
