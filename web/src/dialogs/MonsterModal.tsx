import { figureOf } from "../art/figures";
import { Sprite } from "../art/Sprite";
import { ActionButton } from "../input/ActionButton";
import { aimsAt } from "../input/focus";
import { offerOf } from "../input/offers";
import { Conditions } from "../panels/Conditions";
import { IntentLine } from "../panels/Intent";
import type { View } from "../protocol.gen";
import { useCanAct, useGame } from "../state/game";
import { Modal } from "../ui/Modal";
import { sentence } from "../ui/words";

export function MonsterModal({ view }: { view: View }) {
  const selectedId = useGame(({ uiState }) => uiState.selectedId);
  const canAct = useCanAct();
  const monster = view.room.monsters.find(({ id }) => id === selectedId);
  if (!monster) {
    return (
      <Modal title="Gone">
        <p className="prose">It is no longer in the fight.</p>
      </Modal>
    );
  }
  const facts = {
    "Hit points": `${monster.hp}/${monster.max_hp}`,
    Attack: monster.attack,
    Defense: monster.defense,
    "Chance to hit it": `${monster.hit_chance}%`,
    "Its chance to hit": `${monster.threat}%`,
  };
  return (
    <Modal title={monster.name}>
      <div className="flex items-center gap-5">
        <span className="slot">
          <Sprite art={figureOf(monster).art} size={80} className="m-1 size-28 sm:size-40" />
        </span>
        <dl className="grid flex-1 grid-cols-[1fr_auto] gap-x-3 gap-y-1.5">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-dim">{name}</dt>
              <dd className="text-right">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p className="prose text-base/relaxed">{monster.description}</p>
      <p className="flex flex-wrap gap-2 text-accent">
        {sentence(monster.trait)} <Conditions of={monster.conditions} />
      </p>
      {monster.intent && <IntentLine intent={monster.intent} />}
      {canAct && (
        <div className="flex flex-wrap gap-1">
          {view.actions
            .filter((action) => aimsAt(action, monster))
            .map((action) => (
              <ActionButton key={action.command} offer={offerOf(action, view, monster)} />
            ))}
        </div>
      )}
    </Modal>
  );
}
