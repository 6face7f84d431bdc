/** The small things that stand around the story. */
import { CommandButton } from "../input/CommandButton";
import { Icon } from "../ui/Icon";

/** What the game master could not do, and why. A withdrawn passage leaves an empty frame in its place. */
export function Notice({ children, withdrawn }: { children?: string; withdrawn?: boolean }) {
  return (
    children && (
      <p className={`note flex gap-2 text-xs/snug ${withdrawn ? "withdrawn" : ""}`}>
        <Icon name="quill" className="mt-0.5 size-3.5 text-wound" />
        {children}
      </p>
    )
  );
}

export function Tip({ children }: { children: string }) {
  return (
    <p className="note mt-1 flex gap-2.5 border-l-2 border-accent bg-accent/5 px-3 py-2 text-parchment">
      <Icon name="hint" className="size-5 text-accent" />
      <span>
        <span className="sr-only">Tip: </span>
        {children}
      </span>
    </p>
  );
}

export function Thinking({ who = "The game master" }: { who?: string }) {
  return (
    <p className="thinking note italic">
      <bdi>{who}</bdi> is thinking
    </p>
  );
}

export function Suggestions({ lines }: { lines: string[] }) {
  return (
    lines.length > 0 && (
      <div role="group" aria-label="Suggestions" className="flex flex-wrap gap-1">
        {lines.map((line) => (
          <CommandButton key={line} command={line} className="button">
            {line}
          </CommandButton>
        ))}
      </div>
    )
  );
}

export function SecondThoughts() {
  return (
    <CommandButton command="not what I meant" className="button quiet self-end">
      <Icon name="undo" className="size-3.5" /> Not what I meant
    </CommandButton>
  );
}
