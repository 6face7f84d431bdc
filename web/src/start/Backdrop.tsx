import type { ReactNode } from "react";

/** A room as large as the window, behind the screens that come before a game. */
export function Backdrop({ scene, children }: { scene: string | null; children: ReactNode }) {
  return (
    <div className="relative isolate flex min-h-dvh flex-col bg-ground">
      <div className="absolute inset-x-0 top-0 -z-10 h-dvh max-h-[60rem] overflow-hidden">
        {scene && (
          <img src={`/assets/images/rooms/${scene}.png`} alt="" className="pixels size-full object-cover" />
        )}
        <div className="torchlight" />
        <div className="veil" />
      </div>
      {children}
    </div>
  );
}
