import { expect, test } from "vitest";
import type { Action, ItemView, MonsterView, PersonView, View } from "../protocol.gen";
import { monster, VIEW } from "../testing/fixtures";
import { chosenAfter, focusOf } from "./focus";
import { arrange, standingOffers, TUCKED } from "./offers";

const TAM: PersonView = { id: "tam", name: "Tam", description: "", figure: "", stance: "peaceful" };

const action = (label: string, group: Action["group"], target = ""): Action => ({
  label,
  command: label.toLowerCase(),
  group,
  target,
});

function scene(monsters: MonsterView[], people: PersonView[] = [], ...more: Action[]): View {
  const actions = [
    ...monsters.flatMap(({ id, name }) => [
      action(`Attack ${name}`, "fight", id),
      action(`Trip ${name}`, "stunt", id),
    ]),
    ...people.map(({ id, name }) => action(`Ask ${name} about rust`, "talk", id)),
    ...more,
  ];
  return { ...VIEW, actions, room: { ...VIEW.room, monsters, people } };
}

const buttons = (view: View, chosen: string | null = null) =>
  arrange(view, focusOf(view, chosen)).filter(({ spare }) => spare !== TUCKED);

const commands = (view: View, chosen?: string) =>
  buttons(view, chosen).map(({ command, urged }) => (urged ? `${command}!` : command));

const PAIR = [monster("scarred goblin"), monster("goblin", { hp: 2 })];

test("a fight is aimed at the most wounded, not at its namesake, until another is chosen", () => {
  const view = scene(PAIR, [], ...PAIR.map(({ name }) => action(`Spring pit on ${name}`, "prop", "pit")));
  expect(commands(view)).toEqual(["attack goblin!", "spring pit on goblin", "trip goblin"]);
  expect(commands(view, "scarred goblin")).toEqual([
    "attack scarred goblin!",
    "spring pit on scarred goblin",
    "trip scarred goblin",
  ]);
  expect(buttons(view).map(({ short }) => short)).toEqual(["Attack", "Spring pit", "Trip"]);
});

test("a wind-up at this hero urges defense, and one at a friend does not", () => {
  const facing = (id: string) => scene([monster("ogre", { winding_at: id })], [], action("Defend", "fight"));
  expect(commands(facing("h1"))).toContain("defend!");
  expect(commands(facing("h2"))).toContain("defend");
});

test("topics wait until their person is turned to, and then the room's chores do", () => {
  const view = scene([], [TAM], action("Search", "explore"), action("Go north", "move"));
  expect(commands(view)).toEqual(["search", "go north"]);
  expect(buttons(view, "tam").map(({ short }) => short)).toEqual(["About rust", "Go north"]);
});

test("the target follows the hero's commands, and a conversation gives way to anything else", () => {
  const [fight, calm] = [scene(PAIR, [TAM]), scene([], [TAM])];
  expect(chosenAfter(null, fight, fight, ["trip scarred goblin", "defend"])).toBe("scarred goblin");
  expect(chosenAfter(null, calm, calm, ["ask Tam about rust"])).toBe("tam");
  expect(chosenAfter("tam", calm, calm, [])).toBe("tam");
  expect(chosenAfter("tam", calm, calm, ["search"])).toBeNull();
  expect(chosenAfter("tam", calm, fight, [])).toBeNull();
});

test("undo is for a lone hero, and a ranked game has neither undo nor hints", () => {
  const alone = { ...VIEW, turn: 3, party: VIEW.party.slice(0, 1) };
  const standing = (...game: Parameters<typeof standingOffers>) =>
    standingOffers(...game).map(({ command }) => command);
  expect(standing(alone, false)).toEqual(["look", "hint", "undo"]);
  expect(standing({ ...VIEW, turn: 3 }, false)).toEqual(["look", "hint"]);
  expect(standing(alone, true)).toEqual(["look"]);
});

test("a fight offers one remedy, to fit the wound or the ailment, and the hardest missile", () => {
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
    effects: "",
    color: "",
  }));
  const actions = [
    "use potion",
    "use elixir",
    "use antidote",
    "throw knife at ogre",
    "throw bomb at ogre",
  ].map((label) => action(label, "item"));
  const offered = (hp: number, ...ailments: string[]) =>
    commands({
      ...scene([monster("ogre")]),
      inventory,
      actions,
      hero: { ...VIEW.hero, hp, max_hp: 40, ailments },
    });
  expect(offered(31)).toEqual(["use potion", "throw bomb at ogre"]);
  expect(offered(10)).toEqual(["use elixir", "throw bomb at ogre"]);
  expect(offered(31, "burning")).toEqual(["use antidote", "throw bomb at ogre"]);
});
