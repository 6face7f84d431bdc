import { isTold, type Message } from "../state/messages";

/** What the rest of the story says about one turn. */
export interface Margin {
  undone?: boolean;
  /** The room in which it happened, when the heading above it names another. */
  elsewhere?: string;
}

/** By each turn's key. Most turns have none. */
export function marginsOf(messages: readonly Message[]): Map<string, Margin> {
  const margins = new Map<string, Margin>();
  const standing: string[] = [];
  let heading = "";
  for (const { key, kind, room, place, understood } of messages.filter(isTold)) {
    const undone = kind === "undo" && standing.pop();
    if (undone) margins.set(undone, { ...margins.get(undone), undone: true });
    if (kind === "undo" || kind === "say") continue;
    if (kind === "turn") standing.push(key);
    // A turn that only walks has the heading of where it leads.
    const onlyWalks = place && understood.length <= 1;
    if (room && heading && room !== heading && !onlyWalks) margins.set(key, { elsewhere: room });
    heading = place || room || heading;
  }
  return margins;
}
