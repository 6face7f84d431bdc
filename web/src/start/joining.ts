/** Taking a seat by an invite, exactly once, whatever becomes of the answer. */
import { api, failedWith } from "../net/api";
import { newId } from "../net/ids";
import type { Join } from "../protocol.gen";
import type { Pass } from "../state/passes";
import { isRecord, keep, recall } from "../state/storage";

/** A join that was sent and never answered. Sent again, it gets the seat that it may have taken. */
export function unanswered(game: string) {
  const sent = recall(`joining.${game}`);
  if (!isRecord(sent) || typeof sent.id !== "string" || typeof sent.name !== "string") return null;
  return { id: sent.id, name: sent.name, invite: typeof sent.invite === "string" ? sent.invite : undefined };
}

type Knock = ReturnType<typeof unanswered>;

/** `onKnock` hears of each join as it is sent, and null once it has had its answer. */
export async function takeSeat(
  { game, token }: Pass,
  hero: Omit<Join, "invite" | "id">,
  earlier: Knock,
  onKnock: (knock: Knock) => void,
): Promise<Pass> {
  const remember = (knock: Knock) => {
    keep(`joining.${game}`, knock);
    onKnock(knock);
  };
  const id = earlier?.id ?? newId(5);
  const knock = (invite: string) => {
    remember({ id, name: hero.name, invite });
    return api.join(game, { ...hero, id, invite });
  };
  try {
    // A seat belongs to the invite that took it, also if the host has renewed the links since.
    const first = earlier?.invite ?? token;
    const seated = await knock(first).catch((thrown: unknown) => {
      if (first !== token && failedWith(thrown, "bad_token")) return knock(token);
      throw thrown;
    });
    remember(null);
    return { game, kind: "seat", token: seated.token };
  } catch (thrown) {
    if (failedWith(thrown, "bad_name", "party_full", "game_over", "bad_token", "no_game", "ranked"))
      remember(null);
    throw thrown;
  }
}
