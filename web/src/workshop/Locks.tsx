import { keyRamp, RAMPS } from "../art/palette";
import type { Gate, Site } from "../protocol.gen";
import { Glyph } from "../ui/Glyph";
import { Icon } from "../ui/Icon";
import { Section } from "../ui/Section";

export function lockWords({ lock, opener, stuck }: Gate): string {
  const how = { key: `needs ${opener}`, seal: `opens when ${opener} dies`, rule: "a rule opens it" }[lock];
  return stuck ? `${how}, and that can never be` : (how ?? "not locked");
}

export function LockSign({ gate: { lock, color, stuck } }: { gate: Gate }) {
  return (
    <span
      style={{ color: stuck ? "var(--color-wound)" : lock === "key" ? RAMPS[keyRamp(color)][4] : undefined }}
      className="grid size-5 shrink-0 place-items-center bg-ink outline-1"
    >
      {stuck ? (
        <Glyph name="cross" />
      ) : (
        <Icon name={lock === "key" ? "open" : lock === "seal" ? "attack" : lock ? "settings" : "room"} />
      )}
    </span>
  );
}

/** The legend of the map: each locked door and chest, and what opens it. */
export function Locks({ rooms, onLine }: { rooms: Site[]; onLine: (line: number) => void }) {
  const gates = rooms.flatMap(({ exits, chests }) => [...exits.flatMap(({ door }) => door ?? []), ...chests]);
  const locks = new Map(gates.filter(({ lock }) => lock).map((gate) => [`${gate.line} ${gate.name}`, gate]));
  if (locks.size === 0) return null;
  return (
    <Section title="Locks">
      <ul>
        {[...locks].map(([key, gate]) => (
          <li key={key}>
            <button onClick={() => onLine(gate.line)} className="row">
              <LockSign gate={gate} />
              <span>
                {gate.name}{" "}
                <span className={`note ${gate.stuck ? "text-wound" : ""}`}>{lockWords(gate)}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
