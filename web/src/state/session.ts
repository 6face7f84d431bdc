import { api } from "../net/api";
import { GameSocket } from "../net/GameSocket";
import type { ServerFrame } from "../protocol.gen";
import { depthOf } from "../story/soFar";
import { applyFrame, withhold } from "./frames";
import { closeDialogs, resetGame, useGame, type GameStore } from "./game";
import { isTold, merge, pending, told } from "./messages";
import { forgetPass, keepPass, shutOut, type About, type Pass } from "./passes";
import { navigate } from "./route";
import { isRecord, keep, recall, recallText } from "./storage";

const ENDINGS = { playing: "", won: "escaped", lost: "fallen" };
/** In place of a hero's id: follow whoever last acted or spoke in the story. */
export const WHOEVER_ACTS = "*";
/** How long a spectator's view stays with one hero before it may cut to another. */
export const CUT_MS = 1500;

let socket: GameSocket | null = null;

/** Connects the store to a live game. Returns the way to disconnect. */
export function openGame(pass: Pass): () => void {
  resetGame({ pass });
  let answered = "";
  let cut: ReturnType<typeof setTimeout> | undefined;
  const cutToActor = () => {
    cut = undefined;
    const { messages, gameState: view, following } = useGame.getState();
    if (following !== WHOEVER_ACTS) return;
    const actor = messages
      .filter(isTold)
      .findLast(({ kind, listener }) => kind === "turn" || kind === "aside" || listener)?.actor_id;
    if (!actor || actor === view?.hero.id || !view?.party.some(({ id }) => id === actor)) return;
    opened.follow(actor);
    cut = setTimeout(cutToActor, CUT_MS);
  };
  const opened = new GameSocket(pass, {
    settled(id) {
      answered = takeWaiting(id);
    },
    withheld(id) {
      const line = takeWaiting(id);
      useGame.setState((store) => withhold(store, id, line));
    },
    frame(frame: ServerFrame) {
      useGame.setState((store) => applyFrame(store, frame, answered));
      answered = "";
      if (frame.type === "welcome" || frame.type === "update") keepPass(pass, describe(useGame.getState()));
    },
    link: (link) => useGame.setState({ link }),
    refused(failure) {
      if (failure.code === "removed") forgetPass(pass);
      else if (failure.code === "bad_token" || failure.code === "no_game") shutOut(pass);
      closeDialogs();
      useGame.setState({ failure });
    },
  });
  socket = opened;

  for (const { id, text } of keptLines(pass)) send(text, id);
  const followed = pass.kind === "watch" && recallText(`following.${pass.game}`, "sessionStorage");
  if (followed) follow(followed);
  const unsubscribe = useGame.subscribe((now, before) => {
    if (!cut && (now.seq !== before.seq || now.following !== before.following)) cutToActor();
  });
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", reconnect);
  return () => {
    removeEventListener("online", reconnect);
    document.removeEventListener("visibilitychange", reconnect);
    unsubscribe();
    clearTimeout(cut);
    opened.close();
    socket = null;
  };
}

function describe({ gameState, ranked }: GameStore): Partial<About> {
  if (!gameState) return {};
  const { title, hero, turn, status, recap, room, floors } = gameState;
  return {
    title,
    detail: [hero.name, hero.class_name, floors > 1 && depthOf(gameState), `turn ${turn}`, ENDINGS[status]]
      .filter(Boolean)
      .join(", "),
    playedAt: Date.now(),
    biome: room.biome,
    playing: status === "playing",
    shut: false,
    ...(ranked && { origin: "daily dungeon" }),
    ...(ranked && recap && { result: { name: hero.name, score: recap.score, turns: turn, status } }),
  };
}

/** The lines that this tab was waiting on when it was reloaded. With their ids, they can be sent twice. */
function keptLines({ token }: Pass) {
  const kept = recall(`waiting.${token}`, "sessionStorage");
  return (Array.isArray(kept) ? kept : []).filter(
    (line): line is { id: string; text: string } =>
      isRecord(line) && typeof line.id === "string" && typeof line.text === "string",
  );
}

function keepLines() {
  const { pass, messages } = useGame.getState();
  const lines = messages
    .filter(({ sender }) => sender === "user")
    .map(({ key, text }) => ({ id: key, text }));
  if (pass) keep(`waiting.${pass.token}`, lines.length > 0 ? lines : null, "sessionStorage");
}

/** Takes a waiting line out of the story, and returns its text. */
function takeWaiting(id: string): string {
  const { messages } = useGame.getState();
  useGame.setState({ messages: messages.filter(({ key }) => key !== id) });
  keepLines();
  return messages.findLast(({ key }) => key === id)?.text ?? "";
}

/** Sends a line, typed or clicked, and shows it in the story at once. */
export function send(text: string, id?: string) {
  if (!socket) return;
  const line = pending(socket.command(text, id), text);
  useGame.setState(({ messages, uiState }) => ({
    messages: merge(messages, [line]),
    uiState: { ...uiState, tab: "story", dialog: null, isInventoryOpen: false },
  }));
  keepLines();
}

/** Has a spectator follow a hero, or `WHOEVER_ACTS`, also after a reload. */
export function follow(following: string) {
  const { pass } = useGame.getState();
  if (pass) keep(`following.${pass.game}`, following, "sessionStorage");
  useGame.setState({ following });
  if (following !== WHOEVER_ACTS) socket?.follow(following);
}

export const reconnect = () => socket?.hurry();

/** After leaving or deleting a game: forgets its seat, and goes to the start if it is still on the screen. */
export function partWith(pass: Pass) {
  forgetPass(pass);
  if (useGame.getState().pass === pass) navigate("/", "replaceState");
}

export async function loadOlder() {
  const oldest = () => useGame.getState().messages.find(isTold)?.seq;
  const { pass } = useGame.getState();
  const before = oldest();
  if (!pass || before === undefined) return;
  const { log } = await api.log(pass, before);
  // The reader may have left, or a resync may have replaced the log, while the page was on its way.
  if (useGame.getState().pass !== pass || oldest() !== before) return;
  useGame.setState(({ messages }) => ({ messages: merge(messages, log.map(told)) }));
}
