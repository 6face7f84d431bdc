"""Small drawn dungeons with scripted dice, for testing one rule at a time."""

from unittest.mock import patch

from msgspec.structs import replace

from llm_rpg_engine.content.catalog import MONSTERS
from llm_rpg_engine.model.commands import Refusal
from llm_rpg_engine.model.conditions import Dead, Has, IsOpen, Visited
from llm_rpg_engine.model.effects import Cure, Heal
from llm_rpg_engine.model.world import COMPASS, OFFSETS, Exit, Feature, Item, Monster, Quest, QuestStep, Room
from llm_rpg_engine.rules import begin, join, perform
from llm_rpg_engine.view import view
from llm_rpg_engine.worlds.build import assemble
from llm_rpg_engine.worlds.draft import Draft

MISS = 1
HIT = 20
LOW = 1
"""On the variance die, this face adds nothing."""


GOALS = {"FIND_ITEM": Has, "KILL_ENTITY": Dead, "UNLOCK_DOOR": IsOpen, "REACH_ROOM": Visited}


def item(name, place, kind="consumable", color="", hp=0, cure=0, damage=0, **modifiers):
    use = (*[Heal(hp)] * bool(hp), *[Cure("poisoned")] * cure)
    numbers = {"modifiers": modifiers, "use": use, "damage": damage}
    return Item(id=name, name=name, description="", kind=kind, color=color, **numbers), place


def monster(name, room, breed="grunt", hp=30, attack=2, defense=1, **more):
    kind = MONSTERS[breed]
    fields = {"xp": 5, "leash": 0, "armed": True, "traits": kind.traits, "tags": kind.tags} | more
    stats = {"max_hp": hp, "attack": attack, "defense": defense, "manner": kind.manner}
    return Monster(id=name, name=name, description="", breed=breed, spawn=room, **stats, **fields), None


def feature(name, room, kind="furniture", key=None, seal=None, **more):
    more = {"lock": Has(key) if key else Dead(seal) if seal else None, "rumours": kind == "prisoner"} | more
    return Feature(id=name, name=name, description="", kind=kind, room=room, **more), None


def quest(*goals, **more):
    steps = tuple(
        QuestStep(id=f"step {target}", description=kind, when=(GOALS[kind](target),))
        for kind, target in goals
    )
    return Quest(title="Test", description="", steps=steps, **more)


def draw(plan, *things, rules=(), **more):
    """Capitals are rooms, starting at A; `-` and `|` are passages; `=` holds the feature called "door".

    The quest is to reach a room Z, which is out of reach unless it is drawn.
    """
    lines = plan.splitlines()
    marks = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line) if mark != " "}
    rooms = {"Z": Room(id="Z", name="room Z", description="", x=-9, y=-9, scene="empty", exits={})}
    for (x, y), mark in marks.items():
        if mark.isalpha():
            exits = {
                way: Exit(to=marks[x + 2 * dx, y + 2 * dy], door="door" if between == "=" else None)
                for way in COMPASS
                for dx, dy, _ in [OFFSETS[way]]
                if (between := marks.get((x + dx, y + dy)))
            }
            spot = {"x": x // 2, "y": y // 2}
            rooms[mark] = Room(
                id=mark, name=f"room {mark}", description="", scene="empty", exits=exits, **spot
            )

    def all_of(kind):
        return {thing.id: thing for thing, _ in things if isinstance(thing, kind)}

    draft = Draft(
        title="Test",
        voice="Goblin Prison",
        start="A",
        rooms=rooms,
        items=all_of(Item),
        monsters=all_of(Monster),
        features=all_of(Feature),
        places={thing.id: place for thing, place in things if place},
        quest=quest(("REACH_ROOM", "Z")),
        rules=list(rules),
    )
    return replace(assemble(draft), **more)


class Table:
    """A game in a drawn dungeon. Heroes go by name, and the first one acts unless another is named."""

    def __init__(self, plan, *things, heroes=("Ann",), seed=1, **more):
        self.game = begin(draw(plan, *things, **more), heroes[0], seed)
        self.online = None
        for name in heroes[1:]:
            self.game = join(self.game, name).game

    def hero(self, name=None):
        return next(hero for hero in self.game.state.heroes if name in (None, hero.name))

    def foe(self, name):
        return self.game.state.foes[name]

    def place(self, name):
        return self.game.state.places.get(name)

    def view(self, name=None):
        return view(self.game, self.hero(name).id)

    def offered(self, name=None):
        return {action.command: action.chance for action in self.view(name).actions}

    def do(self, command, *faces, by=None):
        """Returns the events. Dice beyond the scripted faces come up 1."""
        step = self._perform(command, list(faces), by)
        assert not isinstance(step, Refusal), step.text
        self.game = step.game
        return step.events

    def refused(self, command, by=None):
        refusal = self._perform(command, [], by)
        assert isinstance(refusal, Refusal), refusal.events
        return refusal.text

    def _perform(self, command, faces, by):
        online = self.online and frozenset(self.hero(name).id for name in self.online)
        with patch("llm_rpg_engine.rules.dice.face", lambda *_: faces.pop(0) if faces else 1):
            result = perform(self.game, self.hero(by).id, command, online)
        assert not faces, f"The rules never rolled {faces}."
        return result


def only(events, kind):
    (found,) = [event for event in events if isinstance(event, kind)]
    return found


def kinds(events):
    return [type(event).__name__ for event in events]
