import { expect, test } from "vitest";
import type { Action, MonsterView } from "../protocol.gen";
import { monster, VIEW } from "../testing/fixtures";
import { arrange, freeActions } from "./offers";

function pressing(...monsters: MonsterView[]) {
  const action = (command: string, group: Action["group"]) => ({ label: command, command, group });
  const actions = [
    ...monsters.flatMap(({ name }) => [action(`attack ${name}`, "fight"), action(`trip ${name}`, "stunt")]),
    action("defend", "fight"),
  ];
  const [offers] = arrange({ ...VIEW, actions, room: { ...VIEW.room, monsters } });
  return offers.map(({ command, urged }) => (urged ? `${command}!` : command));
}

test("every monster can be attacked, and stunts aim at the most wounded, not at its namesake", () => {
  expect(pressing(monster("scarred goblin"), monster("goblin", { hp: 2 }))).toEqual([
    "attack scarred goblin",
    "attack goblin!",
    "trip goblin",
    "defend",
  ]);
});

test("a wind-up at this hero urges defense, and one at a friend does not", () => {
  expect(pressing(monster("ogre", { winding_at: "h1" }))).toContain("defend!");
  expect(pressing(monster("ogre", { winding_at: "h2" }))).toContain("defend");
});

test("undo is for a lone hero, and a ranked game has neither undo nor hints", () => {
  const alone = { ...VIEW, turn: 3, party: VIEW.party.slice(0, 1) };
  const commands = (...game: Parameters<typeof freeActions>) =>
    freeActions(...game).map(({ command }) => command);
  expect(commands(alone, false)).toEqual(["look", "hint", "undo"]);
  expect(commands({ ...VIEW, turn: 3 }, false)).toEqual(["look", "hint"]);
  expect(commands(alone, true)).toEqual(["look"]);
});
