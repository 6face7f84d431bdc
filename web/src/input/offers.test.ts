import { expect, test } from "vitest";
import type { Action, ItemView, MonsterView } from "../protocol.gen";
import { monster, VIEW } from "../testing/fixtures";
import { arrange, standingOffers } from "./offers";

function offered(...monsters: MonsterView[]) {
  const action = (command: string, group: Action["group"]) => ({ label: command, command, group });
  const actions = [
    ...monsters.flatMap(({ name }) => [action(`attack ${name}`, "fight"), action(`trip ${name}`, "stunt")]),
    action("defend", "fight"),
  ];
  const offers = arrange({ ...VIEW, actions, room: { ...VIEW.room, monsters } }).flat();
  return offers.map(({ command, urged }) => (urged ? `${command}!` : command));
}

test("every monster can be attacked, and stunts aim at the most wounded, not at its namesake", () => {
  expect(offered(monster("scarred goblin"), monster("goblin", { hp: 2 }))).toEqual([
    "attack scarred goblin",
    "attack goblin!",
    "defend",
    "trip goblin",
  ]);
});

test("a wind-up at this hero urges defense, and one at a friend does not", () => {
  expect(offered(monster("ogre", { winding_at: "h1" }))).toContain("defend!");
  expect(offered(monster("ogre", { winding_at: "h2" }))).toContain("defend");
});

test("undo is for a lone hero, and a ranked game has neither undo nor hints", () => {
  const alone = { ...VIEW, turn: 3, party: VIEW.party.slice(0, 1) };
  const commands = (...game: Parameters<typeof standingOffers>) =>
    standingOffers(...game).map(({ command }) => command);
  expect(commands(alone, false)).toEqual(["look", "hint", "undo"]);
  expect(commands({ ...VIEW, turn: 3 }, false)).toEqual(["look", "hint"]);
  expect(commands(alone, true)).toEqual(["look"]);
});

test("a fight offers one remedy, to fit the wound or the poison, and the hardest missile", () => {
  const pack = {
    potion: { hp: 8 },
    elixir: { hp: 20 },
    antidote: { hp: 3, cure: 1 },
    knife: { attack: 2 },
    bomb: { damage: 12 },
  };
  const inventory = Object.entries(pack).map(([name, modifiers]): ItemView => ({
    id: name,
    sort: "consumable",
    name,
    modifiers,
    kind: "consumable",
    description: "",
    equipped: false,
    color: "",
  }));
  const actions = [
    "use potion",
    "use elixir",
    "use antidote",
    "throw knife at ogre",
    "throw bomb at ogre",
  ].map((command): Action => ({ label: command, command, group: "item" }));
  const room = { ...VIEW.room, monsters: [monster("ogre")] };
  const commands = (hp: number, ...conditions: string[]) =>
    arrange({ ...VIEW, inventory, actions, room, hero: { ...VIEW.hero, hp, max_hp: 40, conditions } })
      .flat()
      .map(({ command }) => command);
  expect(commands(31)).toEqual(["use potion", "throw bomb at ogre"]);
  expect(commands(10)).toEqual(["use elixir", "throw bomb at ogre"]);
  expect(commands(31, "poisoned")).toEqual(["use antidote", "throw bomb at ogre"]);
});
