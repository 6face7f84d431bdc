import { useState } from "react";
import { figureOf } from "../art/figures";
import { Sprite } from "../art/Sprite";
import { CommandButton } from "../input/CommandButton";
import { useFocus } from "../input/focus";
import { IntentSign } from "../panels/Intent";
import type { MonsterView } from "../protocol.gen";
import { useIsPlayer } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { signed } from "../ui/words";
import { placeInRank, standingAt } from "./geometry";
import { useChange } from "./useChange";

const TALLEST = 140;

interface Placed {
  monster: MonsterView;
  index: number;
  count: number;
}

function pose({ monster, index, count }: Placed) {
  const { art, stature, flies } = figureOf(monster);
  const { feet, man } = placeInRank(index, count);
  const size = Math.min(TALLEST, Math.round(man * stature));
  return { art, size, flies, style: { ...standingAt(feet, size), zIndex: feet[1] > 0.85 ? 2 : 1 } };
}

function Monster(placed: Placed) {
  const { id, name, hp, max_hp, winding_up, intent } = placed.monster;
  const isPlayer = useIsPlayer();
  const isTarget = useFocus()?.id === id && isPlayer && placed.count > 1;
  const { art, size, flies, style } = pose(placed);
  const { by, count } = useChange(hp);
  return (
    <CommandButton command={`attack ${name.toLowerCase()}`} tabIndex={-1} style={style} className="standing">
      <span className="sr-only">Attack {name}</span>
      <span key={count} aria-hidden className={`block ${flies ? "flying" : ""} ${by < 0 ? "struck" : ""}`}>
        <Sprite art={art} size={size} className={winding_up ? "winding" : "breathing"} />
        {by !== 0 && <span className={`floating outlined ${by > 0 ? "text-heal" : ""}`}>{signed(by)}</span>}
      </span>
      <span
        aria-hidden
        className="absolute -bottom-2 left-1/2 flex -translate-x-1/2 flex-col items-center gap-1"
      >
        {intent && <IntentSign intent={intent} className="bg-ink/85 px-1 py-px" />}
        <span className="h-1 w-12 bg-rule outline-2 outline-ink">
          <span
            style={{ width: `${(100 * hp) / max_hp}%` }}
            className="block h-full bg-wound transition-[width]"
          />
        </span>
      </span>
      {isTarget && (
        <Glyph
          name="south"
          className="absolute -top-3 left-1/2 -translate-x-1/2 text-accent drop-shadow-[0_2px_0_var(--color-ink)]"
        />
      )}
      {winding_up && (
        <span aria-hidden className="outlined blink absolute top-0 right-0 text-[3.5rem] text-wound">
          !
        </span>
      )}
    </CommandButton>
  );
}

/** The room's monsters. One that dies or runs stays just long enough to be seen going. */
export function Monsters({ monsters }: { monsters: MonsterView[] }) {
  const place = (all: MonsterView[]) => all.map((monster, index) => ({ monster, index, count: all.length }));
  const [seen, setSeen] = useState({ monsters, gone: [] as Placed[] });
  if (seen.monsters !== monsters) {
    const gone = place(seen.monsters).filter(({ monster }) => !monsters.some(({ id }) => id === monster.id));
    setSeen({ monsters, gone });
  }
  return (
    <>
      {seen.gone.map((placed) => {
        const { art, size, style } = pose(placed);
        return (
          <div key={placed.monster.id} style={style} className="standing slain">
            <Sprite art={art} size={size} />
          </div>
        );
      })}
      {place(monsters).map((placed) => (
        <Monster key={placed.monster.id} {...placed} />
      ))}
    </>
  );
}
