import { propArt } from "../art/props";
import { Sprite } from "../art/Sprite";
import { ActionButton } from "../input/ActionButton";
import type { View } from "../protocol.gen";
import { useCanAct, useGame } from "../state/game";
import { Modal } from "../ui/Modal";
import { sentence } from "../ui/words";

const TRAP = "A trap that has been found. Disarm it, or turn it on a foe.";

export function PropModal({ view }: { view: View }) {
  const selectedId = useGame(({ uiState }) => uiState.selectedId);
  const canAct = useCanAct();
  const prop = view.room.props.find(({ id }) => id === selectedId);
  if (!prop) return null;
  const examine = { label: "Examine", command: `examine ${prop.name.toLowerCase()}`, group: "meta" } as const;
  const uses = view.actions.filter(({ target }) => target === prop.id);
  return (
    <Modal title={prop.name}>
      <div className="flex items-center gap-5">
        <span className="slot size-28">
          <Sprite art={propArt(prop)} size={48} className="size-24" />
        </span>
        <p className="prose text-base/relaxed">
          {prop.spent ? "It is spent." : prop.sort === "trap" ? TRAP : `${sentence(prop.promise)}.`}
        </p>
      </div>
      {canAct && (
        <div className="flex flex-wrap gap-1">
          {[...uses, examine].map((offer) => (
            <ActionButton key={offer.command} offer={offer} />
          ))}
        </div>
      )}
    </Modal>
  );
}
