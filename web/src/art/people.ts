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

/** Those whom an adventure can name, besides the monsters. */
const PEOPLE: Partial<Record<string, (clothes: Ramp) => Figure>> = {
  cat: () => ({ art: [part("cat", "fur")], stature: 0.5 }),
  dog: () => ({ art: [part("dog", "bone")], stature: 0.7 }),
  farmer: (clothes) => ({
    art: [
      part("farmer", "leather", undefined, [0.66, 0, 1, 1]),
      part("farmer", clothes, undefined, [0, 0.22, 0.58, 1]),
      part("farmer", clothes, undefined, [0.5, 0.22, 0.72, 0.42]),
      part("farmer", "flesh", undefined, [0, 0, 0.62, 0.22]),
    ],
    stature: 1.05,
  }),
  gentleman: (clothes) => ({
    art: [
      part("suit", clothes, undefined, [0, 0.27, 1, 1]),
      part("gentHead", "flesh", [0.32, -0.02, 0.36]),
      part("gentHead", "steel", [0.32, -0.02, 0.36], [0, 0, 1, 0.42]),
    ],
    stature: 1.05,
  }),
  lady: (clothes) => ({
    art: [
      part("robe", clothes, [0.13, 0.1, 0.74], [0, 0.22, 1, 0.7]),
      part("gown", clothes, [0.11, 0.22, 0.78]),
      part("ladyHead", "bone", [0.33, 0, 0.34], [0, 0, 1, 0.82]),
    ],
    stature: 1,
  }),
  monk: () => ({
    art: [
      part("robe", "leather", [0.03, 0.06, 0.94], [0, 0.2, 1, 1]),
      part("monkHead", "flesh", [0.29, 0, 0.42], [0.15, 0, 0.85, 0.76]),
    ],
    stature: 1,
  }),
};

/** Their name picks the colour of their clothes. Someone with no figure wears a hood. */
export function personFigure({ figure, name }: PersonView): Figure {
  const sum = Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const clothes = CLOTHES[sum % CLOTHES.length] ?? "leather";
  if (!figure) return robed("cowl", "flesh", clothes);
  return PEOPLE[figure]?.(clothes) ?? figureOf({ figure, breed: "grunt" });
}
