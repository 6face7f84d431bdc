/** Browser storage may be blocked, full or damaged, so reads give `unknown` and writes may fail. */
type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(`llm-rpg.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function recallText(key: string, area?: Area): string {
  const value = recall(key, area);
  return typeof value === "string" ? value : "";
}

/** Returns whether the value was kept. Null takes it out. */
export function keep(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(`llm-rpg.${key}`);
    else window[area].setItem(`llm-rpg.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
