import { useEffect, useRef, type KeyboardEvent } from "react";
import { useGame } from "../state/game";
import { send } from "../state/session";
import { Glyph } from "../ui/Glyph";
import { completion } from "./completion";
import { earlierLines, INPUT_ID, returnToInput, setDraft, startTyping, useDraft } from "./draft";

const MAX_LINE = 500;
/** Safari ends a composition before its Enter arrives, and marks that key only by this code. */
const IME_KEY_CODE = 229;

/** Starting to type anywhere on the page types into the input. */
function catchTyping({ key, ctrlKey, metaKey, altKey, target }: globalThis.KeyboardEvent) {
  const busy = target instanceof Element && target.closest("input, dialog");
  if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey && !busy) startTyping();
}

export function CommandInput() {
  const draft = useDraft(({ text }) => text);
  const rest = useGame(({ gameState }) => (gameState ? completion(draft, gameState) : ""));
  /** While the arrows walk the history: the draft, then the earlier lines. */
  const recalled = useRef<{ lines: string[]; at: number } | null>(null);
  const excess = Array.from(draft).length - MAX_LINE;

  useEffect(() => {
    returnToInput();
    addEventListener("keydown", catchTyping);
    return () => removeEventListener("keydown", catchTyping);
  }, []);

  const edit = (text: string) => {
    recalled.current = null;
    setDraft(text);
  };

  const submit = () => {
    if (!draft.trim() || excess > 0) return;
    send(draft.trim());
    edit("");
  };

  const recallLine = (step: number) => {
    const { lines, at } = recalled.current ?? { lines: [draft, ...earlierLines()], at: 0 };
    const line = lines[at + step];
    if (line === undefined) return;
    recalled.current = { lines, at: at + step };
    setDraft(line);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- see IME_KEY_CODE
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key === "Enter") submit();
    else if (event.key === "ArrowUp") recallLine(1);
    else if (event.key === "ArrowDown") recallLine(-1);
    // With nothing to complete, Tab moves on as usual, so the keyboard is never trapped.
    else if (event.key === "Tab" && !event.shiftKey && rest) edit(draft + rest);
    else return;
    event.preventDefault();
  };

  return (
    <div>
      <div className="field flex items-center gap-2 pr-0.5">
        <Glyph name="prompt" className="text-accent" />
        <div className="relative min-w-0 flex-1">
          <input
            id={INPUT_ID}
            aria-label="What do you do?"
            aria-invalid={excess > 0}
            placeholder="What do you do?"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            enterKeyHint="send"
            value={draft}
            onChange={({ target }) => edit(target.value)}
            onKeyDown={onKeyDown}
            className="h-11 w-full outline-none"
          />
          {rest.trim() && (
            <div
              aria-hidden
              className="pointer-events-none absolute inset-0 flex items-center overflow-hidden whitespace-pre pointer-coarse:hidden"
            >
              <span className="invisible">{draft}</span>
              <span className="text-dim">{rest}</span>
              <kbd className="ml-2 bg-raised px-1.5 font-frame text-frame text-dim">Tab</kbd>
            </div>
          )}
        </div>
        <button onPointerDown={(event) => event.preventDefault()} onClick={submit} className="button quiet">
          Send
        </button>
      </div>
      {excess > 0 && (
        <p role="alert" className="note text-wound">
          A line holds {MAX_LINE} characters. This one has {excess} too many.
        </p>
      )}
    </div>
  );
}
