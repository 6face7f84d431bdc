import { sendWithin } from "../input/CommandButton";
import { Coins } from "../panels/InventoryList";
import { ItemLabel } from "../panels/ItemLabel";
import type { CampView, Deal } from "../protocol.gen";
import { useCanAct } from "../state/game";
import { Modal } from "../ui/Modal";
import { Section } from "../ui/Section";
import { sentence } from "../ui/words";

function Deals({ verb, deals, none }: { verb: "Buy" | "Sell"; deals: Deal[]; none: string }) {
  const canAct = useCanAct();
  return (
    <Section title={verb}>
      {deals.length === 0 && <p className="note px-1 italic">{none}</p>}
      <ul className="flex flex-col gap-2">
        {deals.map(({ item, price, command }) => (
          <li key={item.id} className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2">
            <p className="row min-h-8!">
              <ItemLabel item={item} count={1} bare={verb === "Buy"} />
            </p>
            <button
              aria-label={`${verb} ${item.name} for ${price} coins`}
              data-command={command}
              disabled={!canAct || !command}
              onClick={() => command && sendWithin("trade", command)}
              className="button min-w-16"
            >
              <Coins count={price} />
            </button>
            {verb === "Buy" && (
              <p className="note col-span-2 pl-1 text-xs/snug">
                <span className="block text-parchment">{sentence(item.effects)}</span>
                {item.description}
              </p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** It stays open from one deal to the next. */
export function TradeModal({ camp, coins }: { camp: CampView; coins: number }) {
  return (
    <Modal title={camp.trader} wide steady>
      <p role="status" className="flex items-center gap-2 text-dim">
        The party's purse <Coins key={coins} count={coins} className="ticked text-lead" />
      </p>
      <div className="grid gap-x-6 gap-y-5 sm:grid-cols-2">
        <Deals verb="Buy" deals={camp.wares} none="Sold out." />
        <Deals verb="Sell" deals={camp.bids} none="Nothing that you can spare." />
      </div>
    </Modal>
  );
}
