/** Pictures for items and fixtures. A theme may call a thing anything, so its name only refines its kind. */
import type { FeatureView, ItemView } from "../protocol.gen";
import { keyRamp, type Ramp } from "./palette";
import type { Art } from "./paint";
import icons from "./things.icons.json";

type Shape = keyof typeof icons;
type Likeness = readonly [RegExp, Shape, Ramp];

export const thing = (shape: Shape, ramp: Ramp): Art => [{ path: icons[shape], ramp }];

const WEAPONS: Likeness[] = [
  [/dagger|knife|shiv|dirk|scalpel|stiletto/i, "dagger", "steel"],
  [/axe|cleaver|hatchet/i, "axe", "steel"],
  [/mace|flail|morning/i, "mace", "steel"],
  [/club|cudgel|staff|baton/i, "club", "leather"],
  [/hammer|maul|sledge/i, "hammer", "steel"],
  [/spear|harpoon|pike|hook|halberd/i, "spear", "steel"],
  [/crowbar|wrench|pipe|pry/i, "crowbar", "steel"],
  [/gun|pistol|blaster|rifle/i, "gun", "steel"],
  [/rusty|bronze|copper/i, "sword", "flesh"],
];
const ARMORS: Likeness[] = [[/leather|hide|jerkin|coat|padded|vest/i, "leather", "leather"]];
const FURNITURE: Likeness[] = [
  [/barrel|cask|keg|drum|urn/i, "barrel", "leather"],
  [/\b(bed|bunk|cot|pallet|hammock)/i, "bed", "flesh"],
];

function likeness(name: string, choices: Likeness[], otherwise: Art): Art {
  const found = choices.find(([pattern]) => pattern.test(name));
  return found ? thing(found[1], found[2]) : otherwise;
}

export function itemArt({ kind, name, modifiers, color }: ItemView): Art {
  switch (kind) {
    case "weapon":
      return likeness(name, WEAPONS, thing("sword", "steel"));
    case "armor":
      return likeness(name, ARMORS, thing("plate", "steel"));
    case "key":
      return color || /key|card/i.test(name) ? thing("key", keyRamp(color)) : thing("gem", "gold");
    case "consumable":
      if (modifiers.damage) return thing("bomb", "steel");
      if (modifiers.cure) return thing("potion", "green");
      return modifiers.hp ? thing("potion", "red") : thing("gem", "gold");
  }
}

export function featureArt({ kind, name, done, color }: FeatureView): Art {
  switch (kind) {
    case "chest":
      return thing(done ? "openChest" : "chest", color ? keyRamp(color) : "flesh");
    case "door":
      return thing("door", color ? keyRamp(color) : "bone");
    case "prisoner":
      return thing("manacles", "steel");
    case "furniture":
      return likeness(name, FURNITURE, thing("crate", "flesh"));
  }
}
