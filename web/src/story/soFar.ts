import type { View } from "../protocol.gen";
import { counted, listed } from "../ui/words";

/** A few lines for a spectator who arrives midway, from what the party knows. */
export function storySoFar({ party, quest, map, room, turn, hero }: View): string {
  const done = quest.steps.filter(({ done }) => done);
  const next = quest.steps.find(({ done }) => !done);
  const whereabouts = party.map(({ id, name, hp, max_hp, room_id }) => {
    const place = map.find(({ id }) => id === room_id)?.name;
    const foes = id === hero.id ? room.monsters.map(({ name }) => name) : [];
    const state = hp > 0 ? `${hp} of ${max_hp} hit points` : "fallen";
    return `- ${name} (${state}): ${place}${foes.length > 0 ? `, against ${listed(foes)}` : ""}.`;
  });
  return [
    `The story so far: ${counted(turn, "turn")} and ${counted(map.length, "room")} into ${quest.title}.`,
    ...done.slice(-2).map(({ description }) => `- Done: ${description}`),
    ...(next ? [`- Next: ${next.description}`] : []),
    ...whereabouts,
  ].join("\n");
}
