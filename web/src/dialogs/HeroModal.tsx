import { ActionButton, Uses } from "../input/ActionButton";
import { CommandButton } from "../input/CommandButton";
import { offerOf, spends } from "../input/offers";
import type { HeroView, View } from "../protocol.gen";
import { useCanAct } from "../state/game";
import { Icon } from "../ui/Icon";
import { Modal } from "../ui/Modal";
import { Section } from "../ui/Section";
import { counted, sentence } from "../ui/words";

export function PerksModal({ hero }: { hero: HeroView }) {
  return (
    <Modal title="Choose a perk">
      <div className="grid gap-2 sm:grid-cols-2">
        {hero.choice.map(({ name, description, command }) => (
          <CommandButton key={name} command={command} className="button card">
            <span className="flex items-center gap-2 text-lead text-accent">
              <Icon name="perks" className="size-5" /> {name}
            </span>{" "}
            <span className="note text-parchment">{description}</span>
          </CommandButton>
        ))}
      </div>
      <p className="note">
        {hero.choice.length > 0 ? "It is for good, takes no turn, and can wait." : "The choice is made."}
      </p>
    </Modal>
  );
}

export function HeroModal({ view }: { view: View }) {
  const { hero, actions, inventory } = view;
  const canAct = useCanAct();
  return (
    <Modal title={hero.name}>
      <p className="text-accent">
        Level {hero.level} {hero.class_name}
      </p>
      {hero.backstory && <p className="prose text-base/relaxed italic">{hero.backstory}</p>}
      {hero.abilities.length > 0 && (
        <Section title="Abilities">
          <ul className="flex flex-col gap-3">
            {hero.abilities.map((ability) => (
              <li key={ability.name} className="flex flex-col gap-1">
                <h3 className="flex items-center gap-2">
                  {sentence(ability.name)} <Uses of={ability} />
                  {ability.chance !== null && <span className="text-accent">{ability.chance}%</span>}
                  <span className="text-dim">{inventory.find(({ id }) => id === ability.item)?.name}</span>
                </h3>
                <p className="note">{ability.description}</p>
                <div className="flex flex-wrap gap-1 empty:hidden">
                  {actions
                    .filter((action) => canAct && spends(action, ability))
                    .map((action) => (
                      <ActionButton key={action.command} offer={offerOf(action, view)} />
                    ))}
                </div>
              </li>
            ))}
          </ul>
          <p className="note italic">
            A rest brings a class's abilities back. {counted(hero.rests, "rest")} left.
          </p>
        </Section>
      )}
      {hero.perks.length > 0 && (
        <Section title="Perks">
          <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
            {hero.perks.map(({ name, description }) => (
              <div key={name} className="contents">
                <dt>{name}</dt>
                <dd className="note">{description}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
    </Modal>
  );
}
