interface Props {
  label: string;
  value: number;
  max: number;
  className?: string;
}

export function Meter({ label, value, max, className = "" }: Props) {
  const width = `${max > 0 ? Math.max(0, Math.min(100, (100 * value) / max)) : 100}%`;
  return (
    <span
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuenow={value}
      aria-valuemax={max}
      aria-valuetext={`${value} of ${max}`}
      className={`meter block ${className}`}
    >
      <span style={{ width }} />
      <span style={{ width }} />
    </span>
  );
}
