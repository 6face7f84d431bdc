import { Glyph } from "../ui/Glyph";
import { Problem } from "../ui/Problem";
import { counted } from "../ui/words";
import type { Check } from "./useCheck";

interface Props {
  check: Check;
  isStale: boolean;
  onLine: (line: number) => void;
}

/** What the server made of the text: a proof, or its mistakes. */
export function Verdict({ check: { last, error }, isStale, onLine }: Props) {
  const mistakes = last?.mistakes ?? [];
  return (
    <section
      aria-label="Verdict"
      className="flex max-h-[32%] shrink-0 flex-col border-t-2 border-rule px-3 py-1.5"
    >
      <div className="flex min-h-7 items-center gap-2">
        <p
          role="status"
          className={`flex items-center gap-2 ${mistakes.length ? "text-wound" : "text-accent"}`}
        >
          {last && <Glyph name={mistakes.length ? "cross" : "tick"} />}
          {last &&
            (mistakes.length ? counted(mistakes.length, "mistake") : "Proved winnable, with no dead ends")}
        </p>
        {isStale && !error && <p className="ml-auto text-dim">Checking...</p>}
      </div>
      <Problem missing={error && new Error(`Not checked. ${error.message}`)} />
      <ul className="overflow-y-auto">
        {mistakes.map(({ line, message }, index) => (
          <li key={index}>
            <button onClick={() => onLine(line)} className="row items-baseline py-1">
              <span className="w-16 shrink-0 text-dim">{line ? `Line ${line}` : "File"}</span>
              <span className="note text-parchment">{message}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
