import type { ReactNode } from "react";
import type { Entry } from "../protocol.gen";
import { useGame } from "../state/game";
import { isFinished } from "../state/messages";
import { Icon, type IconName } from "../ui/Icon";
import { sentence } from "../ui/words";
import { binds } from "./announcements";
import { Dice } from "./Dice";
import { useLanguage } from "./language";
import { Passage } from "./Passage";
import { Thinking } from "./Remarks";

type Voicing = Exclude<Entry["voicing"], "" | undefined>;

const CAPTIONS: Record<Voicing, [IconName, string]> = {
  speech: ["talk", "Spoken aloud"],
  question: ["quill", "Game master"],
  roleplay: ["hero", "In character"],
  impossible: ["quill", "Not possible"],
};

/** Sets speech, an answer, role-play or a refusal apart from the story, under the name of whose it is. */
function Voiced({ entry, filler, children }: { entry: Entry; filler?: string; children: ReactNode }) {
  const voicing = entry.listener ? "speech" : entry.voicing;
  if (!voicing) return children;
  const [icon, caption] = CAPTIONS[voicing];
  return (
    <div data-voicing={voicing} className="voiced">
      <p className="flex flex-wrap items-center gap-x-1.5">
        <Icon name={icon} className="size-3.5 text-(--tone)" />
        <bdi className="caption grow text-(--tone)">{entry.listener || caption}</bdi>
        {filler && <span className="note text-[0.6875rem] italic">{filler}</span>}
      </p>
      {children}
    </div>
  );
}

/** What an update has to tell: the engine's words, its dice, and a model's passage where there is one. */
export function Telling({ entry, fresh }: { entry: Entry; fresh: boolean }) {
  const streamed = useGame(({ passages }) => passages[entry.seq]);
  const lang = useLanguage();
  const { kind, place, listener, narration, narrating, weight } = entry;
  const streaming = !isFinished(entry);
  const dropCap = kind === "start" ? "opening" : "";
  // The heading already names the room.
  const text = place ? entry.text.replace(`\n${place}. `, "\n") : entry.text;
  const dice = <Dice dice={entry.dice} hero={entry.actor_name} />;
  const said = kind === "say" && <Passage text={text} fresh={false} className="said" />;

  if (!streaming && !narration) {
    // Words that bind, such as an ending's, come last, where the eye is.
    const diceFirst = weight === "binding";
    return (
      said || (
        <>
          {diceFirst && dice}
          <Voiced entry={entry}>
            <Passage text={text} fresh={fresh && !narrating} className={dropCap} />
          </Voiced>
          {!diceFirst && dice}
        </>
      )
    );
  }

  const unchecked = entry.mark === "unchecked";
  const passage = narration ?? streamed ?? "";
  const isFiller = weight === "filler";
  // Where the engine's words bind, or nothing vouches for the passage, they are not small print.
  const account = binds(entry) ? (
    <Passage text={text} fresh={false} className="binding" />
  ) : unchecked ? (
    <Passage text={text} fresh={false} />
  ) : (
    <p className="account">{text}</p>
  );
  return (
    <>
      {said}
      <Voiced entry={entry} filler={isFiller ? text : undefined}>
        {!said && !isFiller && account}
        {dice}
        {!passage && (listener || entry.voicing) ? (
          <Thinking who={listener ? sentence(listener) : undefined} />
        ) : (
          <Passage
            text={passage}
            lang={lang}
            fresh={fresh}
            streaming={streaming}
            className={unchecked ? "unchecked" : dropCap}
          />
        )}
      </Voiced>
    </>
  );
}
