/** How each kind of monster is drawn. The icon set has many heads and few bodies, so most are put together. */
import type { MonsterView } from "../protocol.gen";
import icons from "./figures.icons.json";
import type { Ramp } from "./palette";
import type { Art, Part } from "./paint";

type Shape = keyof typeof icons;

export interface Figure {
  art: Art;
  /** Its height, where a man is 1. */
  stature: number;
  flies?: boolean;
}

const pair = (fromCentre: number, down: number): Part["eyes"] => [
  [0.5 - fromCentre, down],
  [0.5 + fromCentre, down],
];

const TRAITS: Partial<Record<Shape, Pick<Part, "eyes" | "hollow">>> = {
  cloak: { eyes: pair(0.06, 0.28), hollow: true },
  demonHead: { eyes: pair(0.12, 0.39) },
  ghost: { eyes: pair(0.07, 0.22) },
  ghoulHead: { eyes: pair(0.14, 0.32) },
  goblinHead: { eyes: pair(0.11, 0.54) },
  helm: { eyes: pair(0.13, 0.48) },
  lizardHead: { eyes: pair(0.22, 0.45) },
  ogreHead: { eyes: pair(0.12, 0.46) },
  orcHead: { eyes: pair(0.13, 0.52) },
  rat: { eyes: [[0.67, 0.12]] },
  robe: { hollow: true },
  skull: { eyes: pair(0.18, 0.5) },
  trollHead: { eyes: pair(0.14, 0.43) },
};

export const part = (shape: Shape, ramp: Ramp, box?: Part["box"], clip?: Part["clip"]): Part => ({
  path: icons[shape],
  ...TRAITS[shape],
  ramp,
  box,
  clip,
});

const beast = (shape: Shape, ramp: Ramp, stature: number): Figure => ({ art: [part(shape, ramp)], stature });

const flier = (shape: Shape, ramp: Ramp, stature: number) => ({
  ...beast(shape, ramp, stature),
  flies: true,
});

const SCRAPPER: Part["box"] = [-0.04, 0.04, 0.96];

const scrapper = (head: Shape, skin: Ramp, clothes: Ramp, stature: number): Figure => ({
  art: [
    part("minion", skin, SCRAPPER, [0, 0.3, 1, 1]),
    part("minion", "steel", SCRAPPER, [0, 0, 0.36, 0.33]),
    part("minion", clothes, SCRAPPER, [0.44, 0.3, 0.68, 0.8]),
    part(head, skin, head === "goblinHead" ? [0.2, -0.11, 0.62] : [0.3, 0, 0.42]),
  ],
  stature,
});

export const robed = (head: Shape, skin: Ramp, clothes: Ramp): Figure => ({
  art: [part("robe", clothes, [0.03, 0.06, 0.94]), part(head, skin, [0.29, 0, 0.42])],
  stature: 1.05,
});

const hulking = (head: Shape, skin: Ramp, clothes: Ramp, weapon: Shape, stature: number): Figure => ({
  art: [
    part("armor", clothes, [-0.05, -0.1, 1.1], [0.2, 0.62, 0.8, 1]),
    part("golem", skin, [0.13, 0.1, 0.74], [0, 0.14, 1, 1]),
    part("golem", clothes, [0.13, 0.1, 0.74], [0.25, 0.56, 0.75, 1]),
    part(head, skin, [0.32, 0, 0.36]),
    part(weapon, weapon === "club" ? "leather" : "steel", [0.12, 0.3, 0.5]),
  ],
  stature,
});

export const armored = (head: Shape, metal: Ramp): Figure => ({
  art: [
    part("armor", metal, [0.05, 0.1, 0.9], [0, 0.12, 1, 1]),
    part(head, metal, [0.35, 0, 0.3]),
    part("sword", "bone", [0.1, 0.25, 0.42]),
    part("shield", "leather", [0.52, 0.34, 0.4]),
  ],
  stature: 1.1,
});

const FIGURES = {
  bandit: beast("assassin", "steel", 0.95),
  bat: flier("bat", "steel", 0.85),
  bear: beast("bear", "fur", 1),
  beetle: beast("beetle", "brine", 0.7),
  bird: beast("vulture", "bone", 0.7),
  crab: beast("crab", "red", 0.7),
  cultist: beast("cloak", "red", 1),
  demon: hulking("demonHead", "red", "night", "axe", 1.15),
  dragon: beast("wyvern", "red", 1.2),
  drone: beast("drone", "steel", 0.75),
  eel: beast("serpent", "brine", 0.8),
  fish: flier("angler", "brine", 0.75),
  frog: beast("frog", "moss", 0.65),
  fungus: beast("mushroom", "bone", 0.8),
  ghost: flier("ghost", "brine", 0.9),
  ghoul: scrapper("ghoulHead", "bone", "night", 0.95),
  goblin: scrapper("goblinHead", "moss", "leather", 0.92),
  golem: beast("golem", "steel", 1.1),
  guard: armored("helm", "steel"),
  imp: flier("imp", "red", 0.7),
  knight: armored("knightHelm", "steel"),
  leech: beast("leech", "red", 0.62),
  lizard: scrapper("lizardHead", "brine", "moss", 0.95),
  mummy: robed("mummyHead", "bone", "bone"),
  ogre: hulking("ogreHead", "flesh", "steel", "club", 1.15),
  orc: hulking("orcHead", "moss", "leather", "axe", 1.08),
  pirate: scrapper("pirateHead", "flesh", "red", 1),
  plant: beast("plant", "moss", 0.95),
  rat: beast("rat", "fur", 0.68),
  robot: beast("robot", "steel", 1.1),
  scorpion: beast("scorpion", "gold", 0.7),
  skeleton: {
    art: [
      part("skeleton", "bone"),
      part("skull", "bone", [0.39, 0, 0.22]),
      part("sword", "steel", [0.6, 0.2, 0.4]),
    ],
    stature: 1.05,
  },
  slime: beast("slime", "green", 0.7),
  snake: beast("snake", "moss", 0.7),
  spider: beast("spider", "steel", 0.8),
  squid: flier("squid", "red", 1),
  troll: hulking("trollHead", "brine", "fur", "club", 1.15),
  vampire: robed("vampireHead", "bone", "red"),
  wasp: flier("wasp", "gold", 0.6),
  witch: robed("witchHead", "moss", "steel"),
  wizard: robed("wizardHead", "bone", "blue"),
  wolf: beast("werewolf", "steel", 0.95),
  worm: beast("leech", "flesh", 0.85),
  zombie: beast("zombie", "moss", 1),
} satisfies Record<string, Figure>;

const BY_BREED: Record<MonsterView["breed"], Figure> = {
  grunt: FIGURES.goblin,
  runner: FIGURES.rat,
  stinger: FIGURES.spider,
  armored: FIGURES.guard,
  brute: FIGURES.ogre,
  leech: FIGURES.leech,
  boss: FIGURES.demon,
};

export const PRISONER: Art = [part("captive", "flesh")];

export function figureOf({ figure, breed }: Pick<MonsterView, "figure" | "breed">): Figure {
  const usual = BY_BREED[breed] ?? FIGURES.goblin;
  const known = Object.hasOwn(FIGURES, figure) ? FIGURES[figure as keyof typeof FIGURES] : usual;
  return breed === "boss" ? { ...known, stature: Math.max(1.3, known.stature) } : known;
}
