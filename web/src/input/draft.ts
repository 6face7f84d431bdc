import { flushSync } from "react-dom";
import { create } from "zustand";
import { setUi, useGame } from "../state/game";
import { keep, recallText } from "../state/storage";

export const INPUT_ID = "command";

const draftKey = () => `draft.${useGame.getState().pass?.token}`;

/** What is in the input. Each seat has its own, which outlives a change of layout and a reload. */
export const useDraft = create(() => ({ text: "" }));

useGame.subscribe(({ pass }, before) => {
  if (pass !== before.pass) useDraft.setState({ text: recallText(draftKey(), "sessionStorage") });
});

export function setDraft(text: string) {
  useDraft.setState({ text });
  keep(draftKey(), text || null, "sessionStorage");
}

const focusInput = () => document.getElementById(INPUT_ID)?.focus();

/** Puts the caret back in the input, unless that would raise a phone's keyboard over the story. */
export function returnToInput() {
  if (!matchMedia("(pointer: coarse)").matches) focusInput();
}

/** Uncovers the input and puts the caret there, within the same gesture, so that a phone raises its keyboard. */
export function startTyping() {
  flushSync(() => setUi({ tab: "story" }));
  focusInput();
}

/** The player's own lines, typed or clicked, latest first and without repeats. */
export function earlierLines(): string[] {
  const { messages, gameState } = useGame.getState();
  const lines = messages.map((message) => {
    if (message.sender === "user") return message.text;
    return message.sender === "system" || message.actor_id === gameState?.hero.id ? message.input : "";
  });
  return [...new Set(lines.reverse())].filter(Boolean);
}
