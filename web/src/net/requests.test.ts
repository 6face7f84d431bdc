import { act, renderHook } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { FRESH_MS, useKeptFresh } from "./requests";

test("what others can change is fetched again on coming back and now and then, until it is closed", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let version = 0;
  const load = () => Promise.resolve(++version);
  const { result, unmount } = renderHook(() => useKeptFresh(load));
  await act(() => Promise.resolve(dispatchEvent(new Event("focus"))));
  expect(result.current.data).toBe(2);
  await act(() => vi.advanceTimersByTimeAsync(FRESH_MS));
  expect(result.current.data).toBe(3);
  unmount();
  await vi.advanceTimersByTimeAsync(FRESH_MS);
  expect(version).toBe(3);
});
