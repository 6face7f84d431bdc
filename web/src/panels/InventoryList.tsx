import { setUi, useView } from "../state/game";
import { Section } from "../ui/Section";
import { ItemLabel } from "./ItemLabel";
import { stacks } from "./items";

export function InventoryList() {
  const inventory = useView("inventory");
  return (
    <Section title="Inventory">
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
