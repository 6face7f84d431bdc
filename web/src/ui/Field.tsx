import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  onChange: (value: string) => void;
}

export function Field({ label, onChange, className = "", ...input }: Props) {
  return (
    <label className={`flex min-w-0 flex-col gap-1 ${className}`}>
      <span className="text-dim">{label}</span>
      <input
        autoComplete="off"
        {...input}
        onChange={({ target }) => onChange(target.value)}
        className="field"
      />
    </label>
  );
}
