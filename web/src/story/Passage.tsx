import { useReveal } from "./useReveal";

interface Props {
  text: string;
  /** It has only just come, so it appears at reading speed. */
  fresh: boolean;
  streaming?: boolean;
  className?: string;
}

export function Passage({ text, fresh, streaming, className = "" }: Props) {
  const shown = useReveal(text, fresh);
  return (
    <p data-passage aria-busy={streaming} className={`prose min-h-[1lh] ${className}`}>
      {text.slice(0, shown)}
      {streaming && <span className="caret" />}
      {/* The rest already takes its room, so lines do not jump as they appear. */}
      {shown < text.length && <span className="opacity-0">{text.slice(shown)}</span>}
    </p>
  );
}
