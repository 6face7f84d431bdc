import { api, type Access } from "../net/api";
import type { View } from "../protocol.gen";
import { told, type Told } from "../state/messages";

/** A game's updates, each with the view after it. Views share the sections that did not change. */
export interface Reel {
  messages: Told[];
  views: View[];
  /** The id and name of everyone who was ever in the party. */
  heroes: Map<string, string>;
}

export async function loadReel(at: Access, heroId?: string): Promise<Reel> {
  const reel: Reel = { messages: [], views: [], heroes: new Map() };
  for (let after = 0; ;) {
    const { moments, seq } = await api.replay(at, after, heroId);
    for (const { entry, patch } of moments) {
      // Nothing streams in a replay, so a passage that was still being told gives way to the engine's text.
      reel.messages.push(told({ ...entry, narration: entry.narration ?? "" }));
      // The first patch of a page is a whole view.
      reel.views.push({ ...reel.views.at(-1), ...patch } as View);
      for (const { id, name } of patch.party ?? []) reel.heroes.set(id, name);
      after = entry.seq;
    }
    if (after >= seq || moments.length === 0) return reel;
  }
}
