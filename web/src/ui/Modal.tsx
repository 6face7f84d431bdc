import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { closeDialogs } from "../state/game";
import { Glyph } from "./Glyph";

interface Props {
  title: string;
  wide?: boolean;
  /** What it holds changes while it is open, so its top stays put. */
  steady?: boolean;
  onClose?: () => void;
  children: ReactNode;
}

/**
 * Open for as long as it is mounted. The browser keeps the focus inside, and gives it back afterwards. It starts
 * on the control marked `data-first`, if there is one.
 */
export function Modal({ title, wide, steady, onClose = closeDialogs, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={({ currentTarget }) => {
        if (!currentTarget.open) onClose();
      }}
      onPointerDown={({ target, currentTarget }) => (pressedOutside.current = target === currentTarget)}
      // Closing any earlier than the click would let the click land on what lies beneath.
      onClick={({ target, currentTarget }) => {
        if (pressedOutside.current && target === currentTarget) onClose();
      }}
      className={`m-auto max-h-none w-[calc(100%-1rem)] bg-page text-parchment ${wide ? "max-w-2xl" : "max-w-lg"} ${steady ? "mt-(--top) [--top:max(0.5rem,50dvh-21rem)]" : "[--top:0.5rem]"}`}
    >
      <div className="framed flex max-h-[calc(100dvh-2*var(--top))] flex-col p-2">
        <div className="flex items-center justify-between gap-3 pt-3 pr-2 pl-4 text-left">
          <h2
            id={id}
            className="font-display text-display tracking-normal text-accent first-letter:uppercase"
          >
            {title}
          </h2>
          <button aria-label="Close" onClick={onClose} className="button quiet w-9">
            <Glyph name="cross" />
          </button>
        </div>
        <div className="flex flex-col gap-5 overflow-y-auto p-4 *:shrink-0">{children}</div>
      </div>
    </dialog>
  );
}
