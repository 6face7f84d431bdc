/** Whom the quick actions are aimed at: the foe that is being fought, or the person who is being talked to. */
import { create } from "zustand";
import type { Action, MonsterView, PersonView, View } from "../protocol.gen";
import { useGame } from "../state/game";
import { isTold } from "../state/messages";

export type Being = MonsterView | PersonView;

export const isFoe = (being: Being): being is MonsterView => "hp" in being;

/** A trap that is sprung on a monster is its action's target, so there the command names the monster. */
export const aimsAt = ({ target, command }: Action, { id, name }: Being) =>
  target === id || command.endsWith(` on ${name.toLowerCase()}`);

export const targetsOf = ({ room, actions }: View): Being[] => [
  ...room.monsters,
  ...room.people.filter((person) => actions.some((action) => aimsAt(action, person))),
];

/** Until the player chooses, a fight is aimed at whoever winds up at the hero, or else at the most wounded. */
export function focusOf(view: View, chosen: string | null): Being | undefined {
  const { monsters } = view.room;
  return (
    targetsOf(view).find(({ id }) => id === chosen) ??
    monsters.find(({ winding_at }) => winding_at === view.hero.id) ??
    monsters.toSorted((a, b) => a.hp / a.max_hp - b.hp / b.max_hp)[0]
  );
}

/** A topic has many names, so a question need not be the very one that was on offer. */
const addresses = (command: string, { name }: PersonView) =>
  command
    .toLowerCase()
    .split(" about ")[0]
    ?.replace(/^(ask|talk to) /, "") === name.toLowerCase();

/** The choice follows the hero's commands, typed or clicked. Doing anything but talk ends a conversation. */
export function chosenAfter(chosen: string | null, before: View, now: View, commands: string[]) {
  if (now.room.id !== before.room.id) return null;
  const wasFoe = (id: string | null) => before.room.monsters.some((monster) => monster.id === id);
  for (const command of commands) {
    const action = before.actions.find((offered) => offered.command === command.toLowerCase());
    const addressed = before.room.people.find((person) => addresses(command, person));
    const target = addressed ?? (action && targetsOf(before).find((being) => aimsAt(action, being)));
    chosen =
      target && (isFoe(target) || addressed || action?.group === "talk")
        ? target.id
        : wasFoe(chosen)
          ? chosen
          : null;
  }
  const isFoeNow = now.room.monsters.some(({ id }) => id === chosen);
  // A foe that has yielded, or a person who is interrupted by a new foe, gives way to the fight.
  const givesWay = wasFoe(chosen) || now.room.monsters.some(({ id }) => !wasFoe(id));
  return !isFoeNow && givesWay && now.room.monsters.length > 0 ? null : chosen;
}

export const useChosen = create<{ id: string | null }>(() => ({ id: null }));

export const choose = (id: string | null) => useChosen.setState({ id });

export function useFocus(): Being | undefined {
  const chosen = useChosen(({ id }) => id);
  return useGame(({ gameState }) => (gameState ? focusOf(gameState, chosen) : undefined));
}

useGame.subscribe(({ gameState: now, messages, seq }, { gameState: before, seq: seen }) => {
  if (now === before && seq === seen) return;
  const commands = messages
    .filter(isTold)
    .filter((entry) => entry.seq > seen && entry.actor_id === now?.hero.id)
    .flatMap(({ listener, understood }) => (listener ? [`talk to ${listener}`] : understood));
  choose(now && before && chosenAfter(useChosen.getState().id, before, now, commands));
});
