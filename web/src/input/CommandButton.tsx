import type { ComponentProps } from "react";
import { useIsPlayer } from "../state/game";
import { send } from "../state/session";
import { returnToInput } from "./draft";

export function sendClicked(command: string) {
  send(command);
  // A dialog that this closes gives the focus back first.
  requestAnimationFrame(returnToInput);
}

/** Sends a canonical command as if it had been typed. Only a player can press it. */
export function CommandButton({ command, ...button }: ComponentProps<"button"> & { command: string }) {
  const isPlayer = useIsPlayer();
  return (
    <button
      title={isPlayer ? command : undefined}
      data-command={command}
      disabled={!isPlayer}
      onClick={() => sendClicked(command)}
      {...button}
    />
  );
}
