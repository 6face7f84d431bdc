import type { ItemView } from "../protocol.gen";
import { signed } from "../ui/words";

const STATS: Partial<Record<string, string>> = {
  attack: "atk",
  defense: "def",
  persuade: "talk",
  damage: "dmg",
};

/** Its first number, short enough for a row. */
export function chiefNumber({ modifiers }: ItemView): string | undefined {
  return Object.entries(modifiers).map(([stat, amount]) =>
    stat === "cure" ? stat : `${signed(amount)} ${STATS[stat] ?? stat}`,
  )[0];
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
