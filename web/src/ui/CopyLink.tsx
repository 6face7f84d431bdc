import { useRef, useState } from "react";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other clipboard
    return document.execCommand("copy");
  }
}

export function CopyLink({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const onClick = async () => setCopied(field.current && (await copy(field.current)) ? link : null);
  return (
    <div className="flex gap-1">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={link}
        onFocus={({ target }) => target.select()}
        className="field flex-1 truncate text-sm text-dim"
      />
      <button onClick={() => void onClick()} className="button w-20">
        <span aria-live="polite">{copied === link ? "Copied" : "Copy"}</span>
        <span className="sr-only">{label}</span>
      </button>
    </div>
  );
}
