import type { ReactNode } from "react";
import { personFigure } from "../art/people";
import { propArt } from "../art/props";
import { Sprite } from "../art/Sprite";
import { featureArt, thing } from "../art/things";
import type { Art } from "../art/paint";
import { CommandButton } from "../input/CommandButton";
import { PersonButton } from "../input/PersonButton";
import { PropButton } from "../input/PropButton";
import type { ExitView, FeatureView, MonsterView, PersonView, PropView, RoomView } from "../protocol.gen";
import { setUi, useIsPlayer, useView } from "../state/game";
import { Glyph } from "../ui/Glyph";
import { Icon } from "../ui/Icon";
import { Meter } from "../ui/Meter";
import { Section } from "../ui/Section";
import { sentence } from "../ui/words";
import { Conditions } from "./Conditions";
import { IntentLine } from "./Intent";
import { ItemLabel } from "./ItemLabel";
import { stacks } from "./items";

const ASIDE = "button quiet w-7 px-0! pointer-coarse:w-10";

function Examine({ name }: { name: string }) {
  return (
    useIsPlayer() && (
      <CommandButton
        command={`examine ${name.toLowerCase()}`}
        aria-label={`Examine ${name}`}
        className={ASIDE}
      >
        <Glyph name="eye" />
      </CommandButton>
    )
  );
}

/** A thing in the room. Clicking it does the obvious; the eye beside it examines it. */
function Thing({ verb, name, children }: { verb: string; name: string; children: ReactNode }) {
  return (
    <li className="flex items-center">
      <CommandButton command={`${verb} ${name.toLowerCase()}`} className="row relative">
        <span className="sr-only">{sentence(verb)} </span>
        {children}
      </CommandButton>
      <Examine name={name} />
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

function Key() {
  return (
    <span role="img" aria-label="carries a key" title="It carries a key">
      <Icon name="open" className="size-4 text-accent" />
    </span>
  );
}

function Monster({ monster }: { monster: MonsterView }) {
  const { id, name, hp, max_hp, winding_up, conditions, trait, intent, has_key } = monster;
  const shown = conditions.filter((condition) => condition !== intent?.kind);
  return (
    <li className="mb-1.5 flex flex-col gap-1 border-l-2 border-wound bg-linear-to-r from-wound/12 to-wound/3 pb-2 pl-2">
      <div className="-ml-1 flex items-center">
        <CommandButton command={`attack ${name.toLowerCase()}`} className="row relative">
          <span className="sr-only">Attack </span>
          <span className="flex-1">{sentence(name)}</span> {has_key && <Key />}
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
      {intent ? (
        <IntentLine intent={intent} />
      ) : (
        <p className="note pr-2 text-xs/snug italic">{sentence(trait)}</p>
      )}
      <p className="flex flex-wrap gap-1 empty:hidden">
        <Conditions of={winding_up ? ["winding up", ...shown] : shown} ailments={["winding up"]} />
      </p>
    </li>
  );
}

function Person({ person }: { person: PersonView }) {
  return (
    <li className="flex items-center">
      <PersonButton person={person} className="row relative">
        <span className="sr-only">Talk to </span>
        <Label
          art={personFigure(person).art}
          name={person.name}
          state={person.stance === "wary" ? "wary" : ""}
        />
        {person.has_key && <Key />}
      </PersonButton>
      <Examine name={person.name} />
    </li>
  );
}

function Prop({ prop }: { prop: PropView }) {
  const state = prop.spent ? "spent" : prop.sort === "prop" ? "" : prop.sort;
  return (
    <li className="flex items-center">
      <PropButton prop={prop} className={`row ${prop.spent ? "text-dim" : ""}`}>
        <Label art={propArt(prop)} name={prop.name} state={state} />
      </PropButton>
      <Examine name={prop.name} />
    </li>
  );
}

/** What the description names, apart from what has a row of its own. */
function Scenery({ room }: { room: RoomView }) {
  const names = room.scenery.filter((name) => !room.props.some((prop) => prop.name === name));
  if (!useIsPlayer() || names.length === 0) return null;
  return (
    <div className="flex gap-2 px-1">
      <Glyph name="eye" className="mx-[0.5625rem] mt-1.5 text-bronze pointer-coarse:mt-3.5" />
      <p className="note flex flex-wrap gap-x-3">
        {names.map((name) => (
          <CommandButton
            key={name}
            command={`examine ${name.toLowerCase()}`}
            aria-label={`Examine ${name}`}
            className="min-h-6 underline decoration-bronze decoration-dotted underline-offset-3 hover:text-accent pointer-coarse:min-h-10"
          >
            {name}
          </CommandButton>
        ))}
      </p>
    </div>
  );
}

function Feature({ feature }: { feature: FeatureView }) {
  const { kind, name, locked, done } = feature;
  const verb = kind === "furniture" ? "search" : done ? "examine" : "open";
  const finished = { furniture: "searched", chest: "open", door: "open", prisoner: "" }[kind];
  return (
    <Thing verb={verb} name={name}>
      <Label art={featureArt(feature)} name={name} state={locked ? "locked" : done ? finished : ""} />
    </Thing>
  );
}

function Exit({ exit: { direction, locked, leads_to, heard } }: { exit: ExitView }) {
  const sneak = useView("actions").find(({ group, target }) => group === "sneak" && target === direction);
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center">
      <CommandButton command={`go ${direction}`} className="row relative pointer-fine:min-h-7">
        <Glyph name={direction} className="mx-[0.5625rem] text-bronze" />
        <span className="sr-only">Go </span>
        <span className="shrink-0">{sentence(direction)}</span>{" "}
        <span className={`flex-1 truncate py-0.5 text-right ${locked ? "text-wound" : "text-dim"}`}>
          {locked ? "locked" : (leads_to ?? (heard === "" ? "all quiet" : "unexplored"))}
        </span>
      </CommandButton>
      {sneak && (
        <CommandButton
          command={sneak.command}
          aria-label={`${sneak.label} ${sneak.chance ?? 100}%`}
          className="button quiet gap-1! text-accent!"
        >
          <Icon name="sneak" /> {sneak.chance ?? 100}%
        </CommandButton>
      )}
      {heard && (
        <p className="note col-span-full flex gap-1.5 pb-1 pl-11 text-xs/snug italic">
          <Icon name="listen" className="size-3.5 text-wound" /> {sentence(heard)}
        </p>
      )}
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
        {room.people.map((person) => (
          <Person key={person.id} person={person} />
        ))}
        {room.props.map((prop) => (
          <Prop key={prop.id} prop={prop} />
        ))}
        {stacks(room.items).map(({ item, count }) => (
          <Thing key={item.id} verb="take" name={item.name}>
            <ItemLabel item={item} count={count} />
          </Thing>
        ))}
        {room.features
          .filter(({ kind }) => kind !== "prisoner")
          .map((feature) => (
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
      <Scenery room={room} />
    </Section>
  );
}
