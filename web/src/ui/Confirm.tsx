import { useState } from "react";

interface Props {
  label: string;
  /** What it is done to, for those who cannot see the row that it sits in. */
  subject?: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone. It asks once more. */
export function Confirm({ label, subject, onConfirm }: Props) {
  const [asked, setAsked] = useState(false);
  return (
    <button
      onBlur={() => setAsked(false)}
      onClick={() => {
        setAsked(!asked);
        if (asked) onConfirm();
      }}
      className={`button ${asked ? "text-wound!" : "quiet"}`}
    >
      {asked ? `Really ${label.toLowerCase()}?` : label}
      {subject && <span className="sr-only">{subject}</span>}
    </button>
  );
}
