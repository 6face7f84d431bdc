/** Reads the story aloud, by the browser's own speech. */
import { useGame } from "../state/game";
import { useSettings } from "../state/settings";
import type { Words } from "../story/announcements";

export const canSpeak = () => "speechSynthesis" in window;

function speak({ text, lang = document.documentElement.lang }: Words) {
  // Some of a browser's voices send their words to its maker, so one that is on this device comes first.
  const local = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(lang));
  const voice = local.find((voice) => voice.default) ?? local[0] ?? null;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang, voice }));
}

/** Speaks each finished turn until the returned function is called. */
export function readAloud(): () => void {
  if (!canSpeak()) return () => undefined;
  const hush = () => speechSynthesis.cancel();
  const stops = [
    useGame.subscribe(({ announcements, messages, role }, before) => {
      if (!useSettings.getState().readAloud) return;
      const last = messages.at(-1);
      const hasMovedOn = last?.sender === "user" && !before.messages.includes(last);
      const fresh = announcements.filter((said) => !before.announcements.includes(said));
      // The voice never falls more than a turn behind the game.
      if (hasMovedOn || (fresh.length > 0 && (speechSynthesis.pending || role === "replay"))) hush();
      fresh.flatMap(({ aloud }) => aloud).forEach(speak);
    }),
    useSettings.subscribe(({ readAloud }, before) => {
      if (readAloud === before.readAloud) return;
      const latest = useGame.getState().announcements.at(-1);
      hush();
      if (readAloud) latest?.aloud.forEach(speak);
    }),
    hush,
  ];
  return () => stops.forEach((stop) => stop());
}
