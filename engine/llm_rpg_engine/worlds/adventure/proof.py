"""Puts the solver's verdict on an adventure into the author's terms."""

from llm_rpg_engine.model.world import World
from llm_rpg_engine.worlds.solver import solve

from .catalog import Catalog
from .form import Form
from .mistakes import quoted


def prove(world: World, catalog: Catalog, steps: dict[str, Form]) -> None:
    """Complains of each lock that can never open, and each step that can never be done."""
    solution = solve(world)
    for lock in (world.features[lock] for lock in solution.locks):
        form = catalog.entries[lock.id].form
        if lock.key:
            key = quoted(world.items[lock.key].name)
            form.complain("key", f"The key {key} is out of reach: {_whereabouts(world, lock.key)}.")
        elif lock.seal:
            keeper = quoted(world.monsters[lock.seal].name)
            form.complain("seal", f"The monster {keeper} is out of reach: {_whereabouts(world, lock.seal)}.")
    for step in world.quest.steps:
        if step.id in solution.steps:
            target = catalog.entries[step.target].form.label
            why = "is a reward" if step.target in world.quest.reward_items else "is out of reach"
            steps[step.id].complain("", f"This step can never be done, because the {target} {why}.")


def _whereabouts(world: World, thing: str) -> str:
    place = world.monsters[thing].spawn if thing in world.monsters else world.places.get(thing)
    if place is None:
        return "it is a reward, given only after the win"
    holder = ""
    if feature := world.features.get(place):
        holder, place = f"in the {feature.kind} {quoted(feature.name)}, ", feature.room
    elif monster := world.monsters.get(place):
        holder, place = f"on the monster {quoted(monster.name)}, ", monster.spawn
    return f"it is {holder}in the room {quoted(world.rooms[place].name)}"
