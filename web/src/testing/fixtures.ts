/** Small frames and views for the unit tests. */
import type { Entry, MonsterView, Update, View, Welcome } from "../protocol.gen";

export const monster = (name: string, changes: Partial<MonsterView> = {}): MonsterView => ({
  id: name,
  name,
  hp: 10,
  max_hp: 10,
  winding_up: false,
  winding_at: null,
  description: "",
  breed: "grunt",
  figure: "",
  trait: "",
  hit_chance: 60,
  threat: 40,
  conditions: [],
  attack: 1,
  defense: 1,
  ...changes,
});

export const VIEW: View = {
  title: "Tutorial",
  turn: 0,
  status: "playing",
  hero: {
    id: "h1",
    name: "Ada",
    hp: 20,
    max_hp: 20,
    attack: 2,
    defense: 1,
    level: 1,
    xp: 0,
    facing: "east",
    level_xp: 0,
    next_xp: 20,
    conditions: [],
    revives: 2,
  },
  inventory: [],
  room: {
    id: "r1",
    name: "Guard Post",
    description: "",
    image: "/assets/images/rooms/dungeon_sparse_l.png",
    biome: "dungeon",
    exits: [{ direction: "north", locked: false, side: "left", door: null, leads_to: null }],
    items: [
      {
        id: "i1",
        sort: "weapon",
        name: "rusty sword",
        kind: "weapon",
        modifiers: {},
        description: "",
        equipped: false,
        color: "",
      },
    ],
    monsters: [monster("goblin guard")],
    features: [],
    corpses: [],
    people: [],
  },
  map: [{ id: "r0", name: "Damp Cave", x: 0, y: 0, z: 0, exits: [] }],
  quest: { title: "The Way Out", description: "", steps: [] },
  party: [
    { id: "h1", name: "Ada", hp: 20, max_hp: 20, room_id: "r1", level: 1 },
    { id: "h2", name: "Bo", hp: 20, max_hp: 20, room_id: "r1", level: 1 },
  ],
  actions: [{ label: "Attack goblin guard", command: "attack goblin guard", group: "fight" }],
  recap: null,
};

export const entry = (seq: number, changes: Partial<Entry> = {}): Entry => ({
  seq,
  kind: "turn",
  actor_id: "h1",
  actor_name: "Ada",
  input: "wait",
  understood: ["wait"],
  text: `Turn ${seq}.`,
  narrating: false,
  narration: "",
  dice: [],
  tip: "",
  place: "",
  room: "",
  alone: false,
  ...changes,
});

export const update = (seq: number, changes: Partial<Update> = {}): Update => ({
  ...entry(seq),
  type: "update",
  patch: { turn: seq },
  ...changes,
});

export const welcome = (seq: number, changes: Partial<Welcome> = {}): Welcome => ({
  type: "welcome",
  protocol: 1,
  role: "player",
  hero_id: "h1",
  host_id: "h1",
  ranked: false,
  seq,
  view: VIEW,
  log: [entry(seq)],
  narrator: { source: "builtin", model: "", reason: "" },
  ...changes,
});
