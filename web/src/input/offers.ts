/** Which of the engine's actions get a button, in what order, and under what short name. */
import type { AbilityView, Action, ItemView, View } from "../protocol.gen";
import { sentence } from "../ui/words";
import { aimsAt, isFoe, targetsOf, type Being } from "./focus";

export interface Offer extends Action {
  /** Its label without what goes without saying. The whole is still read aloud. */
  short?: string;
  /** The one that a player most likely wants. */
  urged?: boolean;
  /** The ability that it spends. */
  ability?: AbilityView;
  /** How readily its button gives way to others, up to `TUCKED`. With 0, it never does. */
  spare?: number;
}

/** It has no button, and waits behind More. */
export const TUCKED = 9;

export const spends = ({ group, command }: Action, ability: AbilityView) =>
  group === "ability" && command.split(" on ")[0] === ability.command;

/** An action as it is shown beside its target, if it has one. */
export function offerOf(action: Action, { hero }: View, target?: Being): Offer {
  const ability = hero.abilities.find((each) => spends(action, each));
  let short = ability ? action.label.slice(action.label.indexOf(" ") + 1) : action.label;
  const at = target && aimsAt(action, target) ? short.lastIndexOf(` ${target.name}`) : -1;
  if (target && at > 0) {
    const rest = short.slice(at + 1 + target.name.length);
    short = rest.startsWith(" about ") ? rest.trim() : short.slice(0, at).replace(/ (at|on|to)$/, "") + rest;
  }
  return { ...action, ability, short: sentence(short) };
}

/** Waiting, and the commands that cost no turn and so are not among the engine's actions. */
export function standingOffers({ actions, party, turn }: View, ranked: boolean): Offer[] {
  const labels = [
    ...(actions.some(({ command }) => command === "wait") ? ["Wait"] : []),
    "Look",
    ...(ranked ? [] : ["Hint"]),
    ...(party.length === 1 && turn > 0 && !ranked ? ["Undo"] : []),
  ];
  return labels.map((label) => ({ label, command: label.toLowerCase(), group: "meta" }));
}

const ORDER: Action["group"][] = [
  "fight",
  "party",
  "ability",
  "prop",
  "stunt",
  "talk",
  "item",
  "explore",
  "sneak",
  "move",
];

/**
 * The actions for whoever is in focus, and those that need no target. Perks, trades and waiting have places of
 * their own, and what can be said to a person waits until they are turned to.
 */
export function arrange(view: View, focus: Being | undefined): Offer[] {
  const { room, hero } = view;
  const others = targetsOf(view).filter((being) => being !== focus);
  const actions = ORDER.flatMap((group) => view.actions.filter((action) => action.group === group)).filter(
    (action) => action.command !== "wait" && !others.some((other) => aimsAt(action, other)),
  );
  const fighting = room.monsters.length > 0;
  const spareness = (fighting ? inAFight : focus ? inATalk : atLeisure)(view, actions, focus);
  const threatened = room.monsters.some(({ winding_at }) => winding_at === hero.id);
  const urged = threatened ? "defend" : focus && isFoe(focus) && `attack ${focus.name.toLowerCase()}`;
  return actions.map((action) => ({
    ...offerOf(action, view, focus),
    urged: action.command === urged,
    spare: spareness(action),
  }));
}

type Ranking = (view: View, actions: Action[], focus: Being | undefined) => (action: Action) => number;

const isHurt = ({ hero }: View) => hero.hp * 2 <= hero.max_hp;

const inAFight: Ranking = (view, actions, focus) => {
  const likeliest = (group: Action["group"]) =>
    actions.filter((each) => each.group === group).toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0))[0];
  const { remedy, missile, others } = ofThePack(view, actions);
  const canFlee = actions.some(({ command }) => command === "flee");
  const talking = focus && !isFoe(focus);
  return (action) => {
    if (action === remedy) return isHurt(view) ? 1 : 6;
    if (action === missile) return 6;
    if (others.includes(action)) return TUCKED;
    switch (action.group) {
      case "fight":
        return action.command === "flee" ? 5 : 0;
      case "party":
        return 0;
      case "ability":
        return action.target && !(focus && aimsAt(action, focus)) && !isHurt(view) ? 6 : 2;
      case "prop":
        return 3;
      case "sneak":
        return action.target ? 3 : TUCKED;
      case "stunt":
        return action === likeliest("stunt") ? 4 : 7;
      case "talk":
        return talking ? 1 : action.chance == null ? 3 : action === likeliest("talk") ? 4 : TUCKED;
      case "move":
        return canFlee ? TUCKED : 6;
      default:
        return action.command.startsWith("search") ? TUCKED : 5;
    }
  };
};

const inATalk: Ranking = (_, __, focus) => (action) => {
  if (!focus || !aimsAt(action, focus)) return action.group === "move" ? 5 : TUCKED;
  return action.command.startsWith("talk to ") ? 6 : 2;
};

const atLeisure: Ranking = (view, actions) => {
  const { remedy, others } = ofThePack(view, actions);
  const takesAll = actions.some(({ command }) => command === "take all");
  return (action) => {
    if (others.includes(action)) return TUCKED;
    if (action === remedy) return isHurt(view) ? 1 : 5;
    if (action.group === "move") return view.camp ? 6 : action.detail ? 1 : 0;
    if (action.group === "party") return 0;
    if (action.group === "item")
      return takesAll && view.room.items.some(({ id }) => id === action.target) ? 5 : 2;
    return action.group === "ability" || action.group === "sneak" ? 4 : 3;
  };
};

/** Of the pack's potions and missiles: the remedy that best fits the hero's hurts, the hardest throw, the rest. */
function ofThePack({ inventory, hero }: View, actions: Action[]) {
  const ranked = (verb: string, worth: (item: ItemView) => number) =>
    inventory
      .toSorted((a, b) => worth(b) - worth(a))
      .flatMap((item) => {
        const action = actions.find(
          ({ command }) => command.split(" at ")[0] === `${verb} ${item.name.toLowerCase()}`,
        );
        return action ? [{ item, action }] : [];
      });
  const potions = ranked("use", ({ modifiers: { cure, hp = 0 } }) =>
    cure && hero.ailments.length > 0 ? 1 : -Math.abs(hero.max_hp - hero.hp - hp),
  ).filter(({ item }) => item.kind === "consumable");
  const missiles = ranked("throw", ({ modifiers }) => modifiers.damage ?? modifiers.attack ?? 0);
  const remedy = potions.find(({ item }) => item.modifiers.hp ?? item.modifiers.cure)?.action;
  const missile = missiles[0]?.action;
  const others = [...potions, ...missiles].map(({ action }) => action);
  return { remedy, missile, others: others.filter((action) => action !== remedy && action !== missile) };
}
