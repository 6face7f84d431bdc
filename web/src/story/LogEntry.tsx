import { memo, useEffect, useState } from "react";
import { ANSWER_MS } from "../net/GameSocket";
import { useGame, useView } from "../state/game";
import type { Message, Note, Pending, Told } from "../state/messages";
import { noticeOf } from "./announcements";
import type { Margin } from "./margins";
import { Passage } from "./Passage";
import { PlayerLine } from "./PlayerLine";
import { Notice, SecondThoughts, Suggestions, Thinking, Tip } from "./Remarks";
import { Telling } from "./Telling";

/** An entry that is mounted later than this after it came was scrolled back to, and is not played again. */
const FRESH_MS = 500;
/** The grammar answers sooner than this, so a line that still waits is with the model. */
const READING_MS = 400;

/** The quick actions hold a conversation's topics, so those are not offered twice. */
function WaysOn({ lines = [] }: { lines?: string[] }) {
  const topics = useView("actions").filter(({ group }) => group === "talk");
  return <Suggestions lines={lines.filter((line) => !topics.some(({ command }) => command === line))} />;
}

function Played({ entry, undone, elsewhere, open, retractable }: { entry: Told } & Margin) {
  const named = useGame(({ gameState: view }) => view?.party.length !== 1 || view.hero.id !== entry.actor_id);
  const isAnothers = useGame(({ gameState: view }) => view?.hero.id !== entry.actor_id);
  const isLatest = useGame(({ seq }) => seq === entry.seq);
  const [justCame] = useState(() => performance.now() - (entry.arrivedAt ?? -Infinity) < FRESH_MS);
  const fresh = justCame && isLatest;
  // What was said is quoted in the text.
  const input = entry.kind === "say" ? "" : entry.input;
  const you = entry.alone && isAnothers && entry.weight !== "filler" && (
    <>
      (“you” is <bdi>{entry.actor_name}</bdi>)
    </>
  );
  return (
    <div data-fresh={fresh || undefined} className={`flex flex-col gap-1.5 ${undone ? "undone" : ""}`}>
      {elsewhere && <h2 className="heading mb-1">{elsewhere}</h2>}
      {you && !input && <p className="text-center text-dim">{you}</p>}
      {input && (
        <PlayerLine
          input={input}
          speaker={named ? entry.actor_name : ""}
          understood={entry.understood}
          remark={undone ? "(undone)" : you}
        />
      )}
      {entry.place && <h2 className="chapter my-2">{entry.place}</h2>}
      <Telling entry={entry} fresh={fresh} />
      <Notice withdrawn={entry.mark === "withdrawn"}>{noticeOf(entry)}</Notice>
      {entry.tip && <Tip>{entry.tip}</Tip>}
      {open && <WaysOn lines={entry.suggestions} />}
      {retractable && <SecondThoughts />}
    </div>
  );
}

function Answer({ note }: { note: Note }) {
  return (
    <div className="flex flex-col gap-1.5">
      {note.input && <PlayerLine input={note.input} understood={note.understood} />}
      <Notice>{note.notice}</Notice>
      <Passage text={note.text} fresh={false} className={note.failed ? "text-wound" : "answer"} />
      <Suggestions lines={note.suggestions} />
    </div>
  );
}

function useAfter(ms: number) {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return passed;
}

function Waiting({ line }: { line: Pending }) {
  const lost = useGame(({ link }) => link === "lost");
  const isNext = useGame(({ messages }) => messages.find(({ sender }) => sender === "user") === line);
  const hasModel = useGame(({ narrator }) => narrator?.source === "model");
  const [slow, overdue] = [useAfter(READING_MS), useAfter(ANSWER_MS)];
  if (lost) return <PlayerLine input={line.text} remark="(waiting to be sent)" />;
  if (!hasModel)
    return <PlayerLine input={line.text} remark={overdue ? "(no answer from the server yet)" : "..."} />;
  return (
    <div className="flex flex-col gap-1.5">
      <PlayerLine input={line.text} remark="..." />
      {slow && isNext && <Thinking />}
    </div>
  );
}

function Body({ message, ...margin }: { message: Message } & Margin) {
  if (message.sender === "user") return <Waiting line={message} />;
  if (message.sender === "system") return <Answer note={message} />;
  if (["start", "turn", "aside", "say"].includes(message.kind)) return <Played entry={message} {...margin} />;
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
