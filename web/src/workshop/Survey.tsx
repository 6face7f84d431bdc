import { useState } from "react";
import { Choice } from "../ui/Choice";
import { Section } from "../ui/Section";
import { counted } from "../ui/words";
import { Locks } from "./Locks";
import { Plan } from "./Plan";
import type { Check } from "./useCheck";

const ROUTES = [
  [true, "Dead end"],
  [false, "Win"],
] as const;

/** The map, with a way through it: into the dead end if there is one, or else to a win. */
export function Survey({ check: { last, rooms }, onLine }: { check: Check; onLine: (line: number) => void }) {
  const [wantsDeadEnd, setWantsDeadEnd] = useState(true);
  const [at, setAt] = useState<string>();
  const isLost = Boolean(last?.dead_end && (wantsDeadEnd || !last.win));
  const route = (isLost ? last?.dead_end : last?.win) ?? [];
  const visited = route.length > 0 ? [rooms[0]?.id ?? "", ...route.map(({ room }) => room)] : [];
  const names = new Map(rooms.map(({ id, name }) => [id, name]));
  return (
    <>
      <Section
        title="Map"
        aside={rooms.length > 0 && <span className="text-dim">{counted(rooms.length, "room")}</span>}
      >
        <Plan rooms={rooms} trail={{ rooms: new Set(visited), at, isLost }} onLine={onLine} />
        {last?.rooms.length === 0 && (
          <p className="note italic">
            {rooms.length > 0
              ? "This is the last map that could be drawn."
              : "Rooms appear here as you write them."}
          </p>
        )}
      </Section>
      <Locks rooms={rooms} onLine={onLine} />
      {route.length > 0 && (
        <Section title={isLost ? "The way into a dead end" : "A way to win"}>
          {last?.dead_end && last.win && (
            <Choice label="Show" options={ROUTES} value={isLost} onChange={setWantsDeadEnd} />
          )}
          <ol onPointerLeave={() => setAt(undefined)}>
            {route.map(({ command, room }, index) => (
              <li
                key={index}
                onPointerEnter={() => setAt(room)}
                className="flex gap-2 py-1 pr-1 hover:bg-raised"
              >
                <span
                  aria-hidden
                  className={`w-6 shrink-0 text-right ${isLost ? "text-wound" : "text-accent"}`}
                >
                  {index + 1}
                </span>
                <span className="flex-1">{command}</span>{" "}
                {room !== visited[index] && <span className="text-right text-dim">to {names.get(room)}</span>}
              </li>
            ))}
          </ol>
          {isLost && <p className="note text-wound">The game goes on from here, and can no longer be won.</p>}
        </Section>
      )}
    </>
  );
}
