import { setUi, useView } from "../state/game";
import { Icon } from "../ui/Icon";
import { Section } from "../ui/Section";
import { ItemLabel } from "./ItemLabel";
import { stacks } from "./items";

export function Coins({ count, className = "" }: { count: number; className?: string }) {
  return (
    <span className={`relative flex shrink-0 items-center gap-1.5 text-accent ${className}`}>
      <Icon name="trade" /> {count} <span className="sr-only">coins</span>
    </span>
  );
}

export function InventoryList() {
  const [inventory, coins] = [useView("inventory"), useView("coins")];
  return (
    <Section title="Inventory" aside={coins !== null && <Coins count={coins} />}>
      {inventory.length === 0 && <p className="note px-1 italic">Nothing but two empty hands.</p>}
      <ul className="flex flex-col gap-0.5">
        {stacks(inventory).map(({ item, count }) => (
          <li key={item.id} className="ticked">
            <button
              aria-haspopup="dialog"
              onClick={() => setUi({ isInventoryOpen: true, selectedId: item.id })}
              className="row"
            >
              <ItemLabel item={item} count={count} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
