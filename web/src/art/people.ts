/** Heroes by their class, and the people who are not monsters. */
import type { PersonView } from "../protocol.gen";
import { armored, figureOf, part, robed, type Figure } from "./figures";
import type { Art } from "./paint";
import type { Ramp } from "./palette";

const HEROES: Partial<Record<string, { face: Art; body: Figure }>> = {
  fighter: { face: [part("knightHelm", "steel")], body: armored("knightHelm", "steel") },
  rogue: { face: [part("cowl", "moss")], body: { art: [part("assassin", "moss")], stature: 1 } },
  mage: { face: [part("wizardHead", "blue")], body: robed("wizardHead", "bone", "blue") },
  priest: { face: [part("cowl", "bone")], body: robed("cowl", "bone", "gold") },
};
const WANDERER = { face: [{ ...part("helm", "steel"), eyes: [] }], body: armored("helm", "steel") };

export const heroArt = (calling: string | null) => HEROES[calling ?? ""] ?? WANDERER;

const CLOTHES: Ramp[] = ["leather", "moss", "blue", "red", "brine", "steel"];

/** Someone with no figure of their own wears a hood, in a colour that their name picks. */
export function personFigure({ figure, name }: PersonView): Figure {
  if (figure) return figureOf({ figure, breed: "grunt" });
  const sum = Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const clothes = CLOTHES[sum % CLOTHES.length] ?? "leather";
  return robed("cowl", "flesh", clothes);
}
