import type { ReactNode } from "react";
import { Link } from "../ui/Link";
import { Backdrop } from "./Backdrop";

interface Props {
  title: string;
  /** Whose room stands behind it. With null, there is only the dark. */
  biome?: string | null;
  children?: ReactNode;
}

/** A short screen at the threshold of a game. */
export function Interlude({ title, biome = "dungeon", children }: Props) {
  return (
    <Backdrop scene={biome && `${biome}_empty_m`}>
      <title>{`${title} · LLM RPG`}</title>
      <main className="m-auto flex w-full max-w-md flex-col gap-4 p-5 pb-24 text-center">
        <h1 className="outlined font-display text-[4.03rem]/none tracking-normal text-accent">{title}</h1>
        {children}
      </main>
    </Backdrop>
  );
}

export function Shut({ reason }: { reason: string }) {
  return (
    <Interlude title="The way is shut">
      <p role="alert" className="prose outlined">
        {reason}
      </p>
      <Link href="/" className="button primary min-h-10 self-center px-5">
        To the start
      </Link>
    </Interlude>
  );
}
