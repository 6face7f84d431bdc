import { Sprite } from "../art/Sprite";
import { itemArt } from "../art/things";
import type { ItemView } from "../protocol.gen";
import { sentence } from "../ui/words";
import { chiefNumber } from "./items";

/** The inside of a `.row` that stands for an item. It is `bare` where its numbers are told in full beside it. */
export function ItemLabel({ item, count, bare }: { item: ItemView; count: number; bare?: boolean }) {
  return (
    <>
      <span className={`slot size-7 ${item.equipped ? "[--edge:var(--color-accent)]" : ""}`}>
        <Sprite art={itemArt(item)} size={28} className="size-7" />
      </span>
      <span className="min-w-0 flex-1">
        {sentence(item.name)}
        {count > 1 && <span className="text-accent"> x{count}</span>}
        {item.equipped && <span className="sr-only">, equipped</span>}
      </span>{" "}
      {!bare && <span className="shrink-0 text-dim">{chiefNumber(item)}</span>}
    </>
  );
}
