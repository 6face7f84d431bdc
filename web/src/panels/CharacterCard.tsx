import { heroArt } from "../art/people";
import { Sprite } from "../art/Sprite";
import { thing } from "../art/things";
import { Uses } from "../input/ActionButton";
import { setUi, useCanAct, useView } from "../state/game";
import { Icon } from "../ui/Icon";
import { Meter } from "../ui/Meter";
import { sentence } from "../ui/words";
import { Conditions } from "./Conditions";

export function Vitals() {
  const { hp, max_hp } = useView("hero");
  return (
    <div className="flex items-center gap-2">
      <Icon name="revive" className={`size-4 text-wound ${hp > 0 && hp <= max_hp / 4 ? "blink" : ""}`} />
      <Meter label="Hit points" value={hp} max={max_hp} className="h-3.5 flex-1" />
      <span aria-hidden className="min-w-11 text-right whitespace-nowrap">
        {hp}
        <span className="text-dim">/{max_hp}</span>
      </span>
    </div>
  );
}

export function CharacterCard() {
  const hero = useView("hero");
  const canAct = useCanAct();
  return (
    <section aria-label="Character" className="framed flex flex-col gap-2.5 bg-page p-4">
      <div className="flex items-center gap-3">
        <span className="slot size-12">
          <Sprite
            art={hero.hp > 0 ? heroArt(hero.class).face : thing("skull", "bone")}
            size={22}
            className="size-11"
          />
        </span>
        <div className="flex min-w-0 flex-1 flex-col gap-1">
          <div className="flex flex-wrap items-baseline gap-x-2">
            <h2 className="text-lead">{hero.name}</h2>
            <span className="text-dim">{hero.class_name}</span>
          </div>
          <div className="flex items-center gap-2">
            <span
              key={hero.level}
              className={`whitespace-nowrap text-accent ${hero.level > 1 ? "ticked" : ""}`}
            >
              Level {hero.level}
            </span>
            <Meter
              label="Experience"
              value={hero.xp - hero.level_xp}
              max={hero.next_xp - hero.level_xp}
              className="h-1 flex-1 [--fill:#e9b42e]"
            />
            <span className="whitespace-nowrap text-dim">{hero.xp} XP</span>
          </div>
        </div>
      </div>
      <Vitals />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <span className="flex items-center gap-1.5 text-dim">
          <Icon name="attack" /> Attack <span className="text-parchment">{hero.attack}</span>
        </span>
        <span className="flex items-center gap-1.5 text-dim">
          <Icon name="defend" /> Defense <span className="text-parchment">{hero.defense}</span>
        </span>
        <Conditions of={hero.conditions} ailments={hero.ailments} />
      </div>
      {(hero.abilities.length > 0 || hero.backstory) && (
        <button
          aria-haspopup="dialog"
          onClick={() => setUi({ dialog: "hero" })}
          className="row relative -mx-1 -my-1 w-auto! flex-wrap gap-x-4! gap-y-0.5! py-1"
        >
          <span className={hero.abilities.length > 0 ? "sr-only" : "text-dim"}>About {hero.name} </span>
          {hero.abilities.map((ability) => (
            <span
              key={ability.name}
              className={`flex items-center gap-1.5 ${ability.left ? "" : "text-dim"}`}
            >
              {sentence(ability.name)} <Uses of={ability} />
            </span>
          ))}
        </button>
      )}
      {canAct && hero.choice.length > 0 && (
        <button
          aria-haspopup="dialog"
          onClick={() => setUi({ dialog: "perks" })}
          className="button text-accent"
        >
          <Icon name="perks" /> Choose a perk
        </button>
      )}
    </section>
  );
}
