/** The adventure's map: a grid for each level, in which rooms alternate with the gaps that exits cross. */
import type { Gate, Passageway, Site } from "../protocol.gen";
import { Glyph } from "../ui/Glyph";
import { Icon, type IconName } from "../ui/Icon";
import { counted } from "../ui/words";
import { LockSign, lockWords } from "./Locks";

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

/** How the route that is shown bears on the rooms. */
export interface Trail {
  rooms: Set<string>;
  /** The room of the step that is pointed at. */
  at?: string;
  isLost: boolean;
}

interface Props {
  rooms: Site[];
  trail: Trail;
  onLine: (line: number) => void;
}

function Contents({ icon, names }: { icon: IconName; names: string[] }) {
  return (
    names.length > 0 && (
      <span role="img" aria-label={names.join(", ")} title={names.join(", ")} className="flex items-center">
        <Icon name={icon} className="size-3.5" />
        {names.length > 1 && names.length}
      </span>
    )
  );
}

const doorWords = (door: Gate | null) => (door ? `${door.name}: ${lockWords(door)}` : "");

function Stairs({ way: { direction, door }, to }: { way: Passageway; to?: string }) {
  if (direction !== "up" && direction !== "down") return null;
  return (
    <span
      title={`${direction} to ${to}. ${doorWords(door)}`}
      className="flex items-center gap-1 text-parchment"
    >
      <Glyph name={direction} className="size-3!" />
      {direction}
      {door && <LockSign gate={door} />}
    </span>
  );
}

function Level({ rooms, z, trail, onLine }: Props & { z: number }) {
  const here = rooms.filter((room) => room.z === z);
  // The levels share their columns, so that stairs lie over each other.
  const [left, top] = [Math.min(...rooms.map(({ x }) => x)), Math.min(...here.map(({ y }) => y))];
  const columns = Math.max(...rooms.map(({ x }) => x)) - left;
  const cell = ({ x, y }: Site, [dx, dy]: readonly [number, number] = [0, 0]) =>
    `${2 * (y - top) + dy + 1} / ${2 * (x - left) + dx + 1}`;
  const named = new Map(rooms.map((room) => [room.id, room]));
  const tone = trail.isLost ? "border-wound" : "border-accent";

  const gaps = new Map<string, { across: boolean; door: Gate | null }>();
  for (const room of here) {
    for (const { direction, to, door } of room.exits) {
      if (direction === "up" || direction === "down") continue;
      const [step, beyond] = [STEPS[direction], named.get(to)];
      // An exit that contradicts the layout is a mistake, and has no place here.
      if (beyond?.x === room.x + step[0] && beyond.y === room.y + step[1])
        gaps.set(cell(room, step), { across: step[1] === 0, door });
    }
  }

  return (
    <div
      className="grid justify-center"
      style={{
        gridTemplateColumns: `${"minmax(6rem, 7.5rem) 1.5rem ".repeat(columns)}minmax(6rem, 7.5rem)`,
      }}
    >
      {here.map((room) => (
        <button
          key={room.id}
          onClick={() => onLine(room.line)}
          style={{ gridArea: cell(room) }}
          className={`relative flex min-h-14 flex-col items-center justify-center gap-1 border-2 px-0.5 py-1 hover:text-accent ${trail.rooms.has(room.id) ? tone : "border-bronze"} ${trail.at === room.id ? "bg-bronze/60" : "bg-raised"}`}
        >
          <span className="line-clamp-3">{room.name}</span>
          <span className="flex flex-wrap justify-center gap-x-1.5 gap-y-1 text-dim">
            {room === rooms[0] && <span className="text-accent">start</span>}
            <Contents icon="attack" names={room.monsters} />
            <Contents icon="talk" names={room.people} />
            <Contents icon="take" names={[...room.chests.map(({ name }) => name), ...room.items]} />
            {room.exits.map((way) => (
              <Stairs key={way.direction} way={way} to={named.get(way.to)?.name} />
            ))}
          </span>
        </button>
      ))}
      {[...gaps].map(([gridArea, { across, door }]) => (
        <div
          key={gridArea}
          title={doorWords(door)}
          style={{ gridArea }}
          className="grid min-h-7 place-items-center *:[grid-area:1/1]"
        >
          <span className={`bg-bronze ${across ? "h-1.5 w-full" : "h-full w-1.5"}`} />
          {door && <LockSign gate={door} />}
        </div>
      ))}
    </div>
  );
}

const levelName = (z: number) =>
  z === 0 ? "Ground level" : `${counted(Math.abs(z), "level")} ${z > 0 ? "up" : "down"}`;

export function Plan(props: Props) {
  const levels = [...new Set(props.rooms.map(({ z }) => z))].sort((a, b) => b - a);
  return (
    <div className="overflow-x-auto">
      <div className="flex min-w-min flex-col gap-2 p-1">
        {levels.map((z) => (
          <div key={z} role="group" aria-label={levelName(z)}>
            {levels.length > 1 && <p className="sticky left-1 mb-1 w-max text-dim">{levelName(z)}</p>}
            <Level {...props} z={z} />
          </div>
        ))}
      </div>
    </div>
  );
}
