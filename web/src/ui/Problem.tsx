import { useEffect, useRef } from "react";

interface Props {
  /** Why what the player asked for failed. It is brought into view. */
  error?: Error;
  /** Why something that the page fetched by itself is missing. It waits to be seen. */
  missing?: Error;
}

export function Problem({ error, missing }: Props) {
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (error) alert.current?.scrollIntoView({ block: "nearest" });
  }, [error]);
  const shown = error ?? missing;
  return (
    shown && (
      <p
        ref={alert}
        role="alert"
        className="note scroll-m-3 border-l-2 border-wound bg-ink/70 px-3 py-1.5 text-left text-wound"
      >
        {shown.message}
      </p>
    )
  );
}
