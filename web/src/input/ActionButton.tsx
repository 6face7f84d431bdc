import type { AbilityView } from "../protocol.gen";
import { Glyph } from "../ui/Glyph";
import { Icon, isIconName, type IconName } from "../ui/Icon";
import { sentence } from "../ui/words";
import { CommandButton } from "./CommandButton";
import type { Offer } from "./offers";

const DIRECTIONS = ["north", "east", "south", "west", "up", "down"] as const;
const SIGNS: Partial<Record<Offer["group"], IconName>> = { ability: "ability", prop: "prop", talk: "talk" };

function Sign({ offer: { command, group } }: { offer: Offer }) {
  const [verb = "", object] = command.split(" ");
  const direction = verb === "go" && DIRECTIONS.find((way) => way === object);
  if (direction) return <Glyph name={direction} className="opacity-60" />;
  if (verb === "look" || verb === "examine") return <Glyph name="eye" className="opacity-70" />;
  const name = SIGNS[group] ?? (verb === "go" ? "map" : verb);
  return isIconName(name) && <Icon name={name} className="size-4 opacity-70" />;
}

/** A lit pip for each use that is left. */
export function Uses({ of: { left, uses } }: { of: AbilityView }) {
  return (
    <span role="img" aria-label={`${left} of ${uses} left`} className="flex shrink-0 gap-0.5">
      {Array.from({ length: uses }, (_, index) => (
        <span key={index} className={`h-2.5 w-1 ${index < left ? "bg-accent" : "bg-bronze/60"}`} />
      ))}
    </span>
  );
}

const spoken = ({ label, chance, ability }: Offer) =>
  `${label}${chance == null ? "" : ` ${chance}%`}${ability ? `, ${ability.left} left` : ""}`;

export function ActionButton({ offer, faded }: { offer: Offer; faded?: boolean }) {
  const { command, label, short = label, chance, detail, ability, urged, spare, group } = offer;
  const look = urged ? "primary" : group === "meta" ? "quiet" : faded ? "text-dim" : "";
  return (
    <CommandButton
      command={command}
      {...(detail && { title: sentence(detail) })}
      data-spare={spare}
      className={`button relative @max-[19rem]:*:[svg]:hidden ${look}`}
    >
      {!short.startsWith("About ") && <Sign offer={offer} />}
      <span className="sr-only">{spoken(offer)}</span>
      <span aria-hidden className="contents">
        <span className="truncate py-0.5">{short}</span>
        {ability && <Uses of={ability} />}
        {chance != null && <span className={`shrink-0 ${urged ? "" : "text-accent"}`}> {chance}%</span>}
      </span>
    </CommandButton>
  );
}

/** Two labels of no more letters than this share a line. */
const SHORT = 14;

/** Actions with what comes of each, for a window. */
export function ActionList({ offers }: { offers: Offer[] }) {
  return (
    <ul className="grid grid-cols-2 gap-x-2">
      {offers.map((offer) => (
        <li
          key={offer.command}
          className={offer.detail || (offer.short ?? offer.label).length > SHORT ? "col-span-full" : ""}
        >
          <CommandButton command={offer.command} className="row items-start! py-1.5 pointer-coarse:py-3">
            <span className="grid h-4.5 w-4 shrink-0 place-items-center">
              <Sign offer={offer} />
            </span>
            <span className="min-w-0 flex-1">
              <span className="flex items-center gap-2">
                {offer.short ?? offer.label}
                {offer.ability && <Uses of={offer.ability} />}
                {offer.chance != null && <span className="shrink-0 text-accent"> {offer.chance}%</span>}
              </span>
              {offer.detail && <span className="note block"> {sentence(offer.detail)}</span>}
            </span>
          </CommandButton>
        </li>
      ))}
    </ul>
  );
}
