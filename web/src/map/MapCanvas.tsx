import { useEffect, useLayoutEffect, useMemo, useRef, useState, type MouseEvent } from "react";
import { sendClicked } from "../input/CommandButton";
import { useCanAct, useView } from "../state/game";
import { counted } from "../ui/words";
import { draw, roomAt, type Chart } from "./chart";
import { INKS } from "./inks";

const ZOOM = 2;

/** The visited rooms of one level; the rest is fog. Clicking a room walks there. */
export function MapCanvas({ level }: { level: number }) {
  const [map, room, hero, party] = [useView("map"), useView("room"), useView("hero"), useView("party")];
  const rooms = useMemo(() => map.filter(({ z }) => z === level), [map, level]);
  const canAct = useCanAct();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [pointedId, setPointedId] = useState<string>();

  useEffect(() => {
    const frame = canvas.current?.parentElement;
    if (!frame) return;
    const observer = new ResizeObserver(() =>
      setSize({ width: Math.floor(frame.clientWidth / ZOOM), height: Math.floor(frame.clientHeight / ZOOM) }),
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);

  const chart = useMemo<Chart>(
    () => ({
      rooms,
      here: room.id,
      facing: hero.facing,
      friends: party.filter(({ id }) => id !== hero.id),
      ...size,
    }),
    [rooms, room.id, hero.facing, hero.id, party, size],
  );

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) draw(pen, chart, INKS[room.biome]);
  }, [chart, room.biome]);

  const under = ({ nativeEvent }: MouseEvent) =>
    roomAt(chart, nativeEvent.offsetX / ZOOM, nativeEvent.offsetY / ZOOM);
  const pointed = rooms.find(({ id }) => id === pointedId);
  const present = party
    .filter(({ room_id }) => party.length > 1 && room_id === pointedId)
    .map(({ name }) => name);

  return (
    <div className="absolute inset-0 overflow-hidden">
      <canvas
        ref={canvas}
        role="img"
        aria-label={`A map of ${counted(rooms.length, "room")}. ${hero.name} is in ${room.name}, facing ${hero.facing}.`}
        {...size}
        style={{ width: size.width * ZOOM, height: size.height * ZOOM }}
        onMouseMove={(event) => setPointedId(under(event)?.id)}
        onMouseLeave={() => setPointedId(undefined)}
        onClick={(event) => {
          const goal = under(event);
          if (canAct && goal && goal.id !== room.id) sendClicked(`go to ${goal.name}`);
        }}
        className={`pixels ${canAct && pointed && pointed.id !== room.id ? "cursor-pointer" : ""}`}
      />
      <span aria-hidden className="absolute top-2 right-3 text-dim">
        N
      </span>
      {pointed && (
        <span className="outlined pointer-events-none absolute bottom-2 left-3">
          {[pointed.name, ...present].join(" · ")}
        </span>
      )}
    </div>
  );
}
