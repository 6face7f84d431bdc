import { Section } from "../ui/Section";
import reference from "./reference.json";

/** Entries to start from, and the words that rules are made of. */
export function Reference({ onAdd }: { onAdd: (entry: string) => void }) {
  return (
    <>
      <Section title="Add">
        <div className="flex flex-wrap gap-1">
          {Object.entries(reference.entries).map(([kind, entry]) => (
            <button key={kind} onClick={() => onAdd(entry)} className="button capitalize">
              {kind}
            </button>
          ))}
        </div>
        <p className="note">
          Entries refer to each other by name, in any order. Fill in each empty pair of quotes.
        </p>
      </Section>
      {Object.entries(reference.lists).map(([title, list]) => (
        <Section key={title} title={title}>
          <dl className="flex flex-col gap-2">
            {Object.entries(list).map(([words, meaning]) => (
              <div key={words}>
                <dt className="font-mono text-sm tracking-normal">{words}</dt>
                <dd className="note">{meaning}</dd>
              </div>
            ))}
          </dl>
        </Section>
      ))}
    </>
  );
}
