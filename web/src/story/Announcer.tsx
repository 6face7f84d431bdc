import { useGame } from "../state/game";

/** Speaks each finished turn once. The log itself is silent, or every token would be read out. */
export function Announcer() {
  const announcements = useGame((store) => store.announcements);
  return (
    <div aria-live="polite" aria-relevant="additions" data-announcer className="sr-only">
      {announcements.map(({ key, whole }) => (
        <p key={key}>
          {whole.map(({ text, lang }, index) => (
            <span key={index} lang={lang}>
              {index > 0 && " "}
              {text}
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}
