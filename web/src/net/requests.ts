import { useCallback, useEffect, useRef, useState } from "react";
import { asError } from "./api";

export const FRESH_MS = 8000;

/** Fetches on mount, and again when `load` changes or on `refresh`. The last answer stays meanwhile. */
export function useFetched<T>(load: () => Promise<T>) {
  const [result, setResult] = useState<{ data?: T; error?: Error }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setResult({ data }),
      (thrown: unknown) => wanted && setResult(({ data }) => ({ data, error: asError(thrown) })),
    );
    return () => {
      wanted = false;
    };
  }, [load, round]);
  return { ...result, refresh: useCallback(() => setRound((last) => last + 1), []) };
}

/** For what someone else can change while it is shown: it is fetched again now and then, and on coming back. */
export function useKeptFresh<T>(load: () => Promise<T>) {
  const fetched = useFetched(load);
  const { refresh } = fetched;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), FRESH_MS);
    addEventListener("focus", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", refresh);
    };
  }, [refresh]);
  return fetched;
}

/**
 * Runs what a button asks for, one thing at a time, and keeps whether it is under way and why it failed.
 * `stillHere` tells a slow task whether the player has gone elsewhere meanwhile, and must be left there.
 */
export function useTask() {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const now = useRef({ busy: false, mounted: false });
  useEffect(() => {
    const { current } = now;
    current.mounted = true;
    return () => {
      current.mounted = false;
    };
  }, []);
  const run = (task: (stillHere: () => boolean) => Promise<unknown>) => {
    const { current } = now;
    if (current.busy) return;
    current.busy = true;
    setState({ busy: true });
    const end = (error?: Error) => {
      current.busy = false;
      setState({ busy: false, error });
    };
    task(() => current.mounted).then(
      () => end(),
      (thrown: unknown) => end(asError(thrown)),
    );
  };
  return { ...state, run };
}
