import type { Action, MonsterView, View } from "../protocol.gen";

export interface Offer extends Action {
  /** The end of its label that goes without saying, and is only read aloud. */
  implied?: string;
  /** The one that a player most likely wants. */
  urged?: boolean;
}

/** Whether an action is done to this monster. A namesake's adjective comes first, so the whole name must match. */
export function aimsAt({ command }: Action, { name }: MonsterView): boolean {
  return [command.slice(command.indexOf(" ") + 1), command.split(" at ").at(-1)].includes(name.toLowerCase());
}

/** Commands that cost no turn, and so are not among the engine's actions. */
export function freeActions({ party, status, turn }: View, ranked: boolean): Action[] {
  const labels = [
    ...(status === "playing" ? ["Look"] : []),
    ...(status === "playing" && !ranked ? ["Hint"] : []),
    ...(party.length === 1 && turn > 0 && !ranked ? ["Undo"] : []),
  ];
  return labels.map((label) => ({ label, command: label.toLowerCase(), group: "meta" }));
}

/**
 * Sorts the engine's actions into what is pressing and the rest. Against several monsters, stunts and throws
 * are offered for the one that matters most; each monster's card has its own.
 */
export function arrange({ actions, room, hero }: View): [Offer[], Offer[]] {
  const winding = room.monsters.find(({ winding_at }) => winding_at === hero.id);
  const foe = winding ?? room.monsters.toSorted((a, b) => a.hp / a.max_hp - b.hp / b.max_hp)[0];
  if (!foe) {
    const isOnward = ({ group, command }: Action) => group === "move" || command === "wait";
    return [actions.filter((action) => !isOnward(action)), actions.filter(isOnward)];
  }
  const urged = winding ? "defend" : `attack ${foe.name.toLowerCase()}`;
  const offers = actions.flatMap((action): Offer[] => {
    const isTrick = action.group === "stunt" || action.command.startsWith("throw ");
    if (!isTrick) return [{ ...action, urged: action.command === urged }];
    if (!aimsAt(action, foe)) return [];
    const implied = action.group === "stunt" ? ` ${foe.name}` : ` at ${foe.name}`;
    return [{ ...action, implied }];
  });
  const isPressing = ({ group }: Action) => group === "fight" || group === "stunt" || group === "party";
  return [offers.filter(isPressing), offers.filter((offer) => !isPressing(offer))];
}
