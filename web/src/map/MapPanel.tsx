import { useState } from "react";
import { CommandButton } from "../input/CommandButton";
import { useView } from "../state/game";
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

export function MapPanel() {
  const [asText, setAsText] = useState(false);
  const toggle = (
    <button onClick={() => setAsText(!asText)} className="button quiet">
      {asText ? "As a picture" : "As text"}
    </button>
  );
  return (
    <Section title="Map" aside={toggle} className="min-h-36 flex-1">
      <div className="relative flex-1 border-2 border-rule bg-ink">
        {asText ? <MapList /> : <MapCanvas />}
      </div>
    </Section>
  );
}
