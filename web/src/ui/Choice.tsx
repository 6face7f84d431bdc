import { useId } from "react";

interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
}

export const ON_OFF = [
  [true, "On"],
  [false, "Off"],
] as const;

/** Radio buttons that look like the game's other buttons. */
export function Choice<T>({ label, options, value, onChange }: Props<T>) {
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className="flex flex-wrap items-center justify-between gap-2">
      <span id={id}>{label}</span>
      <div className="flex flex-wrap gap-1">
        {options.map(([option, name], index) => (
          <label key={index} className="button relative min-w-12 first-letter:uppercase">
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <span className="max-w-32 truncate py-0.5">{name}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
