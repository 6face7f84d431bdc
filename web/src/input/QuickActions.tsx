import { useLayoutEffect, useRef, useState } from "react";
import { useGame } from "../state/game";
import { useSettings } from "../state/settings";
import { useMedia } from "../ui/useMedia";
import { ActionButton } from "./ActionButton";
import { arrange, standingOffers, type Offer } from "./offers";

const GIVE_UP: Offer = { label: "Give up waiting", command: "give up", group: "party" };

const buttons = (offers: Offer[]) =>
  offers.map((offer) => <ActionButton key={offer.command} offer={offer} />);

/** Hides spare buttons, the last first, until the rest fit in `rows`. The box's last child, More, then shows. */
function fit(box: HTMLElement, rows: number) {
  const all = [...box.children] as HTMLElement[];
  const more = all.at(-1);
  const spare = all.filter((button) => "spare" in button.dataset);
  const taken = () => new Set(all.filter(({ hidden }) => !hidden).map(({ offsetTop }) => offsetTop)).size;
  for (const button of all) button.hidden = button === more;
  while (more && taken() > rows) {
    const button = spare.pop();
    if (!button) return;
    button.hidden = true;
    more.hidden = false;
  }
}

function Rows({ offers, rows }: { offers: Offer[]; rows: number }) {
  const box = useRef<HTMLDivElement>(null);
  const seq = useGame((store) => store.seq);
  const textSize = useSettings((settings) => settings.textSize);
  const [openedAt, setOpenedAt] = useState<number>();
  const open = openedAt === seq;

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const refit = () => {
      fit(element, open ? Infinity : rows);
      if (open) element.lastElementChild?.removeAttribute("hidden");
    };
    refit();
    const listening = new AbortController();
    addEventListener("resize", refit, listening);
    document.fonts.addEventListener("loadingdone", refit, listening);
    return () => listening.abort();
  }, [offers, rows, open, textSize]);

  return (
    <div
      ref={box}
      role="group"
      aria-label="Quick actions"
      className="flex max-h-[45dvh] flex-wrap gap-x-1 gap-y-0.5 overflow-y-auto p-1 -m-1 short:hidden pointer-fine:gap-y-1"
    >
      {buttons(offers)}
      <button
        aria-expanded={open}
        onClick={() => setOpenedAt(open ? undefined : seq)}
        className="button quiet"
      >
        {open ? "Fewer" : "More"}
      </button>
    </div>
  );
}

/** What makes sense now. A small screen keeps two rows for it, so that the story keeps its room. */
export function QuickActions() {
  const view = useGame(({ gameState }) => gameState);
  const online = useGame(({ presence }) => presence?.online);
  const isSmall = useMedia("(max-width: 40rem), (max-height: 30rem)");
  if (view?.status !== "playing") return null;
  const [first, second] = arrange(view);
  const forsaken = online && !view.party.some(({ id, hp }) => hp > 0 && online.includes(id));
  const offers = [...(view.hero.hp <= 0 && forsaken ? [GIVE_UP] : first), ...second];
  return <Rows offers={offers} rows={isSmall ? 2 : Infinity} />;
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
      className="-ml-1.5 flex min-w-0 flex-wrap *:my-0 pointer-coarse:*:min-h-8"
    >
      {buttons(standingOffers(view, ranked))}
    </div>
  );
}
