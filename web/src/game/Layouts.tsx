import type { ReactNode } from "react";
import { MapPanel } from "../map/MapPanel";
import { CharacterCard, Vitals } from "../panels/CharacterCard";
import { InventoryList } from "../panels/InventoryList";
import { PartyPanel } from "../panels/PartyPanel";
import { QuestPanel } from "../panels/QuestPanel";
import { RoomObjects } from "../panels/RoomObjects";
import { RoomRenderer } from "../scene/RoomRenderer";
import { setUi, useGame, useView, type Tab } from "../state/game";
import { TerminalLog } from "../story/TerminalLog";
import { Icon } from "../ui/Icon";
import { sentence } from "../ui/words";

interface Props {
  /** What goes under the story. */
  children: ReactNode;
}

export function Columns({ children }: Props) {
  const room = useView("room");
  return (
    <main className="grid min-h-0 flex-1 grid-cols-[min(max(18rem,100%-54.5rem),66dvh)_minmax(0,1fr)_14.5rem] gap-3 px-3 pb-3 xl:grid-cols-[min(max(18rem,100%-54.5rem),66dvh)_minmax(0,1fr)_16.5rem] xl:gap-4 xl:px-4 xl:pb-4">
      <div className="relative flex flex-col gap-3 overflow-x-hidden overflow-y-auto">
        <div className="framed shrink-0 bg-page">
          <div className="overflow-hidden">
            <RoomRenderer />
          </div>
          <h2 className="border-t-2 border-rule px-4 pt-1.5 pb-3 text-center text-lead">{room.name}</h2>
        </div>
        <MapPanel />
        <QuestPanel />
      </div>
      <div className="framed flex min-h-0 flex-col bg-page p-1.5">
        <TerminalLog />
        <div className="measure flex flex-col gap-1 pt-2 pb-1">{children}</div>
      </div>
      <aside
        aria-label="Hero and room"
        tabIndex={0}
        className="relative flex flex-col gap-4 overflow-y-auto -outline-offset-2"
      >
        <CharacterCard />
        <PartyPanel />
        <RoomObjects />
        <InventoryList />
      </aside>
    </main>
  );
}

const TABS: Record<Tab, ReactNode> = {
  story: null,
  room: <RoomObjects />,
  hero: (
    <>
      <CharacterCard />
      <InventoryList />
      <PartyPanel />
    </>
  ),
  map: (
    <>
      <MapPanel />
      <QuestPanel />
    </>
  ),
};

/**
 * On a phone the story fills the screen, and the other panels slide over it from a row of tabs. The scene gives
 * way before the story does, and on a `cramped` screen moves into the Room tab. With the phone on its side, the
 * story has the whole height, beside all the rest.
 */
export function Tabs({ children, cramped }: Props & { cramped: boolean }) {
  const choosing = useView("hero").choice.length > 0;
  const tab = useGame(({ uiState }) => uiState.tab);
  const room = useView("room");
  return (
    <main className="mx-auto flex min-h-0 w-full max-w-2xl flex-1 flex-col bg-page sideways:contents">
      {!cramped && (
        <div className="flex h-[min(24dvh,56.25vw)] min-h-0 shrink-1000 flex-col justify-end overflow-hidden bg-ink [container-type:size] has-[[data-banner]]:justify-center sideways:row-start-2 sideways:h-auto sideways:justify-center short:hidden">
          <div className="mx-auto w-full max-w-[min(48dvh,230cqh)] sideways:max-w-[178cqh]">
            <RoomRenderer />
          </div>
        </div>
      )}
      <div className="grid grid-cols-2 items-center gap-3 border-y-2 border-rule bg-ground px-4 py-1 sideways:row-start-3 sideways:grid-cols-1 sideways:gap-0">
        <h2 className="truncate py-0.5">{room.name}</h2>
        <Vitals />
      </div>
      <div className="relative flex min-h-0 flex-auto flex-col bg-page sideways:col-start-2 sideways:row-span-full sideways:border-l-2 sideways:border-rule sideways:pb-[env(safe-area-inset-bottom)]">
        <div inert={tab !== "story"} className="flex min-h-0 flex-auto flex-col">
          <div className="flex h-[26dvh] min-h-0 flex-auto flex-col">
            <TerminalLog />
          </div>
          <div className="measure @container flex flex-col gap-1 py-1">{children}</div>
        </div>
        {tab !== "story" && (
          <div
            tabIndex={0}
            className="absolute inset-0 z-10 flex flex-col gap-4 overflow-y-auto bg-page p-4 -outline-offset-2"
          >
            {cramped && tab === "room" && <RoomRenderer />}
            {TABS[tab]}
          </div>
        )}
      </div>
      <nav
        aria-label="Panels"
        className="flex border-t-2 border-rule bg-ground pb-[env(safe-area-inset-bottom)] sideways:row-start-4 sideways:border-t-0 short:hidden"
      >
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button
            key={name}
            aria-pressed={name === tab}
            onClick={() => setUi({ tab: name })}
            className="-mt-0.5 flex h-11 flex-1 items-center justify-center gap-1.5 border-t-2 border-transparent text-dim aria-pressed:border-accent aria-pressed:text-accent"
          >
            <Icon name={name} className="size-5 sideways:hidden" />
            {sentence(name)}
            {name === "hero" && choosing && (
              <span role="img" aria-label="a perk waits" className="blink size-1.5 bg-accent" />
            )}
          </button>
        ))}
      </nav>
    </main>
  );
}
