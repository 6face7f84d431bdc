import type { Action, ItemView, MonsterView, View } from "../protocol.gen";

export interface Offer extends Action {
  /** The end of its label that goes without saying, and is only read aloud. */
  implied?: string;
  /** The one that a player most likely wants. */
  urged?: boolean;
  /** A small screen may keep it behind More. */
  spare?: boolean;
}

/** Whether an action is done to this monster. A namesake's adjective comes first, so the whole name must match. */
export function aimsAt({ command }: Action, { name }: MonsterView): boolean {
  return [command.slice(command.indexOf(" ") + 1), command.split(" at ").at(-1)].includes(name.toLowerCase());
}

/** An action whose target is plain from where its button stands. */
export const against = (action: Action, { name }: MonsterView): Offer => ({
  ...action,
  implied: action.command.startsWith("throw ") ? ` at ${name}` : ` ${name}`,
});

/** Waiting, and the commands that cost no turn and so are not among the engine's actions. */
export function standingOffers({ actions, party, turn }: View, ranked: boolean): Offer[] {
  const labels = [
    ...(actions.some(({ command }) => command === "wait") ? ["Wait"] : []),
    "Look",
    ...(ranked ? [] : ["Hint"]),
    ...(party.length === 1 && turn > 0 && !ranked ? ["Undo"] : []),
  ];
  return labels.map((label) => ({ label, command: label.toLowerCase(), group: "meta" }));
}

/**
 * Sorts the engine's actions into two runs. A fight leaves out walking and searching, which the scene and the
 * room's list still offer. Against several monsters, stunts and throws are offered for the one that matters
 * most; each monster's card has its own. Of a full pack, only the best remedy and missile are offered.
 */
export function arrange(view: View): [Offer[], Offer[]] {
  const { actions, room, hero } = view;
  const winding = room.monsters.find(({ winding_at }) => winding_at === hero.id);
  const foe = winding ?? room.monsters.toSorted((a, b) => a.hp / a.max_hp - b.hp / b.max_hp)[0];
  if (!foe) {
    const deeds = actions.filter(({ group, command }) => group !== "move" && command !== "wait");
    return [
      deeds.map((deed, index) => ({ ...deed, spare: index > 0 })),
      actions.filter(({ group }) => group === "move"),
    ];
  }
  const urged = winding ? "defend" : `attack ${foe.name.toLowerCase()}`;
  const { remedy, missile } = bestOfPack(view, foe);
  const offers = actions.flatMap((action): Offer[] => {
    if (action.group === "move" || action.group === "explore") return [];
    const isAimed = aimsAt(action, foe);
    if (action.group === "stunt" && !isAimed) return [];
    const isObvious = isAimed && (action.group !== "fight" || room.monsters.length === 1);
    const atAnother = !isAimed && room.monsters.some((monster) => aimsAt(action, monster));
    const spare =
      atAnother || !(action.group === "fight" || action.group === "party" || action.command === remedy);
    return [{ ...(isObvious ? against(action, foe) : action), urged: action.command === urged, spare }];
  });
  const among = (...groups: Action["group"][]) => offers.filter(({ group }) => groups.includes(group));
  return [
    [...among("fight", "party"), ...offers.filter(({ command }) => command === remedy)],
    [
      ...among("stunt"),
      ...among("item").filter(({ command }) => command === missile || !/^(use|throw) /.test(command)),
    ],
  ];
}

/** The commands for the remedy that best fits the hero's hurts, and for the hardest thing to throw. */
function bestOfPack({ actions, inventory, hero }: View, foe: MonsterView) {
  const best = (commandFor: (name: string) => string, worth: (item: ItemView) => number) =>
    inventory
      .toSorted((a, b) => worth(b) - worth(a))
      .map(({ name }) => commandFor(name).toLowerCase())
      .find((wanted) => actions.some(({ command }) => command === wanted));
  const poisoned = hero.conditions.includes("poisoned");
  return {
    remedy: best(
      (name) => `use ${name}`,
      ({ modifiers: { cure, hp = 0 } }) => (cure && poisoned ? 1 : -Math.abs(hero.max_hp - hero.hp - hp)),
    ),
    missile: best(
      (name) => `throw ${name} at ${foe.name}`,
      ({ modifiers }) => modifiers.damage ?? modifiers.attack ?? 0,
    ),
  };
}
