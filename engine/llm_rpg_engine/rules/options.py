"""The commands that make sense now, with their odds. `perform` accepts every one."""

from collections.abc import Mapping

from msgspec import Struct

from ..model import commands as c
from ..model.balance import STUNTS
from ..model.commands import Command
from ..model.interactions import Stat, Trigger
from ..model.rulings import APPEALS
from ..model.state import Game, Hero
from ..model.world import Item
from . import abilities, blows, callings, interactions, odds, parley, statuses, stealth, trading, traps
from .callings import Power
from .combat import stunt_obstacle
from .conditions import can_open
from .effects import would_help
from .exploring import in_the_way
from .paths import open_ways

_PACK_ORDER = {"weapon": 0, "armor": 1, "charm": 2, "consumable": 3, "key": 4, "thing": 5}


class Option(Struct, frozen=True, gc=False):
    command: Command
    need: int = 0
    """The d20 face that it needs, if a die is rolled."""
    trigger: Trigger | None = None
    """How the interaction that answers it words it."""


def options(game: Game, hero: Hero) -> list[Option]:
    """A generated game can be won from these alone. A riddle's answer and a secret are never among them."""
    return options_with(game, hero, callings.powers(game, hero), pack_of(game, hero))


def options_with(game: Game, hero: Hero, powers: list[Power], pack: list[Item]) -> list[Option]:
    """For a caller that has the hero's powers and pack at hand."""
    if game.state.status != "playing" or hero.hp <= 0:
        return []
    world, here = game.world, hero.room
    foes, held = game.hostiles(here), statuses.pinning(game, hero)
    moves = (
        [] if held else [Option(c.Go(direction)) for direction, _ in open_ways(game, here, with_keys=True)]
    )
    unnoticed = not foes or stealth.unnoticed(game, here)
    usual = _fighting(game, hero, foes, pack, can_flee=bool(moves) and not unnoticed) if foes else []
    usual += _abilities(game, hero, powers)
    for trap in traps.known_traps(game, here):
        usual += [
            Option(c.Tamper(trap, key)) for key in foes if not statuses.forbidding(world, hero, "strike")
        ]
        usual.append(Option(c.Tamper(trap), traps.disarm_need(game, hero, trap)))
    if game.state.revives < world.balance.revives:
        usual += [
            Option(c.Revive(each.id)) for each in game.state.heroes if each.hp <= 0 and each.room == here
        ]
    usual += [Option(c.Take(key)) for key, place in game.state.places.items() if place == here]
    usual += _appeals(game, hero, pack)
    usual += _belongings(game, hero, pack)
    usual += _features(game, hero)
    usual += map(Option, trading.trades(game, hero))
    if unnoticed and world.balance.tactics:
        usual += _at_leisure(game, hero, [each.command for each in moves])
    usual += [Option(c.Choose(perk.name)) for perk in callings.choice(world, hero)]
    if "" in world.deeds:
        usual, moves = _unopposed(game, hero, usual), _unopposed(game, hero, moves)
    return [*usual, *scripted_options(game, hero), *moves, Option(c.Wait())]


def worth(modifiers: Mapping[str, int] | Mapping[Stat, int]) -> int:
    """One scale for gear, so that following the options never swaps back and forth.

    Attack counts twice, as it adds to both the odds and the damage.
    """
    return 2 * modifiers.get("attack", 0) + modifiers.get("defense", 0)


def pack_of(game: Game, hero: Hero) -> list[Item]:
    items = game.world.items
    return sorted([items[key] for key, at in game.state.places.items() if at == hero.id], key=_pack_order)


def _pack_order(item: Item) -> tuple[int, str, str]:
    return _PACK_ORDER[item.kind], item.name, item.id


def command_for(trigger: Trigger) -> Command:
    """A command that sets this trigger off."""
    if trigger.verb == "say":
        return c.Say(trigger.words[0])
    if trigger.verb in ("talk", "ask"):
        return c.Talk(trigger.thing, trigger.words[0] if trigger.words else "")
    return c.Act(trigger.verb, trigger.thing, trigger.other)


def _fighting(game: Game, hero: Hero, foes: list[str], pack: list[Item], *, can_flee: bool) -> list[Option]:
    world = game.world
    missiles = [each for each in pack if each.bursts or (each.kind == "weapon" and each.id != hero.weapon)]
    attacks, stunts, throws = [], [], []
    for key in () if statuses.forbidding(world, hero, "strike") else foes:
        monster, foe = world.monsters[key], game.state.foes[key]
        defense = odds.monster_defense(world, monster, foe)
        struck = blows.guard_of(game, key) if len(foes) > 1 else key
        guarded = defense if struck == key else blows.defense_of(game, struck)
        attacks.append(Option(c.Attack(key), odds.attack_need(world, hero, guarded)))
        for stunt in STUNTS:
            if not stunt_obstacle(world, monster, foe, stunt):
                stunts.append(Option(c.Stunt(stunt, key), odds.stunt_need(world, hero, monster, foe, stunt)))
        for item in missiles:
            if not item.kept:
                throws.append(Option(c.Throw(item.id, key), odds.throw_need(world, hero, item, defense)))
    attacks.append(Option(c.Defend()))
    if can_flee:
        attacks.append(Option(c.Flee(), odds.flee_need(world, hero)))
    return attacks + stunts + throws


