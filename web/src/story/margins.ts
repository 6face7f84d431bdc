import { isTold, type Message, type Told } from "../state/messages";

/** What the rest of the story says about one update. */
export interface Margin {
  undone?: boolean;
  /** The room in which it happened, when the heading above it names another. */
  elsewhere?: string;
  /** Its suggestions are for this player, who has not yet gone on. */
  open?: boolean;
  /** This player can still take it back, as a turn that a model misread. */
  retractable?: boolean;
}

/** The hero whom this tab plays, and whether the game lets a turn be taken back. */
export interface Player {
  heroId: string;
  canUndo: boolean;
}

/** Words that only the party heard are no part of the story, and no undo touches them. */
const isChat = ({ kind, listener }: Told) => kind === "say" && !listener;

/** In a party, a turn stands once anything has changed, and an aside may have: a perk, a trade, a clue. */
function settles(later: Told): boolean {
  if (later.kind === "say") return false;
  if (later.kind !== "aside") return true;
  const isIdle = later.weight === "filler" || (later.voicing && later.voicing !== "speech");
  return !later.alone && !isIdle;
}

/** By each update's key. Most have none. */
export function marginsOf(messages: readonly Message[], player?: Player): Map<string, Margin> {
  const margins = new Map<string, Margin>();
  const note = ({ key }: Told, margin: Margin) => margins.set(key, { ...margins.get(key), ...margin });
  const story = messages.filter(isTold).filter((entry) => !isChat(entry));
  const standing: Told[] = [];
  let heading = "";
  for (const entry of story) {
    const { kind, room, place, understood } = entry;
    if (kind === "undo") {
      // With no turn in hand, it was on an earlier page, and all that is here came after it.
      const from = Math.max(
        0,
        standing.findLastIndex(({ kind }) => kind === "turn"),
      );
      for (const undone of standing.splice(from)) note(undone, { undone: true });
      continue;
    }
    if (kind === "turn" || kind === "aside" || kind === "say") standing.push(entry);
    // A turn that only walks has the heading of where it leads.
    const onlyWalks = place && understood.length <= 1;
    if (room && heading && room !== heading && !onlyWalks) note(entry, { elsewhere: room });
    heading = place || room || heading;
  }

  const own = story.findLast(({ actor_id }) => actor_id === player?.heroId);
  if (own?.suggestions?.length) note(own, { open: true });
  const latest = story.findLast(settles);
  // Behind a waiting line, it would take back that one.
  const isWaiting = messages.at(-1)?.sender === "user";
  if (
    player?.canUndo &&
    !isWaiting &&
    latest?.kind === "turn" &&
    latest.read &&
    latest.actor_id === player.heroId
  )
    note(latest, { retractable: true });
  return margins;
}
