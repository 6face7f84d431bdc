import type { ComponentProps } from "react";
import { setUi, useGame, useIsPlayer, type UiState } from "../state/game";
import { send } from "../state/session";
import { returnToInput } from "./draft";

export function sendClicked(command: string) {
  send(command);
  // A dialog that this closes gives the focus back first.
  requestAnimationFrame(returnToInput);
}

/** Sends a command from a window that stays open. */
export function sendWithin(dialog: UiState["dialog"], command: string) {
  send(command);
  setUi({ dialog });
}

/** The Descent's stairs take the whole party down for good, so a click on them asks first. */
function press(command: string) {
  const view = useGame.getState().gameState;
  const isFinal = command === "go down" && view?.mode === "descent";
  if (isFinal && view.actions.some((action) => action.command === command)) setUi({ dialog: "stairs" });
  else sendClicked(command);
}

/** Sends a canonical command as if it had been typed. Only a player can press it. */
export function CommandButton({ command, ...button }: ComponentProps<"button"> & { command: string }) {
  const isPlayer = useIsPlayer();
  return (
    <button
      title={isPlayer ? command : undefined}
      data-command={command}
      disabled={!isPlayer}
      onClick={() => press(command)}
      {...button}
    />
  );
}
