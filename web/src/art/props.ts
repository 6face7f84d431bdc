/** Pictures for props, shrines and found traps, by the `figure` that the engine gives each. */
import type { Art } from "./paint";
import type { Ramp } from "./palette";
import icons from "./props.icons.json";

type Shape = keyof typeof icons;

const RAMPS: Record<Shape, Ramp> = {
  altar: "gold",
  bar: "leather",
  barrels: "leather",
  bed: "blue",
  blade: "steel",
  brazier: "red",
  darts: "green",
  drape: "red",
  dummy: "flesh",
  flame: "red",
  fountain: "brine",
  gas: "green",
  gong: "gold",
  idol: "moss",
  lever: "steel",
  nest: "gold",
  oracle: "blue",
  pit: "steel",
  powder: "red",
  rope: "leather",
  sack: "bone",
  statue: "bone",
  table: "leather",
  water: "brine",
  wire: "steel",
};

export function propArt({ figure }: { figure: string }): Art {
  const shape = Object.hasOwn(icons, figure) ? (figure as Shape) : "lever";
  return [{ path: icons[shape], ramp: RAMPS[shape] }];
}
