import { useEffect, useMemo, useState } from "react";
import { Virtualizer } from "virtua";
import { returnToInput } from "../input/draft";
import { useTask } from "../net/requests";
import { useGame } from "../state/game";
import { isTold } from "../state/messages";
import { loadOlder } from "../state/session";
import { Glyph } from "../ui/Glyph";
import { LogEntry } from "./LogEntry";
import { marginsOf } from "./margins";
import { useFollowing } from "./useFollowing";

/** Older entries are fetched when the reader comes this near the top, in pixels. */
const LOOKAHEAD = 600;

/** The story so far. Only the entries near the viewport are in the page. */
export function TerminalLog() {
  const messages = useGame((store) => store.messages);
  const opening = messages.length === 1 && messages.every((first) => isTold(first) && !first.narrating);
  const { scroller, content, following, goDown } = useFollowing(opening);
  const heroId = useGame(({ role, gameState }) => (role === "player" ? gameState?.hero.id : undefined));
  const canUndo = useGame(({ ranked, gameState }) => !ranked && gameState?.status !== "won");
  const margins = useMemo(
    () => marginsOf(messages, heroId ? { heroId, canUndo } : undefined),
    [messages, heroId, canUndo],
  );
  const older = useTask();
  const oldest = messages.find(isTold)?.seq ?? 1;
  const hasOlder = oldest > 1;

  // The list holds its place from the end only for the change that put older entries in front.
  const [seen, setSeen] = useState({ messages, oldest, prepended: false });
  if (seen.messages !== messages) setSeen({ messages, oldest, prepended: oldest < seen.oldest });

  // Whoever sends a line, or moves through a replay, wants to see what comes of it.
  useEffect(
    () =>
      useGame.subscribe((now, before) => {
        const last = now.messages.at(-1);
        const sent = last?.sender === "user" && !before.messages.includes(last);
        if (sent || (now.role === "replay" && now.seq !== before.seq)) goDown();
      }),
    [goDown],
  );

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        role="log"
        aria-label="Story"
        aria-live="off"
        aria-busy={messages.at(-1)?.sender === "user"}
        tabIndex={0}
        className="h-full overflow-y-auto overscroll-contain -outline-offset-2 [overflow-anchor:none]"
      >
        <div ref={content} className="py-2 short:py-0">
          <Virtualizer
            data={messages}
            scrollRef={scroller}
            shift={seen.prepended}
            bufferSize={500}
            onScroll={(offset) => {
              if (hasOlder && !following && !older.error && offset < LOOKAHEAD) older.run(loadOlder);
            }}
          >
            {(message) => <LogEntry key={message.key} message={message} {...margins.get(message.key)} />}
          </Virtualizer>
        </div>
      </div>
      <div className="pointer-events-none absolute inset-x-0 top-0 h-5 bg-linear-to-b from-page short:hidden" />
      {older.error && hasOlder && !following && (
        <button
          onClick={() => older.run(loadOlder)}
          className="button absolute top-2 left-1/2 -translate-x-1/2"
        >
          Earlier turns did not load. Try again
        </button>
      )}
      {!following && (
        <button
          onClick={() => {
            goDown();
            returnToInput();
          }}
          className="button primary absolute right-3 bottom-1"
        >
          <Glyph name="south" />
          {opening ? "Read on" : "Latest"}
        </button>
      )}
    </div>
  );
}
