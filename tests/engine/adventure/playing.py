"""A small house to hang rules on, and a party that plays it by typing."""

from unittest.mock import patch

from llm_rpg_engine import Memory, parse, play, view
from llm_rpg_engine.rules import begin, join
from tests.engine.adventure.example import load
from tests.support.adventures import adventure, entry, thing

HOUSE = (
    thing(
        "room",
        "Hall",
        east="Study",
        north="Vault",
        **{'scenery."lever"': "Stiff.", 'scenery."bell"': "Dull."},
    ),
    thing("room", "Study"),
    thing("room", "Vault"),
    thing("item", "coin", kind="thing", in_="Hall"),
    thing("item", "medal", kind="thing"),
    thing(
        "person",
        "Tam",
        in_="Hall",
        proper=True,
        greeting="Good day.",
        **{'topics."rain|foul weather"': "Wet."},
    ),
)
GATE = thing("door", "gate", between=["Hall", "Vault"], locked=True)
DOOM = entry("ending", name="doom", text="All is lost.", won=False)
HOME = entry("ending", name="home", text="All is well.")


def rule(on, *do, **keys):
    return entry("rule", on=on, **({"do": list(do)} if do else {}), **({"text": "So it goes."} | keys))


def house(*entries, goal=("visited Vault",)):
    return adventure(*HOUSE, *entries, goal=goal)


class Party:
    def __init__(self, text, *friends):
        self.game = begin(load(text), "Ann", 1)
        for name in friends:
            self.game = join(self.game, name).game
        self._memories = {}

    def hero(self, name="Ann"):
        return next(hero for hero in self.game.state.heroes if hero.name == name)

    def view(self, name="Ann"):
        return view(self.game, self.hero(name).id)

    def offered(self, name="Ann"):
        return [action.command for action in self.view(name).actions]

    def carried(self, name="Ann"):
        return [item.name.lower() for item in self.view(name).inventory]

    def room(self, name="Ann"):
        return self.game.world.rooms[self.hero(name).room].name

    def type(self, *lines, by="Ann", face=20):
        """What the last line says. Every die shows `face`, or as much of it as it has."""
        for line in lines:
            hero, memory = self.hero(by).id, self._memories.get(by, Memory())
            with patch("llm_rpg_engine.rules.dice.face", lambda *args: min(face, args[-1])):
                outcome = play(self.game, hero, parse(self.game, hero, line, memory), memory)
            self.game, self._memories[by] = outcome.game, outcome.memory
        return outcome.text

    @property
    def turn(self):
        return self.game.state.turn

    @property
    def status(self):
        return self.game.state.status
