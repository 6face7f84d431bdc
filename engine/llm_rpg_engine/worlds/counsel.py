"""What a hint has to say of props, abilities, perks and rest. It advises only what the view shows."""

from ..model import commands as c
from ..model import effects as fx
from ..model.state import Game, Hero
from ..rules import callings, odds, statuses
from ..rules.options import Option


def in_a_hard_fight(game: Game, hero: Hero, offered: list[Option]) -> tuple[str, Option] | None:
    """A prop, a bomb or an ability, against a group or a boss."""
    world, foes = game.world, game.state.foes
    here = game.hostiles(hero.room)
    hurt = hero.hp * 2 <= hero.max_hp
    boss = any(world.monsters[key].boss for key in here)
    if len(here) < 2 and not boss and not hurt:
        return None
    strongest = max(here, key=lambda key: foes[key].hp)
    unseen = all(statuses.heedless(world, foes[key]) for key in here)
    pressed = not any(odds.helpless(world, foes[key]) for key in here)
    abilities = {power.ability.name: power.ability for power in callings.powers(game, hero)}
    for option in sorted(offered, key=lambda each: not isinstance(each.command, c.Act)):
        match option.command:
            case c.Act(thing=thing) if thing in world.props and world.props[thing].sort == "prop":
                if unseen or pressed:
                    return "Something in this room can be turned on your foes.", option
            case c.Invoke(ability=name, target=target):
                does = abilities[name].rule.do
                if any(isinstance(each, fx.Heal) for each in does):
                    apt = hurt and target == hero.id
                else:
                    harms = any(isinstance(each, fx.Hurt | fx.Strike) for each in does)
                    crowded = len(here) > 1 or bool(target) or not harms or boss
                    apt = (
                        target in ("", strongest)
                        and crowded
                        and (pressed or harms)
                        and (boss or pressed or len(here) > 2)
                    )
                if apt and abilities[name].target != "holder":
                    return "This is what your abilities are for.", option
            case c.Throw(item=item, monster=target) if target == strongest and world.items[item].bursts:
                if pressed and (boss or hurt):
                    return "You are carrying something that is meant to be thrown.", option
    return None


def between_fights(hero: Hero, offered: list[Option], *, before_a_boss: bool) -> tuple[str, Option] | None:
    weary = hero.hp * 2 <= hero.max_hp or (before_a_boss and (hero.spent or hero.hp * 3 <= hero.max_hp * 2))
    for option in offered:
        if isinstance(option.command, c.Choose):
            return "You have a perk to choose.", option
        if isinstance(option.command, c.Rest) and weary:
            return "You could do with a rest, whatever it costs.", option
    return None
