"""Improvised tricks and bargains. What binds is always told here, in the engine's own words."""

from llm_rpg_engine.english.names import listing, the
from llm_rpg_engine.model import events as ev
from llm_rpg_engine.model.world import World

from .teller import Teller


def improvised(teller: Teller, event: ev.Improvised) -> None:
    world = teller.world
    target = the(world.thing(event.target)) if world.has(event.target) else event.target
    means = f", using {the(world.thing(event.means))}" if event.means else ""
    teller.say(f"improvised_{event.aim}", event.hero, target=target, means=means)
    if not event.roll.success:
        teller.say("trick_failed")
    else:
        teller.say("trick_worked" if event.roll.die >= event.clean else "trick_cost")
    if event.roll.success and event.aim in world.balance.stunts:
        status = next(name for stunt, name in world.balance.stunts.items() if stunt == event.aim)
        teller.take_later(ev.Faltered(event.target, status))


def stakes(world: World, event: ev.Improvised) -> str:
    """What was at stake, as it was fixed before the roll."""
    cost = f"below {event.clean} it costs {world.balance.improvising.cost} hit points"
    return f"{event.damage} damage; {cost}" if event.damage else cost


def scouted(teller: Teller, event: ev.Scouted) -> None:
    if event.ways:
        teller.say("scouted_foes", directions=listing(event.ways))
    else:
        teller.say("scouted_quiet")
    teller.say_of_all("scouted_hidden", [teller.world.thing(key) for key in event.hiding], "", True)


def appealed(teller: Teller, event: ev.Appealed) -> None:
    offer = the(teller.world.items[event.offer]) if event.offer else ""
    outcome = "worked" if event.roll.success else "failed"
    teller.say_of_foe(f"{event.appeal}_{outcome}", event.monster, event.hero, offer=offer)
    if event.roll.success and event.wanting > 0:
        teller.say_of_foe("wavers", event.monster)
    elif not event.roll.success and (event.deaf or event.sore):
        teller.say_of_foe("deaf" if event.deaf else "sore", event.monster)


def yielded(teller: Teller, event: ev.Yielded) -> None:
    teller.say_of_foe("yielded", event.monster)
    teller.say_of_all("surrendered", teller.items(event.items))
