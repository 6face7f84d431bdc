import { propArt } from "../art/props";
import { Sprite } from "../art/Sprite";
import { featureArt, itemArt, thing } from "../art/things";
import { CommandButton } from "../input/CommandButton";
import { PropButton } from "../input/PropButton";
import type { RoomView } from "../protocol.gen";
import { placeOnFloor, placeProp, standingAt } from "./geometry";

const MAX_ITEMS = 6;
const ITEM = 26;
const REMAINS = 28;
const CHEST = 34;
const PROP = 36;

/** What lies about the room: loose items, the dead, a chest, and props. */
export function Belongings({ room }: { room: RoomView }) {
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
      {room.props.map((prop, index) => (
        <PropButton
          key={prop.id}
          prop={prop}
          aria-label={prop.name}
          title={prop.name}
          tabIndex={-1}
          style={standingAt(placeProp(index), PROP)}
          className={`standing z-3 ${prop.spent ? "brightness-50 grayscale" : ""}`}
        >
          <Sprite art={propArt(prop)} size={PROP} />
        </PropButton>
      ))}
      {room.corpses.length > 0 && (
        <div style={standingAt([0.63, 0.82], REMAINS)} className="standing pointer-events-none brightness-75">
          <Sprite art={thing("bones", "bone")} size={REMAINS} />
        </div>
      )}
      {room.items.slice(0, MAX_ITEMS).map((item, index) => (
        <CommandButton
          key={item.id}
          command={`take ${item.name.toLowerCase()}`}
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
