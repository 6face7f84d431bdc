import { PRISONER } from "../art/figures";
import { Sprite } from "../art/Sprite";
import { itemArt, thing } from "../art/things";
import { CommandButton } from "../input/CommandButton";
import type { RoomView } from "../protocol.gen";
import { placeOnFloor, standingAt } from "./geometry";

const MAX_ITEMS = 6;
const ITEM = 22;
const REMAINS = 34;
const CAPTIVE = 46;

/** What lies about the room: loose items, the dead, and a prisoner on the wall. */
export function Belongings({ room }: { room: RoomView }) {
  const prisoner = room.features.find(({ kind }) => kind === "prisoner");
  return (
    <>
      {prisoner && (
        <CommandButton
          command={`talk to ${prisoner.name}`}
          aria-label={prisoner.name}
          tabIndex={-1}
          style={standingAt([0.33, 0.7], CAPTIVE)}
          className="standing"
        >
          <Sprite art={PRISONER} size={CAPTIVE} />
        </CommandButton>
      )}
      {room.corpses.length > 0 && (
        <div style={standingAt([0.52, 0.87], REMAINS)} className="standing pointer-events-none">
          <Sprite art={thing("bones", "bone")} size={REMAINS} />
        </div>
      )}
      {room.items.slice(0, MAX_ITEMS).map((item, index) => (
        <CommandButton
          key={item.id}
          command={`take ${item.name}`}
          aria-label={item.name}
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
