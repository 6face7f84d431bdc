"""Bargaining with a foe. Leverage and a roll decide whether it stands aside, tells, trades or yields."""

from ..model.commands import Parley, Refusal
from ..model.events import Appealed, Talked
from ..model.state import Foe, Game, Hero
from ..model.world import Item, Monster
from . import odds, progress, yielding
from .conditions import hold
from .effects import take_stance
from .refusals import NOT_CARRIED, NOT_HERE, about
from .rumours import confide
from .turn import Turn


def parley(turn: Turn, command: Parley) -> Refusal | None:
    if refusal := obstacle(turn.game, turn.hero, command):
        return refusal
    monster, foe = turn.world.monsters[command.monster], turn.state.foes[command.monster]
    assert monster.temper
    roll = turn.roll(need(turn.game, turn.hero, command))
    foe.tricks += (command.appeal,)
    turn.noisy = True
    sore = command.appeal in monster.temper.sore
    foe.swayed, foe.vexed = foe.swayed + roll.success, foe.vexed + (0 if roll.success else 1 + sore)
    wanting, deaf = monster.temper.resolve - foe.swayed, foe.vexed >= monster.temper.patience
    turn.events.append(
        Appealed(turn.hero.id, monster.id, command.appeal, roll, command.offer, wanting, sore, deaf)
    )
    if roll.success:
        if command.offer:
            turn.put(command.offer, monster.id)
        if wanting > 0:
            turn.hushed, foe.winding_at = monster.id, None
        else:
            _give_way(turn, monster, foe, command)
    elif deaf:
        take_stance(turn, monster.id, "hostile")
    return None


def obstacle(game: Game, hero: Hero, command: Parley) -> Refusal | None:
    foe = game.state.foes.get(command.monster)
    if foe is None or foe.room != hero.room or foe.hp <= 0:
        return NOT_HERE
    monster = game.world.monsters[command.monster]
    temper = monster.temper
    if foe.stance == "peaceful" or (foe.stance == "wary" and foe.swayed and not (temper and temper.yields)):
        return about(monster, "You have no quarrel with {} now.")
    if temper is None:
        return about(monster, "There is no reasoning with {}.")
    if foe.vexed >= temper.patience:
        return about(monster, "You have worn out the patience of {}.")
    if command.appeal == "confront" and not (temper.truth and hold(game, hero, (temper.truth,), monster.id)):
        return about(monster, "You know nothing that would shake {}.")
    if command.appeal != "bribe":
        return Refusal("Only a bribe comes with a gift.") if command.offer else None
    if game.state.places.get(command.offer) != hero.id:
        return NOT_CARRIED
    item = game.world.items[command.offer]
    return None if can_spare(game, item) else about(item, "You may need {}, so you think better of it.")


def can_spare(game: Game, item: Item) -> bool:
    return item.kind != "key" and item.id not in game.world.involved


def need(game: Game, hero: Hero, command: Parley) -> int:
    world, appeal = game.world, command.appeal
    monster, foe, numbers = (
        world.monsters[command.monster],
        game.state.foes[command.monster],
        world.balance.bargaining,
    )
    temper = monster.temper
    assert temper
    leverage = numbers.want * (appeal in temper.wants) + numbers.sore * (appeal in temper.sore)
    leverage += numbers.truth * (appeal == "confront") + numbers.gift * (appeal == "bribe")
    if foe.hp * 2 <= monster.max_hp:
        leverage += numbers.losing * (1 + (appeal == "browbeat"))
    leverage += odds.edge(world, hero, "persuade") - world.balance.wariness * foe.tricks.count(appeal)
    return odds.bounded(temper.need - leverage)


def _give_way(turn: Turn, monster: Monster, foe: Foe, command: Parley) -> None:
    """Talk alone moves it out of the way, and loosens its tongue. It takes more to make it give up."""
    assert monster.temper
    pressed = command.appeal not in ("persuade", "bluff") or foe.swayed > monster.temper.resolve
    if monster.temper.yields and (pressed or monster.boss or foe.hp * 2 <= monster.max_hp):
        yielding.give_up(turn, monster.id, keeping=command.offer)
        return
    take_stance(turn, monster.id, "wary")
    told = any(each.known for each in turn.state.foes.values())
    if not told and any(each.rumours for each in turn.world.features.values()):
        turn.events.append(Talked(turn.hero.id, monster.id, confide(turn)))
    progress.get_past(turn, monster.id)
