"""Hints. Even the plainest names only what the party has seen, or the answer to a riddle."""

from msgspec import Struct
from msgspec.structs import replace

from ..english.names import the
from ..model import commands as c
from ..model.conditions import Has
from ..model.interactions import TURN, Trigger
from ..model.state import Game, Hero
from ..rules import odds, statuses
from ..rules.interactions import answer
from ..rules.journey import running
from ..rules.options import Option, options, worth
from ..rules.paths import Path, paths_from
from ..rules.wording import wording
from . import counsel
from .descent.advice import at_camp
from .solver import Move, plan
from .solver.relevance import conditions_of

LOW_HEALTH = 0.5
DIRE_HEALTH = 0.25
SPARE_TURNS = 100
"""What the fights on the solver's way may take, since it counts each as one turn."""

_NUDGES: dict[type, str] = {
    c.Search: "Somewhere that you have been, something is still hidden.",
    c.Take: "You have seen something that you will need, and left it lying.",
    c.Open: "There is something that you could open now.",
    c.Attack: "A monster stands between you and what you need.",
    c.Talk: "Somebody here has more to offer than you have asked for.",
    c.Say: "Something is waiting for the right word.",
    c.Wait: "Some things only come with time.",
    c.Drop: "You are carrying something that is in the way.",
    c.Equip: "You are carrying better gear than you are using.",
    c.Use: "You are carrying something that would do you good.",
}
_UNSEEN = "You have not seen everything yet."


class Hint(Struct, frozen=True):
    nudge: str
    pointer: str
    command: str = ""
    """What the plainest hint tells the player to type."""
    remark: str = ""

    def told(self, depth: int) -> str:
        """Depth 0 nudges, 1 points the way, and 2 tells the very command."""
        plainest = f'Type "{self.command}"{self.remark}.' if self.command else self.pointer
        return (self.nudge, self.pointer, plainest)[depth]


def hint(game: Game, hero_id: str) -> Hint:
    hero = game.hero(hero_id)
    if game.state.status != "playing":
        return _flat("This game is over.")
    if hero.hp <= 0:
        return _flat('Tell your friends where you fell, with "say". One of them can revive you.')
    way, offered = plan(game, hero_id), options(game, hero)
    stage = game.world.stage
    if stage and stage.market and (by_the_fire := at_camp(game, hero, offered)):
        nudge, option = by_the_fire
        return Hint(nudge, "It can be done here, by the fire.", wording(game, option.command, option.trigger))
    first = way[0].command if way else None
    if not isinstance(first, c.Act | c.Talk | c.Say) and (advice := _in_a_fight(game, hero, offered)):
        return advice
    fights = [move.command.monster for move in way or () if isinstance(move.command, c.Attack)]
    # In The Descent there is always a boss ahead, if only on a floor below.
    danger = bool(stage) or any(game.world.monsters[key].boss for key in fights)
    threatened = any(foe.hp > 0 and foe.stance == "hostile" for foe in game.state.foes.values())
    at_leisure = not (running(game) or _is_hurried(game, way or [])) and not game.hostiles(hero.room)
    prepares = at_leisure and (fights or threatened)
    onward = _onward(game, hero, way)
    advice = _preparing(game, hero, offered, way or [], detours=danger) if prepares else None
    if advice and onward.command not in ("", advice.command):
        # Whoever turns good advice down must still be able to learn the way on.
        return replace(advice, remark=f'{advice.remark}. To press on instead, type "{onward.command}"')
    return advice or onward


