import { useEffect, useRef, useState } from "react";
import { api, asError, failedWith } from "../net/api";
import type { Checked, Site } from "../protocol.gen";

const PAUSE_MS = 500;
const RETRY_MS = 4000;

export interface Check {
  /** The last answer, and the text that it is about. */
  last?: Checked & { text: string };
  /** The last rooms that could be drawn: half-typed TOML has none. */
  rooms: Site[];
  error?: Error;
}

/** Has the server check the text at each pause in typing, never twice at once, and again if it could not. */
export function useCheck(text: string): Check {
  const [check, setCheck] = useState<Check>({ rooms: [] });
  const asked = useRef<Promise<void>>(undefined);
  useEffect(() => {
    let wanted = true;
    let timer: number;
    const ask = async () => {
      try {
        const checked = await api.check(text);
        setCheck(({ rooms }) => ({
          last: { ...checked, text },
          rooms: checked.rooms.length > 0 || !text.trim() ? checked.rooms : rooms,
        }));
      } catch (thrown) {
        if (!wanted) return;
        setCheck((before) => ({ ...before, error: asError(thrown) }));
        if (failedWith(thrown, "unreachable", "unavailable", "rate_limited", "too_slow")) askAfter(RETRY_MS);
      }
    };
    const askAfter = (ms: number) => {
      timer = window.setTimeout(() => {
        asked.current = Promise.resolve(asked.current).then(() => (wanted ? ask() : undefined));
      }, ms);
    };
    askAfter(asked.current ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return check;
}
