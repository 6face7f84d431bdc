import { Sprite } from "../art/Sprite";
import { itemArt } from "../art/things";
import { ActionButton, Uses } from "../input/ActionButton";
import { offerOf, spends, type Offer } from "../input/offers";
import { ItemLabel } from "../panels/ItemLabel";
import { stacks } from "../panels/items";
import type { ItemView, View } from "../protocol.gen";
import { setUi, useCanAct, useGame } from "../state/game";
import { Modal } from "../ui/Modal";
import { sentence } from "../ui/words";

function usesOf(item: ItemView, view: View): Offer[] {
  const { room, party, hero, actions } = view;
  const name = item.name.toLowerCase();
  const offer = (label: string, command: string): Offer => {
    const chance = actions.find((action) => action.command === command)?.chance;
    return { label, command, chance, group: "item" };
  };
  const isGear = ["weapon", "armor", "charm"].includes(item.sort);
  const powers = hero.abilities.filter((ability) => ability.item === item.id);
  const invoking = actions.filter((action) => powers.some((ability) => spends(action, ability)));
  const main = !isGear ? "use" : item.equipped ? "unequip" : "equip";
  const targets =
    item.kind === "weapon" || actions.some(({ command }) => command.startsWith(`throw ${name} at `))
      ? room.monsters
      : [];
  const friends = party.filter(({ id, room_id }) => id !== hero.id && room_id === room.id);
  return [
    ...(isGear || powers.length === 0 ? [{ ...offer(sentence(main), `${main} ${name}`), urged: true }] : []),
    ...invoking.map((action) => offerOf(action, view)),
    ...targets.map((foe) => offer(`Throw at ${foe.name}`, `throw ${name} at ${foe.name.toLowerCase()}`)),
    ...friends.map((friend) =>
      offer(`Give to ${friend.name}`, `give ${name} to ${friend.name.toLowerCase()}`),
    ),
    offer("Examine", `examine ${name}`),
    offer("Drop", `drop ${name}`),
  ];
}

function Details({ item, view }: { item: ItemView; view: View }) {
  const canAct = useCanAct();
  const rival = view.inventory.find((other) => other.equipped && other.sort === item.sort && other !== item);
  return (
    <section aria-label="Item" className="flex min-w-0 flex-col gap-3 sm:flex-1">
      <div className="flex items-center gap-4">
        <span className="slot size-28">
          <Sprite art={itemArt(item)} size={48} className="size-24" />
        </span>
        <div className="flex min-w-0 flex-col gap-1">
          <h3 className="text-lead">{sentence(item.name)}</h3>
          <p className="text-dim">
            {sentence(item.sort)}
            {item.equipped && ", equipped"}
          </p>
          <p className="text-accent">{sentence(item.effects)}</p>
        </div>
      </div>
      <p className="prose text-base/relaxed">{item.description}</p>
      {view.hero.abilities
        .filter((ability) => ability.item === item.id)
        .map((ability) => (
          <p key={ability.name} className="note flex items-center gap-2 text-parchment">
            <Uses of={ability} /> {sentence(ability.name)}: {ability.description}
          </p>
        ))}
      {rival && (
        <p className="note">
          In use now: {rival.name} ({rival.effects || rival.description}).
        </p>
      )}
      {canAct && (
        <div className="mt-auto flex flex-wrap gap-1">
          {usesOf(item, view).map((offer) => (
            <ActionButton key={offer.command} offer={offer} />
          ))}
        </div>
      )}
    </section>
  );
}

export function InventoryModal({ view }: { view: View }) {
  const selectedId = useGame(({ uiState }) => uiState.selectedId);
  const rows = stacks(view.inventory);
  const selected = (rows.find(({ item }) => item.id === selectedId) ?? rows[0])?.item;
  return (
    <Modal title="Inventory" wide>
      <div className="flex flex-col gap-5 sm:flex-row">
        {selected ? <Details item={selected} view={view} /> : <p className="note">The pack is empty.</p>}
        <ul className="flex flex-col gap-0.5 border-rule max-sm:border-t-2 max-sm:pt-4 sm:w-64 sm:border-l-2 sm:pl-4">
          {rows.map(({ item, count }) => (
            <li key={item.id}>
              <button
                aria-current={item === selected}
                onClick={() => setUi({ selectedId: item.id })}
                className="row"
              >
                <ItemLabel item={item} count={count} />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Modal>
  );
}
