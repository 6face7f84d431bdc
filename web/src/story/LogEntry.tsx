import { memo, useEffect, useState } from "react";
import { CommandButton } from "../input/CommandButton";
import { ANSWER_MS } from "../net/GameSocket";
import { useGame } from "../state/game";
import { isFinished, type Aside, type Message, type Pending, type Told } from "../state/messages";
import { Icon } from "../ui/Icon";
import { Dice } from "./Dice";
import type { Margin } from "./margins";
import { Passage } from "./Passage";
import { PlayerLine } from "./PlayerLine";

/** An entry that is mounted later than this after it came was scrolled back to, and is not played again. */
const FRESH_MS = 500;

/** What the game master could not do, and why. */
function Notice({ children }: { children?: string }) {
  return (
    children && (
      <p className="note flex gap-2 text-xs/snug">
        <Icon name="quill" className="mt-0.5 size-3.5 text-wound" />
        {children}
      </p>
    )
  );
}

function Turn({ entry, undone, elsewhere }: { entry: Told } & Margin) {
  const streamed = useGame(({ passages }) => passages[entry.seq]);
  const named = useGame(({ gameState: view }) => view?.party.length !== 1 || view.hero.id !== entry.actor_id);
  const isAnothers = useGame(({ gameState: view }) => view?.hero.id !== entry.actor_id);
  const isLatest = useGame(({ seq }) => seq === entry.seq);
  const [justCame] = useState(() => performance.now() - (entry.arrivedAt ?? -Infinity) < FRESH_MS);
  const fresh = justCame && isLatest;
  const streaming = !isFinished(entry);
  const retold = streaming || Boolean(entry.narration);
  const dropCap = entry.kind === "start" ? "opening" : "";
  // The heading already names the room.
  const text = entry.place ? entry.text.replace(`\n${entry.place}. `, "\n") : entry.text;
  const you = entry.alone && isAnothers && (
    <>
      (“you” is <bdi>{entry.actor_name}</bdi>)
    </>
  );
  return (
    <div data-fresh={fresh || undefined} className={`flex flex-col gap-1.5 ${undone ? "undone" : ""}`}>
      {elsewhere && <h2 className="heading mb-1">{elsewhere}</h2>}
      {you && !entry.input && <p className="text-center text-dim">{you}</p>}
      {entry.input && (
        <PlayerLine
          input={entry.input}
          speaker={named ? entry.actor_name : ""}
          understood={entry.understood}
          remark={undone ? "(undone)" : you}
        />
      )}
      {entry.place && <h2 className="chapter my-2">{entry.place}</h2>}
      {retold ? (
        <>
          {/* Where nothing vouches for the passage, the engine's account is not small print. */}
          {entry.mark === "unchecked" ? (
            <Passage text={text} fresh={false} />
          ) : (
            <p className="account">{text}</p>
          )}
          <Dice dice={entry.dice} hero={entry.actor_name} />
          <Passage
            text={entry.narration ?? streamed ?? ""}
            fresh={fresh}
            streaming={streaming}
            className={entry.mark === "unchecked" ? "answer italic" : dropCap}
          />
        </>
      ) : (
        <>
          <Passage text={text} fresh={fresh && !entry.narrating} className={dropCap} />
          <Dice dice={entry.dice} hero={entry.actor_name} />
        </>
      )}
      {entry.mark !== "skipped" && <Notice>{entry.notice}</Notice>}
      {entry.tip && (
        <p className="note mt-1 flex gap-2.5 border-l-2 border-accent bg-accent/5 px-3 py-2 text-parchment">
          <Icon name="hint" className="size-5 text-accent" />
          <span>
            <span className="sr-only">Tip: </span>
            {entry.tip}
          </span>
        </p>
      )}
    </div>
  );
}

function Answer({ aside }: { aside: Aside }) {
  return (
    <div className="flex flex-col gap-1.5">
      {aside.input && <PlayerLine input={aside.input} understood={aside.understood} />}
      <Notice>{aside.notice}</Notice>
      <Passage text={aside.text} fresh={false} className={aside.failed ? "text-wound" : "answer"} />
      {aside.suggestions.length > 0 && (
        <div role="group" aria-label="Suggestions" className="flex flex-wrap gap-1">
          {aside.suggestions.map((line) => (
            <CommandButton key={line} command={line} className="button">
              {line}
            </CommandButton>
          ))}
        </div>
      )}
    </div>
  );
}

function Waiting({ line }: { line: Pending }) {
  const lost = useGame(({ link }) => link === "lost");
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), ANSWER_MS);
    return () => clearTimeout(timer);
  }, []);
  const remark = lost ? "(waiting to be sent)" : overdue ? "(no answer from the server yet)" : "...";
  return <PlayerLine input={line.text} remark={remark} />;
}

function Body({ message, ...margin }: { message: Message } & Margin) {
  if (message.sender === "user") return <Waiting line={message} />;
  if (message.sender === "system") return <Answer aside={message} />;
  if (message.kind === "say")
    return <p className="prose border-l-2 border-bronze pl-3 italic">{message.text}</p>;
  if (message.kind === "turn" || message.kind === "start") return <Turn entry={message} {...margin} />;
  return <p className="note text-center whitespace-pre-line italic">{message.text}</p>;
}

export const LogEntry = memo(function LogEntry({ message, ...margin }: { message: Message } & Margin) {
  return (
    <article
      data-sender={message.sender}
      data-seq={message.sender === "narrator" ? message.seq : undefined}
      className="measure py-3 short:py-1.5"
    >
      <Body message={message} {...margin} />
    </article>
  );
});
