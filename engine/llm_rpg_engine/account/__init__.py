"""The built-in narrator: what happened, in plain sentences.

A player reads this text, a screen reader announces it and a model retells it, so it holds every fact that
matters and nothing that the party has not seen.
"""

from collections.abc import Callable, Sequence
from typing import Any

from llm_rpg_engine.model import events as ev
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.views import Die

from . import fights, rooms, rulings, states, story, things, wits
from .teller import Teller

__all__ = ["describe_room", "dice_of", "opening", "tell"]

_TELLERS: dict[type[ev.Event], Callable[[Teller, Any], None]] = {
    ev.Moved: rooms.moved,
    ev.Arrived: rooms.arrived,
    ev.Left: rooms.left,
    ev.Took: things.took,
    ev.Dropped: things.dropped,
    ev.Equipped: things.equipped,
    ev.Unequipped: things.unequipped,
    ev.Consumed: things.consumed,
    ev.Gave: things.gave,
    ev.Opened: things.opened,
    ev.Unsealed: things.unsealed,
    ev.Searched: things.searched,
    ev.Struck: fights.struck,
    ev.Stunted: fights.stunted,
    ev.Faltered: states.faltered,
    ev.Recovered: states.recovered,
    ev.Defended: fights.defended,
    ev.Fled: fights.fled,
    ev.WoundUp: fights.wound_up,
    ev.Afflicted: states.afflicted,
    ev.Harmed: states.harmed,
    ev.Healed: states.healed,
    ev.Fed: fights.fed,
    ev.Turned: states.turned,
    ev.Told: story.told,
    ev.Tried: lambda *_: None,
    ev.Earned: story.earned,
    ev.Received: things.received,
    ev.Spent: things.spent,
    ev.Traded: things.traded,
    ev.Shut: things.shut,
    ev.Shifted: things.shifted,
    ev.Improvised: rulings.improvised,
    ev.Scouted: rulings.scouted,
    ev.Appealed: rulings.appealed,
    ev.Yielded: rulings.yielded,
    ev.Voiced: wits.voiced,
    ev.Shielded: wits.shielded,
    ev.Resisted: wits.resisted,
    ev.Stole: wits.stole,
    ev.Routed: wits.routed,
    ev.Rose: wits.rose,
    ev.Roused: wits.roused,
    ev.Sneaked: wits.sneaked,
    ev.Heard: wits.heard,
    ev.Learnt: wits.learnt,
    ev.Spotted: wits.spotted,
    ev.Dodged: wits.dodged,
    ev.Disarmed: wits.disarmed,
    ev.Rested: wits.rested,
    ev.Refreshed: wits.refreshed,
    ev.Chose: wits.chose,
    ev.Followed: rooms.followed,
    ev.Died: fights.died,
    ev.Fell: fights.fell,
    ev.Waited: story.waited,
    ev.Said: story.said,
    ev.Talked: story.talked,
    ev.Revived: story.revived,
    ev.Joined: story.joined,
    ev.Departed: story.departed,
    ev.Levelled: story.levelled,
    ev.StepDone: story.step_done,
    ev.Won: story.won,
    ev.Lost: story.lost,
}
_CHORES = (
    ev.Moved, ev.Took, ev.Dropped, ev.Equipped, ev.Unequipped, ev.Consumed, ev.Gave, ev.Opened, ev.Searched,
    ev.Waited, ev.Defended, ev.Fled, ev.Talked, ev.Revived, ev.Traded,
)  # fmt: skip
_ROLLED = (
    ev.Struck,
    ev.Stunted,
    ev.Fled,
    ev.Tried,
    ev.Improvised,
    ev.Appealed,
    ev.Sneaked,
    ev.Dodged,
    ev.Disarmed,
)
_DIE_LABELS: dict[type, str] = {
    ev.Fled: "die_flee",
    ev.Sneaked: "die_sneak",
    ev.Dodged: "die_dodge",
    ev.Disarmed: "die_disarm",
}
_DEEDS = (*_CHORES, ev.Stunted, ev.Improvised, ev.Appealed)
_UNOPPOSED = (
    *_CHORES,
    ev.StepDone,
    ev.Healed,
    ev.Told,
    ev.Tried,
    ev.Said,
    ev.Received,
    ev.Spent,
    ev.Turned,
    ev.Sneaked,
    ev.Shielded,
    ev.Roused,
)


def tell(before: Game, after: Game, events: Sequence[ev.Event]) -> str:
    """The account of one update. The same update is always told the same way."""
    # Nothing is told of a stage that has just been left.
    teller = Teller(before if before.world.start == after.world.start else after, after, events)
    while event := teller.take():
        if teller.sentences and _opens_turn(teller, event):
            teller.new_line()
        _TELLERS[type(event)](teller, event)
    return teller.text()


def _opens_turn(teller: Teller, event: ev.Event) -> bool:
    """Whether a hero acts again after an exchange with a monster, in a line of several commands."""
    by_hero = isinstance(event, ev.Struck) and event.attacker not in teller.world.monsters
    if not (by_hero or isinstance(event, _DEEDS)) or len(teller.told()) < 2:
        return False
    last = teller.told()[-2]
    if isinstance(last, ev.Improvised) or (
        by_hero and teller.after.state.turn - teller.before.state.turn == 1
    ):
        return False
    if isinstance(last, ev.Recovered) and last.cured:
        return False
    return last.blow != "parting" if isinstance(last, ev.Struck) else not isinstance(last, _UNOPPOSED)


def opening(game: Game) -> str:
    """The quest, and the first room."""
    arrival = f"{game.world.stage.arrival}\n\n" if game.world.stage else ""
    return f"{arrival}{game.world.quest.description}\n\n{describe_room(game, game.state.heroes[0].id)}"


def describe_room(game: Game, hero_id: str) -> str:
    teller = Teller(game, game)
    rooms.survey(teller, hero_id)
    return teller.text()


def dice_of(game: Game, events: Sequence[ev.Event]) -> tuple[Die, ...]:
    """The rolls behind the events, to show beside the account."""
    rolled = [event for event in events if isinstance(event, _ROLLED)]
    if not rolled:
        return ()
    teller, dice = Teller(game, game), []
    for event in rolled:
        damage, stakes = 0, ""
        teller.met.clear()
        if isinstance(event, ev.Struck):
            damage = event.damage
            if event.attacker in game.world.monsters:
                teller.say_of_foe(f"die_{event.blow}", event.attacker)
            else:
                teller.say("die_throw" if event.blow == "thrown" else "die_attack", event.attacker)
        elif isinstance(event, ev.Improvised):
            teller.say("die_improvised", event.hero)
            stakes = rulings.stakes(game.world, event)
        elif isinstance(event, ev.Appealed):
            teller.say("die_stunt", event.hero, stunt=event.appeal)
        elif isinstance(event, ev.Stunted):
            teller.say("die_stunt", event.hero, stunt=event.stunt)
        else:
            teller.say(_DIE_LABELS.get(type(event), "die_tried"), event.hero)
        dice.append(
            Die(teller.sentences.pop(), event.roll.die, event.roll.need, event.roll.success, damage, stakes)
        )
    return tuple(dice)
