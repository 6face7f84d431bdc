import { useGame } from "../state/game";
import { ActionButton } from "./ActionButton";
import { arrange, freeActions, type Offer } from "./offers";

const GIVE_UP: Offer = { label: "Give up waiting", command: "give up", group: "party" };

/** What makes sense now. A narrow screen scrolls each row sideways, so that the story keeps its room. */
export function QuickActions() {
  const view = useGame(({ gameState }) => gameState);
  const ranked = useGame((store) => store.ranked);
  const online = useGame(({ presence }) => presence?.online);
  if (!view) return null;
  const [pressing, rest] = arrange(view);
  const forsaken = online && !view.party.some(({ id, hp }) => hp > 0 && online.includes(id));
  const rows = [
    view.hero.hp <= 0 && forsaken ? [GIVE_UP] : pressing,
    [...rest, ...freeActions(view, ranked)],
  ].filter((row) => row.length > 0);
  return (
    <div role="group" aria-label="Quick actions" className="flex flex-col short:hidden">
      {rows.map((row, index) => (
        <div
          key={index}
          className="-mx-4 flex gap-1 overflow-x-auto px-4 py-0.5 [scrollbar-width:none] pointer-fine:flex-wrap"
        >
          {row.map((offer) => (
            <ActionButton key={offer.command} offer={offer} />
          ))}
        </div>
      ))}
    </div>
  );
}
