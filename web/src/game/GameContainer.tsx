import { useLayoutEffect } from "react";
import { Interlude, Shut } from "../start/Interlude";
import { useGame } from "../state/game";
import type { Pass } from "../state/passes";
import { openGame } from "../state/session";
import { Controls } from "./Controls";
import { GameScreen } from "./GameScreen";
import { listenForCues } from "./sound";

/** Holds the connection to one live game, and shows the game once it has come. */
export function GameContainer({ pass }: { pass: Pass }) {
  useLayoutEffect(() => openGame(pass), [pass]);
  useLayoutEffect(listenForCues, []);
  const isLoading = useGame((store) => store.pass !== pass || store.uiState.isLoading);
  const failure = useGame((store) => store.failure);
  const lost = useGame(({ link }) => link === "lost");
  const trouble = useGame(({ messages }) =>
    isLoading ? messages.findLast(({ sender }) => sender === "system")?.text : undefined,
  );

  if (failure) return <Shut reason={failure.message} />;
  if (isLoading) {
    return (
      <Interlude title="Descending">
        <p role="status" className="prose">
          {lost ? `${trouble ?? "The server does not answer."} Trying again...` : "Lighting the torches..."}
        </p>
      </Interlude>
    );
  }
  return (
    <GameScreen>
      <Controls />
    </GameScreen>
  );
}
