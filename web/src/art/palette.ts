/** Ramps from shadow to highlight, in the colours of the room pictures. */
export const RAMPS = {
  moss: ["#16210f", "#263a1e", "#3a542c", "#5a7335", "#8a9a48", "#c9c874"],
  leather: ["#1a1117", "#301a17", "#4e2a1b", "#74401f", "#a05e27", "#c4924f"],
  fur: ["#1a1117", "#2e1e21", "#48302a", "#6b4833", "#966840", "#c4924f"],
  flesh: ["#2e1e21", "#48302a", "#6b4833", "#966840", "#c4924f", "#efc77e"],
  steel: ["#11111d", "#283047", "#3a4761", "#53667f", "#7b93a8", "#d3dde0"],
  night: ["#07060b", "#11111d", "#1b1e30", "#283047", "#3a4761", "#53667f"],
  bone: ["#2e1e21", "#5c4d45", "#978778", "#b3a590", "#cbbfa8", "#efe6cc"],
  red: ["#240d14", "#5a1a20", "#8a2723", "#bd4228", "#e0603c", "#ffa37a"],
  blue: ["#11111d", "#232c63", "#34499a", "#4f74c4", "#7fa6e6", "#cfe4ff"],
  green: ["#10230f", "#1f4a24", "#2f7436", "#4c9e48", "#7fcb66", "#d2f2a6"],
  gold: ["#301a17", "#74401f", "#c0831c", "#e9b42e", "#ffdf66", "#fff8d6"],
  brine: ["#0c1a20", "#16343a", "#24575a", "#3c807a", "#6cb09c", "#bfe6cf"],
} as const;

export type Ramp = keyof typeof RAMPS;

export const INK = "#07060b";
export const TORCHLIGHT = "#ffb347";
export const GLOW = "#ffdf66";

/** Keys, and the locks that they open, name their colour. */
export const keyRamp = (color: string): Ramp =>
  color === "red" || color === "blue" || color === "green" ? color : "gold";
