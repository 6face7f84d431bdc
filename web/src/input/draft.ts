import { create } from "zustand";
import { useGame } from "../state/game";
import { keep, recallText } from "../state/storage";

export const INPUT_ID = "command";

/** What is in the input. It outlives a change of layout and a reload. */
export const useDraft = create(() => ({ text: recallText("draft", "sessionStorage") }));

export function setDraft(text: string) {
  useDraft.setState({ text });
  keep("draft", text, "sessionStorage");
}

/** Puts the caret back in the input, unless that would raise a phone's keyboard over the story. */
export function returnToInput() {
  if (!matchMedia("(pointer: coarse)").matches) focusInput();
}

export const focusInput = () => document.getElementById(INPUT_ID)?.focus();

/** The player's own lines, typed or clicked, latest first and without repeats. */
export function earlierLines(): string[] {
  const { messages, gameState } = useGame.getState();
  const lines = messages.map((message) => {
    if (message.sender === "user") return message.text;
    return message.sender === "system" || message.actor_id === gameState?.hero.id ? message.input : "";
  });
  return [...new Set(lines.reverse())].filter(Boolean);
}