def _abilities(game: Game, hero: Hero, powers: list[Power]) -> list[Option]:
    return [
        Option(c.Invoke(power.ability.name, target), odds.rule_need(game.world, hero, power.ability.rule))
        for power in powers
        if power.left > 0
        for target in abilities.targets(game, hero, power.ability)
        if not abilities.obstacle(game, hero, power, target)
    ]


def _at_leisure(game: Game, hero: Hero, moves: list[Command]) -> list[Option]:
    """While nothing has noticed the hero. Only one who has listened knows whom to creep up on."""
    found, listened = [], hero.room in game.state.heard
    for move in moves:
        if isinstance(move, c.Go) and (listened or in_the_way(game, hero, move.direction)):
            foes = stealth.to_elude(game, hero, move.direction)
            if foes and interactions.answer(game, hero, move) is None:
                found.append(Option(c.Sneak(move.direction), stealth.need(game, hero, foes)))
    exits = game.world.rooms[hero.room].exits.values()
    if not listened and any(way.to not in game.state.visited for way in exits):
        found.append(Option(c.Listen()))
    if (hero.hp * 3 <= hero.max_hp * 2 or hero.spent) and not abilities.no_rest(game, hero):
        found.append(Option(c.Rest()))
    return found


def _appeals(game: Game, hero: Hero, pack: list[Item]) -> list[Option]:
    """A bribe is offered with the least useful thing that the hero could spare."""
    monsters, found = game.world.monsters, []
    for key, foe in game.state.foes.items():
        if foe.room == hero.room and foe.hp > 0 and monsters[key].temper:
            gear = hero.gear
            spare = [it for it in pack if it.id not in gear and parley.can_spare(game, it)]
            spare.sort(key=lambda it: it.kind != "thing" or bool(it.ability))
            for appeal in APPEALS:
                command = c.Parley(key, appeal, spare[0].id if spare and appeal == "bribe" else "")
                if not parley.obstacle(game, hero, command):
                    found.append(Option(command, parley.need(game, hero, command)))
    return found


def _belongings(game: Game, hero: Hero, pack: list[Item]) -> list[Option]:
    found = []
    for item in pack:
        if item.wearable:
            worn = (
                hero.weapon if item.kind == "weapon" else hero.armor if item.kind == "armor" else hero.charm
            )
            if worn is None or (
                worn != item.id and worth(item.modifiers) > worth(game.world.items[worn].modifiers)
            ):
                found.append(Option(c.Equip(item.id)))
        elif (
            item.strange or (item.use and would_help(game, hero, item.use))
        ) and item.id not in game.world.keys:
            found.append(Option(c.Use(item.id), item.roll))
    return found


def _features(game: Game, hero: Hero) -> list[Option]:
    found = []
    for feature in game.fixtures(hero.room):
        if feature.id in game.state.opened or feature.kind == "person":
            continue
        if feature.kind == "prisoner":
            found.append(Option(c.Talk(feature.id)))
        elif feature.kind == "furniture":
            # A rule on one piece would take over a search of the whole room.
            whole = interactions.answer(game, hero, c.Search()) is None
            found.append(Option(c.Search(None if whole else feature.id)))
        elif can_open(game, feature):
            found.append(Option(c.Open(feature.id)))
    return found


def _unopposed(game: Game, hero: Hero, usual: list[Option]) -> list[Option]:
    """Leaves out what a rule would refuse. What one would take over gets that rule's odds."""
    found = []
    for option in usual:
        answer = interactions.answer(game, hero, option.command)
        if answer is None:
            found.append(option)
        elif isinstance(answer, int):
            found.append(Option(option.command, odds.rule_need(game.world, hero, game.world.rules[answer])))
    return found


def scripted_options(game: Game, hero: Hero) -> list[Option]:
    """One way to set off each rule that would run now."""
    world, found = game.world, {}
    for number, trigger in (*world.deeds.get(hero.room, ()), *world.deeds.get("", ())):
        rule = world.rules[number]
        if rule.secret or number in found or trigger.verb == "say":
            continue
        if not interactions.is_spent(game, number):
            command = command_for(trigger)
            if interactions.answer(game, hero, command) == number:
                found[number] = Option(command, odds.rule_need(world, hero, rule), trigger)
    return list(found.values())
