import type { ReactNode } from "react";
import { Sprite } from "../art/Sprite";
import { featureArt, thing } from "../art/things";
import type { Art } from "../art/paint";
import { CommandButton } from "../input/CommandButton";
import type { ExitView, FeatureView, MonsterView } from "../protocol.gen";
import { setUi, useIsPlayer, useView } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { Meter } from "../ui/Meter";
import { Section } from "../ui/Section";
import { sentence } from "../ui/words";
import { Conditions } from "./Conditions";
import { ItemLabel } from "./ItemLabel";
import { stacks } from "./items";

const ASIDE = "button quiet w-7 px-0! pointer-coarse:w-10";

/** A thing in the room. Clicking it does the obvious; the eye beside it examines it. */
function Thing({ verb, name, children }: { verb: string; name: string; children: ReactNode }) {
  const isPlayer = useIsPlayer();
  return (
    <li className="flex items-center">
      <CommandButton command={`${verb} ${name.toLowerCase()}`} className="row relative">
        <span className="sr-only">{sentence(verb)} </span>
        {children}
      </CommandButton>
      {isPlayer && (
        <CommandButton
          command={`examine ${name.toLowerCase()}`}
          aria-label={`Examine ${name}`}
          className={ASIDE}
        >
          <Glyph name="eye" />
        </CommandButton>
      )}
    </li>
  );
}

function Label({ art, name, state }: { art: Art; name: string; state: string }) {
  return (
    <>
      <Sprite art={art} size={28} className="m-0.5 size-7 shrink-0" />
      <span className="min-w-0 flex-1">{sentence(name)}</span>{" "}
      <span className="shrink-0 text-dim">{state}</span>
    </>
  );
}

function Monster({ monster }: { monster: MonsterView }) {
  const { id, name, hp, max_hp, winding_up, conditions, trait } = monster;
  return (
    <li className="mb-1.5 flex flex-col gap-1 border-l-2 border-wound bg-linear-to-r from-wound/12 to-wound/3 pb-2 pl-2">
      <div className="-ml-1 flex items-center">
        <CommandButton command={`attack ${name.toLowerCase()}`} className="row relative">
          <span className="sr-only">Attack </span>
          <span className="flex-1">{sentence(name)}</span>{" "}
          <span className="shrink-0">
            {hp}
            <span className="text-dim">/{max_hp}</span>
          </span>
        </CommandButton>
        <button
          aria-label={`Size up ${name}`}
          aria-haspopup="dialog"
          onClick={() => setUi({ dialog: "monster", selectedId: id })}
          className={ASIDE}
        >
          <Glyph name="eye" />
        </button>
      </div>
      <Meter label={`Hit points of ${name}`} value={hp} max={max_hp} className="mr-2.5 ml-0.5 h-2" />
      <p className="note pr-2 text-xs/snug italic">{sentence(trait)}</p>
      <p className="flex flex-wrap gap-1 empty:hidden">
        <Conditions of={winding_up ? ["winding up", ...conditions] : conditions} />
      </p>
    </li>
  );
}

function Feature({ feature }: { feature: FeatureView }) {
  const { kind, name, locked, done } = feature;
  const verb = kind === "prisoner" ? "talk to" : kind === "furniture" ? "search" : done ? "examine" : "open";
  const finished = { furniture: "searched", chest: "open", door: "open", prisoner: "" }[kind];
  return (
    <Thing verb={verb} name={name}>
      <Label art={featureArt(feature)} name={name} state={locked ? "locked" : done ? finished : ""} />
    </Thing>
  );
}

function Exit({ exit: { direction, locked, leads_to } }: { exit: ExitView }) {
  return (
    <li>
      <CommandButton command={`go ${direction}`} className="row relative pointer-fine:min-h-7">
        <Glyph name={direction} className="mx-[0.5625rem] text-bronze" />
        <span className="sr-only">Go </span>
        <span className="shrink-0">{sentence(direction)}</span>{" "}
        <span className={`flex-1 truncate py-0.5 text-right ${locked ? "text-wound" : "text-dim"}`}>
          {locked ? "locked" : (leads_to ?? "unexplored")}
        </span>
      </CommandButton>
    </li>
  );
}

export function RoomObjects() {
  const room = useView("room");
  return (
    <Section title="In this room">
      <ul className="flex flex-col gap-0.5">
        {room.monsters.map((monster) => (
          <Monster key={monster.id} monster={monster} />
        ))}
        {stacks(room.items).map(({ item, count }) => (
          <Thing key={item.id} verb="take" name={item.name}>
            <ItemLabel item={item} count={count} />
          </Thing>
        ))}
        {room.features.map((feature) => (
          <Feature key={feature.id} feature={feature} />
        ))}
        {room.corpses.map(({ id, name }) => (
          <Thing key={id} verb="examine" name={name}>
            <Label art={thing("skull", "bone")} name={name} state="dead" />
          </Thing>
        ))}
        {room.exits.map((exit) => (
          <Exit key={exit.direction} exit={exit} />
        ))}
      </ul>
    </Section>
  );
}