def _onward(game: Game, hero: Hero, way: list[Move] | None) -> Hint:
    if not way:
        stuck = "It is too tangled to tell. Try what you have not tried, or undo."
        return _flat(stuck) if way is None else _errand(game, hero, (), c.Wait())
    path: Path = ()
    for move in way:
        # A rule may take a step over, so that it only opens a door, or leads somewhere else.
        if not (isinstance(move.command, c.Go) and move.to):
            break
        path += (move.command.direction,)
        if move.rule is not None:
            break
    deed = way[min(len(path), len(way) - 1)]
    if isinstance(deed.command, c.Drop):
        item = game.world.items[deed.command.item]
        if (holder := game.state.places.get(item.id, "")) != hero.id and game.holds(item.id):
            return _flat(f"{game.hero(holder).name} has to put down {the(item)}.")
    return _errand(game, hero, path, deed.command or c.Wait(), deed.trigger)


def _flat(text: str) -> Hint:
    return Hint(text, text)


def _counselled(game: Game, nudge: str, pointer: str, option: Option) -> Hint:
    return Hint(nudge, pointer, wording(game, option.command, option.trigger))


def _is_hurried(game: Game, way: list[Move]) -> bool:
    """Whether the clock will change something so soon that only the solver's own way is safe."""
    rules = (rule for rule in game.world.rules if rule.lasting)
    turns = (int(each.thing) for rule in rules for each in rule.on if each.verb == TURN)
    return any(0 < turn - game.state.turn <= len(way) + SPARE_TURNS for turn in turns)


def _in_a_fight(game: Game, hero: Hero, offered: list[Option]) -> Hint | None:
    """The best stunt is no secret: the view shows the odds of each."""
    plain = [each for each in offered if answer(game, hero, each.command) is None]
    targets = [each.command.monster for each in plain if isinstance(each.command, c.Attack)]
    if not targets:
        return None
    key = min(targets, key=lambda key: game.state.foes[key].hp)
    monster, foe = game.world.monsters[key], game.state.foes[key]
    stunts = [each for each in plain if isinstance(each.command, c.Stunt) and each.command.monster == key]
    best = min(stunts, key=lambda each: each.need, default=None)
    hampered = any(foe.statuses.values()) or foe.hp <= odds.hero_attack(game.world, hero) + 1
    trick = best if best and not hampered and odds.percent(best.need) >= odds.EVEN else None
    for other in game.hostiles(hero.room):
        if game.state.foes[other].winding_at == hero.id:
            warning = f"A heavy blow from {the(game.world.monsters[other])} is about to land."
            command = trick.command if trick and other == key else c.Defend()
            return Hint(warning, f"{warning} Defend, or spoil it with a stunt.", wording(game, command))
    nudge = f"Deal with {the(monster)} first. Some tricks work far better than others."
    blows = sum(game.world.monsters[other].attack + 1 for other in game.hostiles(hero.room))
    if hero.hp <= max(hero.max_hp * DIRE_HEALTH, blows) and (potion := _remedy(game, hero, plain)):
        return Hint(nudge, "You are badly hurt, and have a remedy.", wording(game, potion))
    if flourish := counsel.in_a_hard_fight(
        game, hero, [each for each in offered if each in plain or each.trigger]
    ):
        return _counselled(game, nudge, *flourish)
    if trick and not statuses.heedless(game.world, foe):
        remark = f", whose odds are {odds.percent(trick.need)}%"
        return Hint(
            nudge, f"One stunt has good odds against {the(monster)}.", wording(game, trick.command), remark
        )
    remark = ', or "flee" if the fight is going badly'
    return Hint(nudge, f"Strike {the(monster)} while you can.", wording(game, c.Attack(key)), remark)


def _remedy(game: Game, hero: Hero, offered: list[Option]) -> c.Use | None:
    """The strongest one of which nothing would be wasted."""
    uses = [each.command for each in offered if isinstance(each.command, c.Use)]
    healing = {use: game.world.items[use.item].summary.get("hp", 0) for use in uses}
    fitting = [use for use, amount in healing.items() if 0 < amount <= hero.max_hp - hero.hp]
    return max(fitting, key=healing.__getitem__, default=None)


