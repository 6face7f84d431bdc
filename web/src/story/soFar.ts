import type { Entry, View } from "../protocol.gen";
import { counted, listed, sentence } from "../ui/words";

/** How far down a Descent the party is. */
export const depthOf = ({ floor, floors, camp }: View) =>
  `${camp ? "in camp below " : ""}floor ${floor} of ${floors}`;

/** A few lines for a spectator who arrives midway, from what the party knows. */
export function storySoFar(view: View, log: readonly Entry[]): string {
  const { party, quest, map, room, turn, hero, floors } = view;
  const done = quest.steps.filter(({ done }) => done);
  const next = quest.steps.find(({ done }) => !done);
  const whereabouts = party.map(({ id, name, hp, max_hp, room_id }) => {
    const place = map.find(({ id }) => id === room_id)?.name;
    const foes = id === hero.id ? room.monsters.map(({ name }) => name) : [];
    const state = hp > 0 ? `${hp} of ${max_hp} hit points` : "fallen";
    const listener = log.findLast(({ actor_id }) => actor_id === id)?.listener;
    const against = foes.length > 0 ? `, against ${listed(foes)}` : "";
    return `- ${name} (${state}): ${place}${listener ? `, talking with ${listener}` : against}.`;
  });
  const depth = floors > 1 ? [`- ${sentence(depthOf(view))}.`] : [];
  return [
    `The story so far: ${counted(turn, "turn")} and ${counted(map.length, "room")} into ${quest.title}.`,
    ...depth,
    ...done.slice(-2).map(({ description }) => `- Done: ${description}`),
    ...(next ? [`- Next: ${next.description}`] : []),
    ...whereabouts,
  ].join("\n");
}
