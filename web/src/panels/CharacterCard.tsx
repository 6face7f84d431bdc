import { Sprite } from "../art/Sprite";
import { thing } from "../art/things";
import { useView } from "../state/game";
import { Icon } from "../ui/Icon";
import { Meter } from "../ui/Meter";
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
  return (
    <section aria-label="Character" className="framed flex flex-col gap-2.5 bg-page p-4">
      <div className="flex items-center gap-3">
        <span className="slot size-12">
          <Sprite
            art={hero.hp > 0 ? thing("helm", "steel") : thing("skull", "bone")}
            size={22}
            className="size-11"
          />
        </span>
        <div className="flex min-w-0 flex-1 flex-col gap-1">
          <h2 className="text-lead">{hero.name}</h2>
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
        <Conditions of={hero.conditions} />
      </div>
    </section>
  );
}
