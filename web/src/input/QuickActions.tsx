import { useGame } from "../state/game";
import { ActionButton } from "./ActionButton";
import { arrange, standingOffers, type Offer } from "./offers";

const GIVE_UP: Offer = { label: "Give up waiting", command: "give up", group: "party" };

const buttons = (offers: Offer[]) =>
  offers.map((offer) => <ActionButton key={offer.command} offer={offer} />);

/** What makes sense now. A touch screen scrolls each row sideways, so that the story keeps its room. */
export function QuickActions() {
  const view = useGame(({ gameState }) => gameState);
  const online = useGame(({ presence }) => presence?.online);
  if (view?.status !== "playing") return null;
  const [pressing, rest] = arrange(view);
  const forsaken = online && !view.party.some(({ id, hp }) => hp > 0 && online.includes(id));
  const rows = [view.hero.hp <= 0 && forsaken ? [GIVE_UP] : pressing, rest].filter((row) => row.length > 0);
  return (
    <div
      role="group"
      aria-label="Quick actions"
      className="flex flex-col short:hidden pointer-fine:flex-row pointer-fine:flex-wrap pointer-fine:gap-1"
    >
      {rows.map((row, index) => (
        <div
          key={index}
          className="-mx-4 flex gap-1 overflow-x-auto px-4 py-0.5 [scrollbar-width:none] pointer-fine:contents"
        >
          {buttons(row)}
        </div>
      ))}
    </div>
  );
}

/** What can be done anywhere. These keep their place under the input. */
export function StandingActions() {
  const view = useGame(({ gameState }) => gameState);
  const ranked = useGame((store) => store.ranked);
  if (view?.status !== "playing") return null;
  return (
    <div
      role="group"
      aria-label="Other actions"
      className="-ml-1.5 flex shrink-0 *:my-0 pointer-coarse:*:min-h-8"
    >
      {buttons(standingOffers(view, ranked))}
    </div>
  );
}
