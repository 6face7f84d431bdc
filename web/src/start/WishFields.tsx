import { useId } from "react";
import type { ClassCard, ModeCard } from "../protocol.gen";
import { Field } from "../ui/Field";
import { chosen, useWishes, wish } from "./wishes";

const MAX_BACKSTORY = 300;
const MAX_LANGUAGE = 40;

interface CardsProps {
  label: string;
  about: "class" | "mode";
  cards: { id: string; name: string; description: string }[];
}

/** A row of choices over the chosen one's description. The longest holds the room, so that nothing moves. */
function Cards({ label, about, cards }: CardsProps) {
  const id = useId();
  const value = chosen(
    cards,
    useWishes((wishes) => wishes[about]),
  );
  return (
    <div role="radiogroup" aria-labelledby={id} className="flex flex-col gap-1">
      <span id={id} className="text-dim">
        {label}
      </span>
      <div className="flex min-h-10 flex-wrap gap-1">
        {cards.map((card) => (
          <label key={card.id} className="button relative grow px-1.5">
            <input
              type="radio"
              name={id}
              aria-describedby={`${id}${card.id}`}
              checked={card === value}
              onChange={() => wish({ [about]: card.id })}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {card.name}
          </label>
        ))}
      </div>
      <div className="grid min-h-[2lh] px-0.5 text-sm/snug">
        {cards.map((card) => (
          <p
            key={card.id}
            id={`${id}${card.id}`}
            className={`note col-start-1 row-start-1 ${card === value ? "" : "invisible"}`}
          >
            {card.description}
          </p>
        ))}
      </div>
    </div>
  );
}

export const ModeField = ({ modes = [] }: { modes?: ModeCard[] }) => (
  <Cards label="Mode" about="mode" cards={modes} />
);

export const ClassField = ({ classes = [] }: { classes?: ClassCard[] }) => (
  <Cards label="Class" about="class" cards={classes} />
);

export function BackstoryField() {
  return (
    <Field
      label="Backstory"
      placeholder="A disgraced monk"
      dir="auto"
      maxLength={MAX_BACKSTORY}
      value={useWishes(({ backstory }) => backstory)}
      onChange={(backstory) => wish({ backstory })}
    />
  );
}

export function LanguageField() {
  return (
    <Field
      label="Story's language"
      placeholder="English"
      dir="auto"
      maxLength={MAX_LANGUAGE}
      value={useWishes(({ language }) => language)}
      onChange={(language) => wish({ language })}
    />
  );
}
