import { useLayoutEffect, useRef, type ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import type { View } from "../protocol.gen";
import { setUi, useGame, type UiState } from "../state/game";
import { isTold } from "../state/messages";
import { useSettings } from "../state/settings";
import { Icon, type IconName } from "../ui/Icon";
import { useMedia } from "../ui/useMedia";
import { ActionButton } from "./ActionButton";
import { useFocus } from "./focus";
import { arrange, standingOffers, TUCKED, type Offer } from "./offers";
import { PersonButton } from "./PersonButton";
import { hasTargets, Targets } from "./Targets";

const GIVE_UP: Offer = { label: "Give up waiting", command: "give up", group: "party" };

/** Keeps the buttons that fit in `rows`, the least spare first. If any is left out, the last child, More, shows. */
function fit(box: HTMLElement, rows: number, hasMore: boolean) {
  const all = [...box.children] as HTMLElement[];
  const more = all.at(-1);
  const spareness = ({ dataset }: HTMLElement) => Number(dataset.spare ?? 0);
  const spare = all.filter(spareness).sort((a, b) => spareness(a) - spareness(b));
  const taken = () => new Set(all.filter(({ hidden }) => !hidden).map(({ offsetTop }) => offsetTop)).size;
  for (const button of all) button.hidden = button === more && !hasMore;
  if (!more || taken() <= rows) return;
  // Were the box to shrink during the trials, the story above would grow, and slip from its last line.
  box.style.height = `${box.offsetHeight}px`;
  more.hidden = false;
  for (const button of spare) button.hidden = true;
  // A short button may take the place of a longer one that is nearly as spare, but not of a weightier one.
  let last = Infinity;
  for (const button of spare) {
    if (spareness(button) > last) break;
    button.hidden = false;
    button.hidden = taken() > rows;
    if (button.hidden) last = Math.min(last, spareness(button) + 1);
  }
  box.style.height = "";
}

interface RowsProps {
  rows: number;
  /** More has something to add, even if every button fits. */
  hasMore: boolean;
  /** It keeps all its rows, so that the targets above it stay where they are. */
  steady: boolean;
  children: ReactNode;
}

function Rows({ rows, hasMore, steady, children }: RowsProps) {
  const box = useRef<HTMLDivElement>(null);
  const textSize = useSettings((settings) => settings.textSize);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const refit = () => fit(element, rows, hasMore);
    refit();
    const listening = new AbortController();
    addEventListener("resize", refit, listening);
    document.fonts.addEventListener("loadingdone", refit, listening);
    return () => listening.abort();
  }, [children, rows, hasMore, textSize]);

  return (
    <div
      ref={box}
      role="group"
      aria-label="Quick actions"
      style={steady ? { minHeight: `calc(${rows} * var(--row) - var(--gap))` } : undefined}
      className="quick short:hidden"
    >
      {children}
      <button aria-haspopup="dialog" onClick={() => setUi({ dialog: "moves" })} className="button quiet">
        More
      </button>
    </div>
  );
}

function Opener(props: { dialog: UiState["dialog"] & IconName; spare: number; children: string }) {
  const { dialog, spare, children } = props;
  return (
    <button
      aria-haspopup="dialog"
      data-spare={spare}
      onClick={() => setUi({ dialog })}
      className="button text-accent"
    >
      <Icon name={dialog} /> {children}
    </button>
  );
}

/** What opens a window or a conversation, where nobody is in focus. */
function Openers({ view: { room, camp } }: { view: View }) {
  return (
    <>
      {camp && room.people.some(({ name }) => name === camp.trader) && (
        <Opener dialog="trade" spare={0}>
          Trade
        </Opener>
      )}
      {camp && (
        <Opener dialog="stairs" spare={0}>
          Ways down
        </Opener>
      )}
      {room.people.map((person) => (
        <PersonButton key={person.id} person={person} data-spare={camp ? 4 : 1} className="button">
          <Icon name="talk" className="size-4 opacity-70" />
          <span className="truncate py-0.5">Talk to {person.name}</span>
        </PersonButton>
      ))}
    </>
  );
}

/** What makes sense now, in a few rows, so that the story keeps its room. More has the rest. */
export function QuickActions() {
  const view = useGame(({ gameState }) => gameState);
  const online = useGame(({ presence }) => presence?.online);
  const asked = useGame(
    useShallow(({ messages }) =>
      messages
        .flatMap((message) => (isTold(message) ? [message.input, ...message.understood] : []))
        .filter((line) => line.startsWith("ask ")),
    ),
  );
  const focus = useFocus();
  const isSmall = useMedia("(max-width: 40rem), (max-height: 50rem)");
  if (view?.status !== "playing") return null;
  const forsaken = online && !view.party.some(({ id, hp }) => hp > 0 && online.includes(id));
  const offers = view.hero.hp <= 0 && forsaken ? [GIVE_UP] : arrange(view, focus);
  const aimed = view.hero.hp > 0 && hasTargets(view, focus);
  return (
    <>
      {aimed && <Targets view={view} focus={focus} />}
      <Rows
        rows={isSmall ? 2 : 3}
        hasMore={offers.some(({ spare, detail }) => spare === TUCKED || detail)}
        steady={aimed}
      >
        {view.hero.choice.length > 0 && !focus && (
          <Opener dialog="perks" spare={1}>
            Choose a perk
          </Opener>
        )}
        {view.hero.hp > 0 && !focus && <Openers view={view} />}
        {offers
          .filter(({ spare }) => spare !== TUCKED)
          .map((offer) => (
            <ActionButton
              key={offer.command}
              offer={offer}
              faded={asked.some((line) => line.toLowerCase() === offer.command)}
            />
          ))}
      </Rows>
    </>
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
      className="-ml-1.5 flex min-w-0 flex-wrap *:my-0 pointer-coarse:*:min-h-8"
    >
      {standingOffers(view, ranked).map((offer) => (
        <ActionButton key={offer.command} offer={offer} />
      ))}
    </div>
  );
}
