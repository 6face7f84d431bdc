import type { Die } from "../protocol.gen";
import { useSettings } from "../state/settings";
import { sentence } from "../ui/words";

/** A hero's success is gold and a monster's is red. A roll's label starts with whoever made it. */
function faceOf({ label, success }: Die, hero: string): string {
  if (!success) return "bg-[#3b2a20] text-parchment";
  const isOurs = label.startsWith("You ") || label.startsWith(`${hero} `);
  return isOurs ? "bg-[#d9a456] text-ink" : "bg-[#8a2723] text-parchment";
}

export function Dice({ dice, hero }: { dice: Die[]; hero: string }) {
  const wanted = useSettings((settings) => settings.dice);
  if (!wanted || dice.length === 0) return null;
  return (
    <ul aria-label="Dice" className="flex flex-wrap gap-x-4 gap-y-0.5">
      {dice.map((roll, index) => (
        <li key={index} className="flex items-center gap-1.5">
          <span className={`die ${faceOf(roll, hero)}`}>
            <span className="sr-only">Rolled </span>
            {roll.die}
          </span>
          <span className="note text-xs italic">
            {sentence(roll.label)} · needs {roll.need}
            <span className="sr-only">{roll.success ? ", and succeeds" : ", and fails"}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
