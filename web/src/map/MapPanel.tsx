import { useState } from "react";
import { CommandButton } from "../input/CommandButton";
import { useView } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { Section } from "../ui/Section";
import { beyond } from "./chart";
import { MapCanvas } from "./MapCanvas";

function MapList() {
  const [rooms, here, party] = [useView("map"), useView("room").id, useView("party")];
  return (
    <ul aria-label="Visited rooms" tabIndex={0} className="absolute inset-0 overflow-y-auto p-2">
      {rooms.map((room) => {
        const ways = room.exits.map((exit) => {
          const end = beyond(rooms, room, exit)?.name ?? "unexplored";
          return `${exit.direction}: ${exit.locked ? "locked" : end}`;
        });
        const present = party.filter(({ room_id }) => room_id === room.id).map(({ name }) => name);
        return (
          <li key={room.id}>
            <CommandButton
              command={`go to ${room.name}`}
              aria-current={room.id === here}
              className="row block! py-1"
            >
              {room.name}
              {present.length > 0 && ` (${present.join(", ")})`}
              <span className="note block">{ways.join("; ")}</span>
            </CommandButton>
          </li>
        );
      })}
    </ul>
  );
}

/** The hero's level of the map, or one that was picked since they last moved. */
function Levels() {
  const [rooms, here] = [useView("map"), useView("room").id];
  const [picked, setPicked] = useState<{ from: string; level: number }>();
  const levels = [...new Set(rooms.map(({ z }) => z))].sort((a, b) => a - b);
  const level = picked?.from === here ? picked.level : (rooms.find(({ id }) => id === here)?.z ?? 0);
  const step = (by: number, label: string, glyph: "north" | "south") => {
    const next = levels[levels.indexOf(level) + by];
    return (
      <button
        data-repeats
        aria-label={label}
        disabled={next === undefined}
        onClick={() => setPicked({ from: here, level: next ?? level })}
        className="button quiet w-8"
      >
        <Glyph name={glyph} />
      </button>
    );
  };
  return (
    <>
      <MapCanvas level={level} />
      {levels.length > 1 && (
        <div className="absolute top-0 left-0 flex items-center bg-ink/80 text-dim">
          {step(-1, "The level below", "south")}
          Level {levels.indexOf(level) + 1} of {levels.length}
          {step(1, "The level above", "north")}
        </div>
      )}
    </>
  );
}

export function MapPanel() {
  const [floor, floors, camp] = [useView("floor"), useView("floors"), useView("camp")];
  const where = camp ? `Camp below floor ${floor}` : `Floor ${floor} of ${floors}`;
  const [asText, setAsText] = useState(false);
  const toggle = (
    <button onClick={() => setAsText(!asText)} className="button quiet">
      {asText ? "As a picture" : "As text"}
    </button>
  );
  return (
    <Section
      title={floors > 1 ? `Map: ${where}` : "Map"}
      aside={toggle}
      className="min-h-36 flex-1 max-lg:min-h-56"
    >
      <div className="relative flex-1 border-2 border-rule bg-ink">{asText ? <MapList /> : <Levels />}</div>
    </Section>
  );
}
