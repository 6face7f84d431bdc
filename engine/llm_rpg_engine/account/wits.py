"""Abilities, stealth, traps, rest, and whatever else built-in content has its own words for."""

from llm_rpg_engine.english.names import listing, the
from llm_rpg_engine.model import events as ev
from llm_rpg_engine.rules.callings import perks_of

from .teller import Teller


def voiced(teller: Teller, event: ev.Voiced) -> None:
    thing = teller.world.thing(event.thing) if event.thing and teller.world.has(event.thing) else None
    teller.recite(event.phrase, event.hero, event.monster, thing)


def shielded(teller: Teller, event: ev.Shielded) -> None:
    teller.say_of_foe("shielded", event.monster, ward=the(teller.world.monsters[event.ward]))


def resisted(teller: Teller, event: ev.Resisted) -> None:
    while teller.take_if(ev.Resisted, lambda later: later == event):
        pass
    teller.say_of_foe("resisted", event.monster)


def stole(teller: Teller, event: ev.Stole) -> None:
    teller.say_of_foe("stole", event.monster, event.hero, loot=the(teller.world.items[event.item]))


def routed(teller: Teller, event: ev.Routed) -> None:
    teller.say_of_foe("routed", event.monster, direction=event.direction)
    teller.say_of_all("loot", teller.items(event.items))


def rose(teller: Teller, event: ev.Rose) -> None:
    teller.say_of_foe("rose", event.monster)


def roused(teller: Teller, event: ev.Roused) -> None:
    foes = teller.after.state.foes
    teller.say_of_group("roused", [key for key in event.monsters if not foes[key].yielded])


def sneaked(teller: Teller, event: ev.Sneaked) -> None:
    deed = "handled" if event.staying else "sneaked_by" if event.leaving else "crept"
    teller.say(f"{deed}_{'quietly' if event.roll.success else 'loudly'}", event.hero)


def heard(teller: Teller, event: ev.Heard) -> None:
    teller.say("listened" if event.ways else "heard_nothing", event.hero)
    for direction, noise in event.ways:
        teller.say("heard", direction=direction, noise=noise)


def learnt(teller: Teller, event: ev.Learnt) -> None:
    teller.say_of_foe("learnt", event.monster, stunt=event.stunt)


def spotted(teller: Teller, event: ev.Spotted) -> None:
    trap = teller.world.traps[event.trap]
    teller.recite(trap.found, event.hero, "", teller.world.thing(event.trap))
    teller.say("spotted", event.hero, trap=trap.name)


def dodged(teller: Teller, event: ev.Dodged) -> None:
    if event.roll.success:
        teller.say("dodged", event.hero)


def disarmed(teller: Teller, event: ev.Disarmed) -> None:
    key = "trap_disarmed" if event.roll.success else "trap_fumbled"
    teller.say(key, event.hero, trap=teller.world.traps[event.trap].name)


def rested(teller: Teller, event: ev.Rested) -> None:
    teller.say("rested", event.hero)
    if event.price:
        changes = teller.world.statuses[event.price].modifiers.items()
        gains = listing(f"{amount:+} {stat}" for stat, amount in changes)
        teller.say("rest_price", status=event.price, gains=gains)
    if teller.before.hero(event.hero).spent:
        teller.say("refreshed", event.hero)


def refreshed(teller: Teller, event: ev.Refreshed) -> None:
    teller.say("refreshed", event.hero)


def chose(teller: Teller, event: ev.Chose) -> None:
    perk = next(it for it in perks_of(teller.world, teller.hero(event.hero)) if it.name == event.perk)
    teller.say("chose", event.hero, perk=perk.name, text=perk.description)
