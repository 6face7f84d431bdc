import type { Die } from "../protocol.gen";
import { useSettings } from "../state/settings";
import { sentence } from "../ui/words";

/** A hero's success has the accent and a monster's is red. A roll's label starts with whoever made it. */
function faceOf({ label, success }: Die, hero: string): string {
  if (!success) return "bg-rule text-parchment";
  const isOurs = label.startsWith("You ") || label.startsWith(`${hero} `);
  return isOurs ? "bg-accent/85 text-ink" : "bg-[#8a2723] text-parchment";
}

function Roll({ roll, hero }: { roll: Die; hero: string }) {
  return (
    <span className="flex items-center gap-1.5">
      <span className={`die ${faceOf(roll, hero)}`}>
        <span className="sr-only">Rolled </span>
        {roll.die}
      </span>
      <span className="note text-xs italic">
        {sentence(roll.label)} · needs {roll.need}
        <span className="sr-only">{roll.success ? ", and succeeds" : ", and fails"}</span>
      </span>
    </span>
  );
}

/** A ruling is shown with its stakes even to those who hide the dice, since a model chose its difficulty. */
export function Dice({ dice, hero }: { dice: Die[]; hero: string }) {
  const wanted = useSettings((settings) => settings.dice);
  const shown = dice.filter(({ stakes }) => wanted || stakes);
  if (shown.length === 0) return null;
  return (
    <ul aria-label="Dice" className="flex flex-wrap gap-x-4 gap-y-0.5">
      {shown.map((roll, index) =>
        roll.stakes ? (
          <li key={index} className="ruling">
            <span className="caption">Ruling</span>
            <Roll roll={roll} hero={hero} />
            <span className="caption">Stakes</span>
            <span className="note text-xs text-parchment">{sentence(roll.stakes)}</span>
          </li>
        ) : (
          <li key={index}>
            <Roll roll={roll} hero={hero} />
          </li>
        ),
      )}
    </ul>
  );
}
