import { useMishap } from "../game/Notices";
import { useGame } from "../state/game";
import { Modal } from "../ui/Modal";
import { Section } from "../ui/Section";
import { VERBS } from "../verbs.gen";

const WORDS = Object.fromEntries(
  VERBS.map(({ group }) => [
    group,
    VERBS.filter((verb) => verb.group === group)
      .map(({ usage }) => usage)
      .join(" · "),
  ]),
);

const SCREEN = {
  Targets: "Against several foes, pick one above the buttons. More lists every move, and what comes of it.",
  Intents: "The sign by a foe is what it means to do next, and the number the least that it would hurt.",
  Abilities: "Each lit pip is a use. A rest brings them back. A level's perk waits until you choose.",
  Talk: "Click a person for their topics. Some foes can be talked round, or bought.",
  Rooms: "Click a prop to see its stakes. Examine what a room describes: that is how a trap is found.",
  Stealth: "Listen to learn what is next door. Sneak to catch it off guard, or to slip past.",
  Camps:
    "In The Descent, trade, sleep or train between floors, then pick a way down. There is no way back up.",
};

const KEYS = {
  Enter: "Send the line",
  "Up, Down": "Recall earlier lines",
  Tab: "Complete a verb or a name",
  Escape: "Close a window",
};

function Glossary({ terms }: { terms: Record<string, string> }) {
  return (
    <dl className="grid grid-cols-[5rem_1fr] items-baseline gap-x-3 gap-y-1">
      {Object.entries(terms).map(([term, meaning]) => (
        <div key={term} className="contents">
          <dt className="text-accent">{term}</dt>
          <dd className="note text-parchment">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HelpModal() {
  const narrator = useGame((store) => store.narrator);
  const mishap = useMishap();
  return (
    <Modal title="How to play" wide>
      <p className="prose text-base/relaxed">
        Say what you do, in your own words: <i>I grab the sword and kick sand in his eyes.</i> Or click
        anything that you see. The rules and the dice decide what happens, and a line that is refused costs no
        turn.
      </p>
      <Section title="What to look for">
        <Glossary terms={SCREEN} />
      </Section>
      <Section title="Words that always work">
        <Glossary terms={WORDS} />
      </Section>
      <Section title="Keys" className="pointer-coarse:hidden">
        <Glossary terms={KEYS} />
      </Section>
      {narrator && (
        <Section title="Narrator">
          <p className="note">
            {narrator.source === "model"
              ? `${narrator.model} tells the story, and a passage that could not be checked against what happened says so. ${mishap || narrator.reason}`
              : `The built-in narrator tells the story. ${narrator.reason}`}
          </p>
        </Section>
      )}
      <Section title="Credits">
        <p className="note">
          Figures and icons are adapted from{" "}
          <a href="https://game-icons.net" target="_blank" rel="noreferrer" className="underline">
            game-icons.net
          </a>
          , by Lorc, Delapouite and its other artists, under CC BY 3.0. The typefaces are Jacquard 24 and
          Jersey 10, by the Soft Type Project, Literata, Cinzel, Pirata One and Oxanium, by their own authors,
          all under the SIL Open Font License.{" "}
          <a href="/assets/licenses.txt" target="_blank" className="underline">
            All licences
          </a>
        </p>
      </Section>
    </Modal>
  );
}
