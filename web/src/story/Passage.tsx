import { useReveal } from "./useReveal";

interface Props {
  text: string;
  /** It has only just come, so it appears at reading speed. */
  fresh: boolean;
  streaming?: boolean;
  /** Set where it is not the page's. */
  lang?: string;
  className?: string;
}

const BULLET = "- ";

/** Each line of a text with where it starts. An empty text is one empty line, to hold the caret. */
function linesOf(text: string) {
  const lines = [...text.matchAll(/^.*\S.*$/gm)].map(({ 0: line, index }) =>
    line.startsWith(BULLET)
      ? { words: line.slice(BULLET.length), start: index + BULLET.length, listed: true }
      : { words: line, start: index, listed: false },
  );
  return lines.length > 0 ? lines : [{ words: "", start: 0, listed: false }];
}

/** A piece of the story. Each line is a paragraph, and one that starts with a dash is an item of a list. */
export function Passage({ text, fresh, streaming, lang, className = "" }: Props) {
  const shown = useReveal(text, fresh);
  const lines = linesOf(text);
  const writing = lines.findLast(({ start }) => start <= shown);
  return (
    <div
      data-passage
      lang={lang}
      dir="auto"
      aria-busy={streaming}
      className={`prose paragraphs ${className}`}
    >
      {lines.map((line) => {
        const cut = Math.max(0, shown - line.start);
        return (
          <p key={line.start} className={line.listed ? "listed" : undefined}>
            {line.words.slice(0, cut)}
            {streaming && line === writing && <span className="caret" />}
            {/* The rest already takes its room, so lines do not jump as they appear. */}
            {cut < line.words.length && <span className="opacity-0">{line.words.slice(cut)}</span>}
          </p>
        );
      })}
    </div>
  );
}
