"""Statuses, stances, and wounds and healing that come of no blow."""

from msgspec.structs import replace

from llm_rpg_engine.model import events as ev

from .teller import Teller, points


def afflicted(teller: Teller, event: ev.Afflicted) -> None:
    monsters = teller.world.monsters
    if event.who in monsters:
        alike = [event.who]
        while more := teller.take_if(
            ev.Afflicted, lambda it: it.status == event.status and it.who in monsters
        ):
            alike.append(more.who)
        # If it costs them this move, that is plain from what befell them.
        for key in alike:
            teller.take_later(ev.Faltered(key, event.status))
        if len(alike) > 1:
            teller.say_of_group("all_gained", alike, status=event.status)
            return
    again = ev.Recovered(event.who, event.status) in teller.told() and event.who not in teller.world.monsters
    teller.say_of_status("regained" if again else "gained", event.who, event.status)


def faltered(teller: Teller, event: ev.Faltered) -> None:
    ending = ev.Recovered(event.monster, event.status) in teller.untold()[:1]
    if not (ending and teller.status_key("lost", event.monster, event.status)):
        teller.say_of_status("faltered", event.monster, event.status)


def recovered(teller: Teller, event: ev.Recovered) -> None:
    renewed = event.who not in teller.world.monsters and any(
        isinstance(later, ev.Afflicted) and (later.who, later.status) == (event.who, event.status)
        for later in teller.untold()
    )
    if event.cured or not renewed:
        teller.say_of_status("cured" if event.cured else "lost", event.who, event.status)


def harmed(teller: Teller, event: ev.Harmed) -> None:
    monsters, alike = teller.world.monsters, [event.who]
    # A status's own words say where the hurt comes from, which a shared sentence would not.
    unexplained = teller.status_key("hurts", event.who, event.status) == "foe_hurts"
    while unexplained and (
        more := teller.take_if(
            ev.Harmed,
            lambda it: it.who in monsters and it == replace(event, who=it.who) and it.who not in alike,
        )
    ):
        alike.append(more.who)
    if len(alike) > 1:
        teller.say_of_group("all_hurt", alike, damage=event.damage)
        return
    teller.say_of_status("hurts", event.who, event.status, damage=event.damage)
    if event.who not in teller.world.monsters:
        warn_if_weak(teller, event.who)


def healed(teller: Teller, event: ev.Healed) -> None:
    if event.who in teller.world.monsters:
        teller.say_of_foe("foe_healed", event.who, points=points(event.amount))
    else:
        teller.say("level_healing", event.who, points=points(event.amount))


def turned(teller: Teller, event: ev.Turned) -> None:
    if event.stance == "hostile" and teller.after.state.foes[event.monster].yielded:
        return  # It has given up again before it could fight.
    teller.say_of_foe(f"turned_{event.stance}", event.monster)
    if event.stance == "wary" and teller.after.has_key(event.monster):
        teller.say_of_foe("keeps_key", event.monster)
    elif event.stance == "wary" and event.monster in teller.after.state.places.values():
        temper = teller.world.monsters[event.monster].temper
        if temper and temper.yields and teller.after.state.foes[event.monster].swayed:
            teller.say_of_foe("keeps_loot", event.monster)


def warn_if_weak(teller: Teller, hero_id: str) -> None:
    """Gives the count once, after the last wound of the update."""
    hero = teller.hero(hero_id)
    if 0 < hero.hp * 3 <= hero.max_hp and not any(_changes_hp(event, hero_id) for event in teller.untold()):
        teller.say("weak", hero_id, points=points(hero.hp))


def _changes_hp(event: ev.Event, hero_id: str) -> bool:
    if isinstance(event, ev.Struck):
        return event.target == hero_id and event.damage > 0
    if isinstance(event, ev.Harmed | ev.Healed):
        return event.who == hero_id
    return isinstance(event, ev.Levelled)
