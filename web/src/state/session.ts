import { api } from "../net/api";
import { GameSocket } from "../net/GameSocket";
import type { View } from "../protocol.gen";
import { applyFrame } from "./frames";
import { resetGame, useGame } from "./game";
import { isTold, merge, pending, told } from "./messages";
import { forgetPass, keepPass, keptPasses, type Pass } from "./passes";

const ENDINGS = { playing: "", won: ", escaped", lost: ", fallen" };

let socket: GameSocket | null = null;

/** Connects the store to a live game. Returns the way to disconnect. */
export function openGame(pass: Pass): () => void {
  resetGame({ pass });
  let answered = "";
  const opened = new GameSocket(pass, {
    settled(id) {
      const { messages } = useGame.getState();
      answered = messages.findLast(({ key }) => key === id)?.text ?? "";
      useGame.setState({ messages: messages.filter(({ key }) => key !== id) });
    },
    frame(frame) {
      useGame.setState((store) => applyFrame(store, frame, answered));
      answered = "";
      const view = useGame.getState().gameState;
      if (view && (frame.type === "welcome" || frame.type === "update")) keepPass(pass, describe(view));
    },
    link: (link) => useGame.setState({ link }),
    refused(failure) {
      // A pass that once worked is kept, in case the server is only running on the wrong database.
      const hasWorked = keptPasses().some(({ token, detail }) => token === pass.token && detail);
      if ((failure.code === "bad_token" && !hasWorked) || failure.code === "removed") forgetPass(pass);
      useGame.setState({ failure });
    },
  });
  socket = opened;
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", reconnect);
  return () => {
    removeEventListener("online", reconnect);
    document.removeEventListener("visibilitychange", reconnect);
    opened.close();
    socket = null;
  };
}

const describe = ({ title, hero, turn, status }: View) => ({
  title,
  detail: `${hero.name}, turn ${turn}${ENDINGS[status]}`,
});

/** Sends a line, typed or clicked, and shows it in the story at once. */
export function send(text: string) {
  if (!socket) return;
  const line = pending(socket.command(text), text);
  useGame.setState(({ messages, uiState }) => ({
    messages: merge(messages, [line]),
    uiState: { ...uiState, tab: "story", dialog: null, isInventoryOpen: false },
  }));
}

export const follow = (heroId: string) => socket?.follow(heroId);

export const reconnect = () => socket?.hurry();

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
