import type { Die } from "../protocol.gen";
import { useSettings } from "../state/settings";
import { sentence } from "../ui/words";

export function Dice({ dice }: { dice: Die[] }) {
  const wanted = useSettings((settings) => settings.dice);
  if (!wanted || dice.length === 0) return null;
  return (
    <ul aria-label="Dice" className="flex flex-wrap gap-x-5 gap-y-1 text-dim">
      {dice.map(({ label, die, need, success, damage }, index) => (
        <li key={index} className="flex items-center gap-1.5">
          <span className={`die ${success ? "bg-[#c4924f] text-ink" : "bg-[#3b2a20] text-parchment"}`}>
            <span className="sr-only">Rolled </span>
            {die}
          </span>
          <span>
            {sentence(label)}, needs {need}
            {damage ? <span className="text-wound"> · {damage} damage</span> : null}
          </span>
        </li>
      ))}
    </ul>
  );
}
