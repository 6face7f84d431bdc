import { sendClicked, sendWithin } from "../input/CommandButton";
import type { View, WayDown } from "../protocol.gen";
import { closeDialogs, useCanAct } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { Modal } from "../ui/Modal";
import { sentence } from "../ui/words";

function Step({ command, final, name }: Omit<WayDown, "description">) {
  return (
    <button
      aria-label={`${sentence(command)}: ${name}`}
      data-command={command}
      disabled={!useCanAct()}
      onClick={() => (final ? sendClicked(command) : sendWithin("stairs", command))}
      className={`button ${final ? "primary" : ""}`}
    >
      {final && <Glyph name="down" />}
      {sentence(command)}
    </button>
  );
}

/** The Descent's stairs: the two ways down from a camp, or the one at the end of a floor. */
export function StairsModal({ view: { camp, party, actions, room } }: { view: View }) {
  const who = party.length > 1 ? "The whole party goes down together, and there" : "There";
  const warning = `${who} is no way back up.`;
  if (!camp) {
    return (
      <Modal title="The stairs">
        <p className="prose text-base/relaxed">{warning} Whatever is left on this floor stays here.</p>
        <div className="flex flex-wrap gap-1">
          {actions.some(({ command }) => command === "go down") && (
            <Step command="go down" name={room.name} final />
          )}
          <button data-first onClick={closeDialogs} className="button">
            Not yet
          </button>
        </div>
      </Modal>
    );
  }
  return (
    <Modal title="Two ways down" wide>
      <ul className="grid gap-3 sm:grid-cols-2">
        {camp.ways.map((way) => (
          <li key={way.name} className="flex flex-col items-start gap-2 border-2 border-rule bg-ink/50 p-3">
            <h3 className="text-lead">{way.name}</h3>
            <p className="prose flex-1 text-base/relaxed">{way.description}</p>
            <Step {...way} />
          </li>
        ))}
      </ul>
      <p className="note">{warning}</p>
    </Modal>
  );
}
