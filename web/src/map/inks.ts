import type { RoomView } from "../protocol.gen";

export interface Inks {
  fog: string;
  glow: string;
  wall: string;
  passage: string;
  floor: [mortar: string, flagstone: string];
  lit: [mortar: string, flagstone: string];
  hero: string;
}

/** The map's colours in each biome, to go with the page's in styles/biomes.css. */
export const INKS: Record<RoomView["biome"], Inks> = {
  dungeon: {
    fog: "#261b16",
    glow: "#2a170f",
    wall: "#966840",
    passage: "#6b4833",
    floor: ["#301f19", "#3d2920"],
    lit: ["#74401f", "#884d23"],
    hero: "#ffb347",
  },
  crypt: {
    fog: "#211b2a",
    glow: "#1e1430",
    wall: "#7f6fa0",
    passage: "#5f5178",
    floor: ["#262033", "#312a42"],
    lit: ["#4f2f76", "#5e3c8a"],
    hero: "#cfb0ff",
  },
  wreck: {
    fog: "#152524",
    glow: "#0c2422",
    wall: "#4f8c82",
    passage: "#3c6b64",
    floor: ["#16292a", "#1e3636"],
    lit: ["#1c5a54", "#246c63"],
    hero: "#6fe0c4",
  },
  station: {
    fog: "#18212e",
    glow: "#0c1e30",
    wall: "#5b7ea3",
    passage: "#45607d",
    floor: ["#182333", "#212f43"],
    lit: ["#12496e", "#185a84"],
    hero: "#66d9ff",
  },
};
