"""Hints from the solver. Even the plainest names only what the party has seen."""

from ..english.names import the
from ..model.balance import STUNTS
from ..model.state import Game, Hero
from ..model.world import Monster
from ..rules import odds
from ..rules.paths import Path, paths_from
from .solver import Task, next_task

NUDGES = {
    "search": "Somewhere that you have been, something is still hidden.",
    "take": "You have seen something that you will need, and left it lying.",
    "open": "There is something that you could open now.",
    "attack": "A monster stands between you and what you need.",
    "talk": "Somebody down here has more to offer than you have asked for.",
    "go": "You have not seen everything yet.",
}


def hint(game: Game, hero_id: str, depth: int) -> str:
    """Depth 0 nudges, 1 points the way, and 2 tells the very command."""
    hero = game.hero(hero_id)
    if game.state.status != "playing":
        return "This game is over."
    if hero.hp <= 0:
        return 'Tell your friends where you fell, with "say". One of them can revive you.'
    for key, foe in game.state.foes.items():
        if foe.winding_at == hero_id:
            warning = f"A heavy blow from {the(game.world.monsters[key])} is about to land."
            return f'{warning} Type "defend", or spoil it with a stunt.' if depth > 0 else warning
    for key, foe in game.state.foes.items():
        if foe.room == hero.room and foe.hp > 0:
            return _in_a_fight(game, hero, game.world.monsters[key], depth)
    task = next_task(game, hero.room)
    if task is None:
        return "Nothing more stands in your way. Take any action to finish the quest."
    path = paths_from(game, hero.room, with_keys=True)[task.room]
    if depth <= 0:
        return _nudge(game, hero, task)
    if path:
        return _directions(game, task, path, plainly=depth > 1)
    return _here(task, plainly=depth > 1)


def _in_a_fight(game: Game, hero: Hero, monster: Monster, depth: int) -> str:
    """The best stunt is no secret: the view shows the odds of each."""
    foe, name = game.state.foes[monster.id], monster.name.lower()
    if depth <= 0:
        return f"Deal with {the(monster)} first. Some tricks work far better than others."
    knack = odds.gear_bonus(game.world, hero, "stunt")
    chances = {
        stunt: odds.percent(odds.stunt_need(game.world.balance, monster, foe, stunt, knack))
        for stunt in STUNTS
        if monster.armed or stunt != "disarm"
    }
    best = max(chances, key=chances.__getitem__)
    if foe.effects or chances[best] < odds.EVEN:
        return f'Type "attack {name}", or "flee" if the fight is going badly.'
    return f'Type "attack {name}", or first try "{best} {name}", whose odds are {chances[best]}%.'


def _nudge(game: Game, hero: Hero, task: Task) -> str:
    if task.room == hero.room and task.verb == "search":
        return "This room may hold more than meets the eye."
    return NUDGES[task.verb if task.room in game.state.visited else "go"]


def _directions(game: Game, task: Task, path: Path, *, plainly: bool) -> str:
    if task.room not in game.state.visited:
        if plainly:
            return f'What you need is in a room that you have not seen. Type "go {path[0]}", and ask again.'
        return f"Explore further, starting to the {path[0]}."
    room = the(game.world.rooms[task.room])
    if not plainly:
        return f"Go back to {room}."
    errand = "fight what you find there" if task.verb == "attack" else f'type "{_command(task)}"'
    return f'Type "go to {game.world.rooms[task.room].name.lower()}", and then {errand}.'


def _here(task: Task, *, plainly: bool) -> str:
    if plainly:
        return f'Type "{_command(task)}".'
    return f"What you need is in this room. Think about {the(task.thing)}."


def _command(task: Task) -> str:
    verb = "talk to" if task.verb == "talk" else task.verb
    return f"{verb} {task.thing.name.lower()}"
