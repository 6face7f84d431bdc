import { useState } from "react";

/** By how much a number last changed, and a count of changes to key an animation with. */
export function useChange(value: number) {
  const [last, setLast] = useState({ value, by: 0, count: 0 });
  if (last.value !== value) setLast({ value, by: value - last.value, count: last.count + 1 });
  return last;
}
