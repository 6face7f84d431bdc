import { useGame } from "../state/game";

/** Speaks each finished turn once. The log itself is silent, or every token would be read out. */
export function Announcer() {
  const announcements = useGame((store) => store.announcements);
  return (
    <div aria-live="polite" aria-relevant="additions" data-announcer className="sr-only">
      {announcements.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
