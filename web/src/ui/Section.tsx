import { useId, type ReactNode } from "react";

interface Props {
  title: string;
  /** Sits at the end of the title's rule. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ title, aside, className = "", children }: Props) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={`flex min-w-0 flex-col gap-1.5 ${className}`}>
      <div className="flex min-h-6 items-center gap-2">
        <h2 id={id} className="heading min-w-0 flex-1">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
