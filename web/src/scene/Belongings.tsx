import { PRISONER } from "../art/figures";
import { Sprite } from "../art/Sprite";
import { featureArt, itemArt, thing } from "../art/things";
import { CommandButton } from "../input/CommandButton";
import type { RoomView } from "../protocol.gen";
import { placeOnFloor, standingAt } from "./geometry";

const MAX_ITEMS = 6;
const ITEM = 26;
const REMAINS = 28;
const CHEST = 34;
const CAPTIVE = 46;

/** What lies about the room: loose items, the dead, a chest, and a prisoner on the wall. */
export function Belongings({ room }: { room: RoomView }) {
  const prisoner = room.features.find(({ kind }) => kind === "prisoner");
  // The picture of a treasure room has a chest of its own.
  const chest = !room.image.includes("_treasure") && room.features.find(({ kind }) => kind === "chest");
  return (
    <>
      {chest && (
        <CommandButton
          command={`${chest.done ? "examine" : "open"} ${chest.name}`}
          aria-label={chest.name}
          tabIndex={-1}
          style={standingAt([0.35, 0.78], CHEST)}
          className="standing"
        >
          <Sprite art={featureArt(chest)} size={CHEST} />
        </CommandButton>
      )}
      {prisoner && (
        <CommandButton
          command={`talk to ${prisoner.name}`}
          aria-label={`Talk to ${prisoner.name}`}
          tabIndex={-1}
          style={standingAt([0.33, 0.7], CAPTIVE)}
          className="standing"
        >
          <Sprite art={PRISONER} size={CAPTIVE} />
        </CommandButton>
      )}
      {room.corpses.length > 0 && (
        <div style={standingAt([0.63, 0.82], REMAINS)} className="standing pointer-events-none brightness-75">
          <Sprite art={thing("bones", "bone")} size={REMAINS} />
        </div>
      )}
      {room.items.slice(0, MAX_ITEMS).map((item, index) => (
        <CommandButton
          key={item.id}
          command={`take ${item.name}`}
          aria-label={`Take ${item.name}`}
          tabIndex={-1}
          style={standingAt(placeOnFloor(index), ITEM)}
          className="standing z-3"
        >
          <Sprite art={itemArt(item)} size={ITEM} />
        </CommandButton>
      ))}
    </>
  );
}
