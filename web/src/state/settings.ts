import { create } from "zustand";
import { isRecord, keep, recall } from "./storage";

export const TEXT_SIZES = ["small", "medium", "large", "huge"] as const;
export const TEXT_SPEEDS = ["slow", "fast", "instant"] as const;

export interface Settings {
  textSize: (typeof TEXT_SIZES)[number];
  textSpeed: (typeof TEXT_SPEEDS)[number];
  dice: boolean;
  highContrast: boolean;
  sound: boolean;
  readAloud: boolean;
}

function load(): Settings {
  const stored = recall("settings");
  const saved = isRecord(stored) ? stored : {};
  const flag = (value: unknown, fallback: boolean) => (typeof value === "boolean" ? value : fallback);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return {
    textSize: TEXT_SIZES.find((size) => size === saved.textSize) ?? "medium",
    textSpeed: TEXT_SPEEDS.find((speed) => speed === saved.textSpeed) ?? (calm ? "instant" : "fast"),
    dice: flag(saved.dice, true),
    highContrast: flag(saved.highContrast, matchMedia("(prefers-contrast: more)").matches),
    sound: flag(saved.sound, true),
    readAloud: flag(saved.readAloud, false),
  };
}

function dress({ textSize, highContrast }: Settings) {
  document.documentElement.dataset.textSize = textSize;
  document.documentElement.dataset.contrast = highContrast ? "high" : "normal";
}

export const useSettings = create<Settings>(load);

dress(useSettings.getState());
useSettings.subscribe((settings) => {
  dress(settings);
  keep("settings", settings);
});
