import { useCallback, useEffect, useState } from "react";
import { asError } from "./api";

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

/** Runs what a button asks for, and keeps whether it is under way and why it failed. */
export function useTask() {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const run = (task: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    task().then(
      () => setState({ busy: false }),
      (thrown: unknown) => setState({ busy: false, error: asError(thrown) }),
    );
  };
  return { ...state, run };
}
