import { useLayoutEffect } from "react";
import { Interlude, Shut } from "../start/Interlude";
import { useGame } from "../state/game";
import { keptPasses, type Pass } from "../state/passes";
import { openGame } from "../state/session";
import { Controls } from "./Controls";
import { GameScreen } from "./GameScreen";
import { listenForCues } from "./sound";
import { useBiome } from "./useBiome";

/** It has the look of the room that the game was left in. A game not yet seen waits in the dark. */
function Loading({ pass, children }: { pass: Pass; children: string }) {
  const biome = keptPasses().find(({ game, biome }) => game === pass.game && biome)?.biome;
  useBiome(biome);
  return (
    <Interlude title="Descending" biome={biome ?? null}>
      <p role="status" className="prose">
        {children}
      </p>
    </Interlude>
  );
}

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
      <Loading pass={pass}>
        {lost ? `${trouble ?? "The server does not answer."} Trying again...` : "Lighting the torches..."}
      </Loading>
    );
  }
  return (
    <GameScreen>
      <Controls />
    </GameScreen>
  );
}
