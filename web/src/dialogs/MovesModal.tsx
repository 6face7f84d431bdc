import { ActionList } from "../input/ActionButton";
import { useFocus } from "../input/focus";
import { arrange, type Offer } from "../input/offers";
import { hasTargets, Targets } from "../input/Targets";
import { PersonButton } from "../input/PersonButton";
import type { View } from "../protocol.gen";
import { Icon } from "../ui/Icon";
import { Modal } from "../ui/Modal";
import { Section } from "../ui/Section";

const KINDS: Record<string, Offer["group"][]> = {
  Fight: ["fight", "party", "stunt"],
  Abilities: ["ability"],
  Talk: ["talk"],
  "The room": ["prop", "explore"],
  Things: ["item"],
  Ways: ["sneak", "move"],
};

/** Everything that can be done now, with what comes of it. */
export function MovesModal({ view }: { view: View }) {
  const focus = useFocus();
  const offers = arrange(view, focus);
  return (
    <Modal title="Your move" steady>
      {hasTargets(view, focus) && <Targets view={view} focus={focus} />}
      {!focus && view.room.people.length > 0 && (
        <Section title="People">
          {view.room.people.map((person) => (
            <PersonButton key={person.id} person={person} className="row">
              <Icon name="talk" className="size-4 opacity-70" /> Talk to {person.name}
            </PersonButton>
          ))}
        </Section>
      )}
      {Object.entries(KINDS).map(([title, groups]) => {
        const some = offers.filter(({ group }) => groups.includes(group));
        return (
          some.length > 0 && (
            <Section key={title} title={title}>
              <ActionList offers={some} />
            </Section>
          )
        );
      })}
    </Modal>
  );
}
