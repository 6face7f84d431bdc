import { CommandButton } from "../input/CommandButton";
import type { ExitView, RoomView } from "../protocol.gen";
import { Glyph } from "../ui/Glyph";
import { Icon } from "../ui/Icon";
import { Door } from "./Door";
import { ARCHES, isArch, percent } from "./geometry";

const CORNERS = {
  back: "right-0 bottom-0 pr-3.5",
  up: "top-(--crop) left-[24%] pr-2",
  down: "right-0 bottom-8 pr-3.5",
};

function Exit({ exit: { side, direction, heard } }: { exit: ExitView }) {
  const command = `go ${direction}`;
  const noise = heard && <Icon name="listen" className="size-3.5 text-wound" />;
  if (!isArch(side)) {
    return (
      <CommandButton
        command={command}
        tabIndex={-1}
        className={`outlined absolute ${CORNERS[side]} z-4 flex items-center gap-1 bg-ink/70 py-1.5 pl-2 uppercase hover:enabled:text-accent`}
      >
        <Glyph name={side === "back" ? "south" : side} className="scale-75" />
        {direction} {noise}
      </CommandButton>
    );
  }
  const { outline, sign } = ARCHES[side];
  return (
    <>
      <CommandButton
        command={command}
        tabIndex={-1}
        aria-label={`${side} arch, ${direction}`}
        style={{ clipPath: `polygon(${outline.map((point) => point.map(percent).join(" ")).join()})` }}
        className="arch"
      />
      <span
        aria-hidden
        style={{ left: percent(sign[0]), top: `max(${percent(sign[1])}, var(--crop) + 0.625rem)` }}
        className="outlined pointer-events-none absolute flex -translate-1/2 items-center gap-1 whitespace-nowrap uppercase"
      >
        {direction} {noise}
      </span>
    </>
  );
}

/** The ways out, for the pointer. The keyboard has the same ones among the room's objects. */
export function Exits({ room }: { room: RoomView }) {
  return room.exits.map((exit) => <Exit key={exit.direction} exit={exit} />);
}

export function Doors({ room }: { room: RoomView }) {
  return room.exits.map(({ side, locked, door }) => {
    const color = room.features.find(({ name }) => name === door)?.color ?? "";
    return locked && isArch(side) && <Door key={side} side={side} color={color} biome={room.biome} />;
  });
}
