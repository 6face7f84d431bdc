import { useState } from "react";
import { failedWith } from "../net/api";
import type { Drafted, NewGame } from "../protocol.gen";
import { known } from "../start/founding";
import { keep, recallText } from "../state/storage";
import { Confirm } from "../ui/Confirm";
import { Field } from "../ui/Field";
import { Modal } from "../ui/Modal";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";
import { counted } from "../ui/words";
import { openInWorkshop } from "../workshop/handover";
import { forgetDraft, isStored, startDraft, useDrafts } from "./drafts";
import { Progress } from "./Progress";

const MAX_PREMISE = 500;
const MAX_THEME = 200;

/** Starts a game for the hero of the start screen. */
export type Begin = (title: string, choice: () => NewGame, theme?: string) => void;

function PremiseForm({ needsPassword, onBegin }: { needsPassword: boolean; onBegin: Begin }) {
  const failed = useDrafts((drafts) => drafts.failed);
  const [premise, setPremise] = useState(() => recallText("premise", "sessionStorage"));
  const [password, setPassword] = useState("");
  const isTurnedAway = failedWith(failed?.error, "bad_password");
  const asks = (needsPassword || isTurnedAway) && known.password === null;
  const theme = Array.from(failed?.premise ?? "")
    .slice(0, MAX_THEME)
    .join("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void startDraft(premise.trim(), asks ? password : known.password);
      }}
      className="flex flex-col gap-3"
    >
      <p className="note">
        A model writes the rooms, people and puzzles, and the engine proves that it can be won. You see none
        of it until you play.
      </p>
      <label className="flex flex-col gap-1">
        <span className="text-dim">Your premise</span>
        <textarea
          required
          autoFocus
          data-first
          rows={3}
          maxLength={MAX_PREMISE}
          placeholder="A heist in a clockmaker's tower, where the daughter is the real villain"
          value={premise}
          onChange={({ target }) => {
            setPremise(target.value);
            keep("premise", target.value, "sessionStorage");
          }}
          className="field resize-none py-2"
        />
      </label>
      {asks && (
        <Field
          label="Server password"
          type="password"
          autoComplete="current-password"
          required
          maxLength={200}
          value={password}
          onChange={setPassword}
        />
      )}
      <Problem error={failed?.error} />
      <div className="flex flex-wrap gap-1">
        <button className="button primary min-h-9 px-4">{failed ? "Try again" : "Draft it"}</button>
        {theme && !isTurnedAway && (
          <button type="button" onClick={() => onBegin(theme, () => ({ theme }), theme)} className="button">
            Play a dungeon on this theme
          </button>
        )}
      </div>
    </form>
  );
}

function DraftCard({ draft, isNewest, onBegin }: { draft: Drafted; isNewest: boolean; onBegin: Begin }) {
  const { title, opening, rooms, endings, source } = draft;
  return (
    <li className="flex flex-col gap-1.5">
      <h3 className="text-lead">{title}</h3>
      <p className="note text-parchment">{opening}</p>
      <p className="text-dim">
        {counted(rooms, "room")} · {counted(endings, "ending")} · proved winnable
      </p>
      {!isStored(draft) && (
        <p className="note text-wound">This browser will not store it. It lasts until you leave.</p>
      )}
      <div className="flex flex-wrap gap-1">
        <button
          autoFocus={isNewest}
          data-first={isNewest || undefined}
          onClick={() => onBegin(title, () => ({ source }))}
          className="button primary px-4"
        >
          Play <span className="sr-only">{title}</span>
        </button>
        <button onClick={() => openInWorkshop({ name: title, text: source })} className="button">
          Workshop (spoilers)
        </button>
        <Confirm label="Forget" subject={title} onConfirm={() => forgetDraft(draft)} />
      </div>
    </li>
  );
}

/** Not Cancel, which a second press of the key that began the draft would land on. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

interface Props {
  canDraft: boolean;
  needsPassword: boolean;
  onBegin: Begin;
  onClose: () => void;
}

export function DraftModal({ canDraft, needsPassword, onBegin, onClose }: Props) {
  const { kept, running, failed } = useDrafts();
  // The form is folded away once a draft newer than this one has come.
  const [askedAfter, setAskedAfter] = useState(failed && kept[0]?.source);
  const isAsking = !kept[0] || kept[0].source === askedAfter || failed;
  return (
    <Modal title="Draft an adventure" onClose={onClose}>
      {running ? (
        <div ref={takeFocus} tabIndex={-1} className="flex flex-col gap-3 outline-none">
          <p className="prose italic">{running.premise}</p>
          <Progress progress={running.progress} />
          <button onClick={running.cancel} className="button self-end">
            Cancel
          </button>
        </div>
      ) : (
        canDraft && isAsking && <PremiseForm needsPassword={needsPassword} onBegin={onBegin} />
      )}
      {kept.length > 0 && (
        <Section
          title="Your drafts"
          aside={
            canDraft &&
            !running &&
            !isAsking && (
              <button onClick={() => setAskedAfter(kept[0]?.source)} className="button">
                Draft another
              </button>
            )
          }
        >
          <ul className="flex flex-col gap-5">
            {kept.map((draft, index) => (
              <DraftCard key={draft.source} draft={draft} isNewest={index === 0} onBegin={onBegin} />
            ))}
          </ul>
        </Section>
      )}
    </Modal>
  );
}