def _preparing(
    game: Game, hero: Hero, offered: list[Option], way: list[Move], *, detours: bool
) -> Hint | None:
    """Gear, potions and experience come before a fight. With `detours`, they are fetched from afar."""
    plain = [each for each in offered if answer(game, hero, each.command) is None]
    for option in plain:
        if isinstance(option.command, c.Equip) or _is_worth_having(game, hero, option.command):
            return _errand(game, hero, (), option.command)
    lairs = {foe.room for key, foe in game.state.foes.items() if foe.hp > 0 and game.world.monsters[key].boss}
    exits, first = game.world.rooms[hero.room].exits, way[0].command if way else None
    threshold = isinstance(first, c.Go) and exits[first.direction].to in lairs
    if hero.hp <= hero.max_hp * LOW_HEALTH and (potion := _remedy(game, hero, plain)):
        return _errand(game, hero, (), potion)
    if upkeep := counsel.between_fights(hero, plain, before_a_boss=threshold):
        return _counselled(game, "See to yourself before you go on.", *upkeep)
    # A detour keeps clear of every room and door whose passing could set something off.
    rooms, fences = game.world.rooms, game.world.fences
    gated = {key for key, room in rooms.items() if any(way.door in fences for way in room.exits.values())}
    within = rooms.keys() - lairs - fences - gated - set(game.world.stage.onward if game.world.stage else ())
    for room, path in paths_from(game, hero.room, within=within, with_keys=True).items() if detours else ():
        if room not in game.state.visited:
            return _errand(game, hero, path, c.Go(path[-1]))
        there = Hero(hero.id, hero.name, room, hero.facing, hero.hp, hero.max_hp, hero.attack, hero.defense)
        for option in options(game, there) if path else ():
            if _is_worth_having(game, hero, option.command) and answer(game, there, option.command) is None:
                return _errand(game, hero, path, option.command)
    potion = _remedy(game, hero, plain) if threshold else None
    return _errand(game, hero, (), potion) if potion else None


def _is_worth_having(game: Game, hero: Hero, command: c.Command) -> bool:
    if isinstance(command, c.Open):
        return game.world.features[command.feature].kind == "chest"
    if not isinstance(command, c.Take):
        return isinstance(command, c.Search)
    items = game.world.items
    item = items[command.item]
    if Has(item.id, negated=True) in conditions_of(game.world):
        return False  # The way on may need it put down.
    if item.kind not in ("weapon", "armor"):
        return item.kind in ("consumable", "charm") or item.id in game.world.keys
    worn = hero.weapon if item.kind == "weapon" else hero.armor
    return worth(item.summary) > (worth(items[worn].summary) if worn else 0)


def _errand(game: Game, hero: Hero, path: Path, deed: c.Command, trigger: Trigger | None = None) -> Hint:
    """A walk, and what to do at the end of it."""
    world, room = game.world, hero.room
    nudge = _NUDGES.get(type(deed), "Something that you have seen can be put to use.")
    if not path:
        words = wording(game, deed, trigger)
        if isinstance(deed, c.Search):
            nudge = "This room may hold more than meets the eye."
        things = [key for key in map(deed.__getattribute__, deed.__struct_fields__) if key and world.has(key)]
        about = f" Think about {the(world.thing(things[-1]))}." if things else ""
        return Hint(nudge, f"What you need is in this room.{about}", words)
    known = True
    for direction in path:
        room = world.rooms[room].exits[direction].to
        known = known and room in game.state.visited
    if not known:
        remark = ", and ask again: what you need is in a room that you have not seen"
        return Hint(_UNSEEN, f"Explore further, starting {_bearing(path)}.", f"go {path[0]}", remark)
    # In a world with thresholds, the shortest walk may not be the safe one.
    command = f"go {path[0]}" if world.one_way else f"go to {world.rooms[room].name.lower()}"
    return Hint(nudge, f"Go back to {the(world.rooms[room])}.", command, ", and ask again")


def _bearing(path: Path) -> str:
    return f"by going {path[0]}" if path[0] in ("up", "down") else f"to the {path[0]}"
