import type { ItemView } from "../protocol.gen";
import { signed } from "../ui/words";

const STATS: Partial<Record<string, [short: string, long: string]>> = {
  attack: ["atk", "attack"],
  defense: ["def", "defense"],
  stunt: ["stunt", "to stunts"],
  aim: ["aim", "to hit"],
  persuade: ["talk", "to appeals"],
  sneak: ["sneak", "to sneaking"],
  notice: ["notice", "to finding traps"],
  power: ["power", "to abilities"],
  hp: ["hp", "hit points"],
  damage: ["dmg", "damage when thrown"],
};

export function effectsOf({ modifiers }: ItemView, length: "short" | "long"): string[] {
  return Object.entries(modifiers).map(([stat, amount]) => {
    if (stat === "cure") return length === "short" ? "cure" : "cures an ailment";
    return `${signed(amount)} ${STATS[stat]?.[length === "short" ? 0 : 1] ?? stat}`;
  });
}

/** What is in use comes first, and spare gear last. */
const rank = ({ equipped, sort }: ItemView) =>
  equipped ? 0 : { consumable: 1, key: 2, thing: 2, charm: 3, weapon: 3, armor: 3 }[sort];

/** Items of one name are interchangeable, so they share a row, unless one of them is in use. */
export function stacks(items: ItemView[]): { item: ItemView; count: number }[] {
  const byName = new Map<string, { item: ItemView; count: number }>();
  for (const item of items) {
    const key = `${String(item.equipped)} ${item.name}`;
    byName.set(key, { item, count: (byName.get(key)?.count ?? 0) + 1 });
  }
  return [...byName.values()].sort((a, b) => rank(a.item) - rank(b.item));
}
