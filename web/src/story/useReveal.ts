import { useEffect, useState } from "react";
import { useSettings } from "../state/settings";

const LETTERS_A_SECOND = { slow: 45, fast: 320, instant: Infinity };
const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });

/** How much of a text, which may still be growing, to show by now at the reader's chosen speed. */
export function useReveal(text: string, gradually: boolean): number {
  const speed = LETTERS_A_SECOND[useSettings(({ textSpeed }) => textSpeed)];
  const [shown, setShown] = useState(0);
  const behind = gradually && speed !== Infinity && shown < text.length;

  useEffect(() => {
    if (!behind) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const letters = ((performance.now() - last) * speed) / 1000;
      last = performance.now();
      setShown((before) => Math.min(text.length, before + letters));
    }, 33);
    return () => clearInterval(timer);
  }, [behind, speed, text.length]);

  if (!behind) return text.length;
  // Whole words only: a cut could fall inside an emoji, and would change how the line is set.
  const word = WORDS.segment(text).containing(Math.floor(shown));
  return word ? word.index + word.segment.length : text.length;
}
