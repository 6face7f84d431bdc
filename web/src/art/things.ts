/** Pictures for items and fixtures. A theme may call a thing anything, so its name only refines its kind. */
import type { FeatureView, ItemView } from "../protocol.gen";
import { keyRamp, type Ramp } from "./palette";
import type { Art } from "./paint";
import icons from "./things.icons.json";

type Shape = keyof typeof icons;
type Likeness = readonly [RegExp, Shape, Ramp];

export const thing = (shape: Shape, ramp: Ramp): Art => [{ path: icons[shape], ramp }];

const WEAPONS: Likeness[] = [
  [/whip|scourge|cat o|lead$/i, "whip", "leather"],
  [/torch|taper|linstock/i, "torch", "gold"],
  [/flail|censer|chain/i, "flail", "steel"],
  [/dagger|knife|shiv|dirk|scalpel|stiletto|needle|bodkin|skewer|barb|syringe/i, "dagger", "steel"],
  [/axe|cleaver|hatchet|sickle|\bpick\b/i, "axe", "steel"],
  [/mace|morning|crozier/i, "mace", "steel"],
  [/club|cudgel|staff|baton|cosh|\bpin\b/i, "club", "leather"],
  [/hammer|maul|sledge|mallet/i, "hammer", "steel"],
  [/spear|harpoon|pike|hook|halberd|pole|lance|trident|tusk/i, "spear", "steel"],
  [/crowbar|wrench|pipe|pry/i, "crowbar", "steel"],
  [/gun|pistol|blaster|rifle/i, "gun", "steel"],
  [/rusty|bronze|copper/i, "sword", "flesh"],
];
const ARMORS: Likeness[] = [
  [/cloak|cape|mantle|cassock|robe|vestment/i, "cloak", "night"],
  [/mail|hauberk|chain|scales/i, "mail", "steel"],
  [
    /leather|hide|skin|jerkin|jacket|coat|padded|vest|shirt|tabard|frock|blazer|cardigan|overalls/i,
    "leather",
    "leather",
  ],
];
const ODDMENTS: Likeness[] = [
  [/\b(net|bolas|tape|sheet)\b/i, "net", "bone"],
  [/\b(pie|cake|duff|pizza)\b/i, "pie", "gold"],
  [/\b(wand|rod|pointer)\b/i, "wand", "blue"],
  [
    /\bwill\b|paper|letter|notice|diary|notes|journal|memo|minutes|manual|psalm|rite|spot|permit|voucher|ticket/i,
    "scroll",
    "bone",
  ],
  [/wage|fare|pieces|coin|purse/i, "coins", "gold"],
];
const CHARMS: Likeness[] = [
  [/slipper|sandal|shoe|boot|sock/i, "shoes", "leather"],
  [/\bring\b/i, "ring", "gold"],
];
const FURNITURE: Likeness[] = [
  [/barrel|cask|keg|drum|urn/i, "barrel", "leather"],
  [/\b(bed|bunk|cot|pallet|hammock)/i, "bed", "flesh"],
];

function likeness(name: string, choices: Likeness[], otherwise: Art): Art {
  const found = choices.find(([pattern]) => pattern.test(name));
  return found ? thing(found[1], found[2]) : otherwise;
}

function consumableArt({ damage, cure, hp }: ItemView["modifiers"]): Art {
  if (damage) return thing("bomb", "steel");
  if (cure) return thing("potion", "green");
  return hp ? thing("potion", "red") : thing("flask", "blue");
}

export function itemArt({ kind, sort, name, modifiers, color }: ItemView): Art {
  if (sort === "charm") return likeness(name, CHARMS, thing("charm", "gold"));
  switch (kind) {
    case "weapon":
      return likeness(name, WEAPONS, thing("sword", "steel"));
    case "armor":
      return likeness(name, ARMORS, thing("plate", "steel"));
    case "key":
      return color || /key|card/i.test(name)
        ? thing("key", keyRamp(color))
        : likeness(name, ODDMENTS, thing("gem", "gold"));
    case "consumable":
      return likeness(name, ODDMENTS, consumableArt(modifiers));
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
