import { PRISONER } from "../art/figures";
import { heroArt, personFigure } from "../art/people";
import { Sprite } from "../art/Sprite";
import { PersonButton } from "../input/PersonButton";
import type { RoomView } from "../protocol.gen";
import { useView } from "../state/game";
import { placeAside, placeBeside, standingAt } from "./geometry";

const TALLEST = 100;
const FRIEND = 72;

/** The people here, who stand back from a fight. */
export function People({ room }: { room: RoomView }) {
  return room.people.map((person, index) => {
    const isCaptive = room.features.some(({ id }) => id === person.id);
    const { art, stature } = isCaptive ? { art: PRISONER, stature: 0.8 } : personFigure(person);
    const { feet, man } = placeAside(index, isCaptive || room.monsters.length > 0);
    const size = Math.min(TALLEST, Math.round(man * stature));
    return (
      <PersonButton
        key={person.id}
        person={person}
        aria-label={`Talk to ${person.name}`}
        tabIndex={-1}
        style={standingAt(feet, size)}
        className="standing"
      >
        <Sprite art={art} size={size} className="breathing" />
      </PersonButton>
    );
  });
}

/** The friends in this room, at the hero's shoulder. */
export function Friends({ room }: { room: RoomView }) {
  const [party, hero] = [useView("party"), useView("hero")];
  return party
    .filter(({ id, room_id }) => id !== hero.id && room_id === room.id)
    .map((friend, index) => (
      <div
        key={friend.id}
        style={standingAt(placeBeside(index), FRIEND)}
        className={`standing pointer-events-none z-3 ${friend.hp > 0 ? "" : "grayscale"}`}
      >
        <Sprite
          art={heroArt(friend.class).body.art}
          size={FRIEND}
          className={friend.hp > 0 ? "" : "rotate-60"}
        />
        <bdi
          className={`outlined absolute inset-x-0 bottom-[36%] truncate py-0.5 text-center ${friend.hp > 0 ? "" : "text-wound"}`}
        >
          {friend.name}
        </bdi>
      </div>
    ));
}
