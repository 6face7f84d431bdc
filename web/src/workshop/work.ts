/** The text in the editor. Every change is stored, and every tab shows the same, so none undoes another's. */
import { create } from "zustand";
import { keep, recall } from "../state/storage";
import EXAMPLE from "./example.toml?raw";

export { EXAMPLE };

function stored(): string {
  const text = recall("workshop");
  return typeof text === "string" ? text : EXAMPLE;
}

/** `isKept` is false while the browser refuses to store it. */
export const useWork = create(() => ({ text: stored(), isKept: true }));

export const write = (text: string) => useWork.setState({ text, isKept: keep("workshop", text) });

/** Whether replacing `text` would lose anything that the author made. */
export const isWorthKeeping = (text: string) => text.trim() !== "" && text !== EXAMPLE;

function followOtherTabs() {
  const text = recall("workshop");
  if (typeof text === "string" && useWork.getState().isKept) useWork.setState({ text });
}

addEventListener("storage", followOtherTabs);
// A page that comes back from the browser's cache has missed those events.
addEventListener("pageshow", followOtherTabs);
addEventListener("beforeunload", (event) => useWork.getState().isKept || event.preventDefault());
