"""The party, its talk and its quest."""

from llm_rpg_engine.english.names import listing, the
from llm_rpg_engine.model import events as ev
from llm_rpg_engine.model.world import Feature
from llm_rpg_engine.rules.callings import choice
from llm_rpg_engine.rules.progress import closing_words

from .teller import Teller, counted, points


def waited(teller: Teller, event: ev.Waited) -> None:
    room = teller.hero(event.hero).room
    in_danger = teller.before.hostiles(room)
    teller.say("waited_in_danger" if in_danger else "waited", event.hero)


def said(teller: Teller, event: ev.Said) -> None:
    teller.say("said", event.hero, text=event.text)


def talked(teller: Teller, event: ev.Talked) -> None:
    listener = teller.world.thing(event.listener)
    captive = isinstance(listener, Feature) and listener.kind == "prisoner"
    if not captive:
        teller.new_line()
    key = "spoke_to" if not event.speech else "talked" if captive else "answered"
    teller.say_of_thing(key, listener, event.hero, text=event.speech)
    if event.items:
        teller.say_of_thing("gift", listener, event.hero, things=counted(teller.items(event.items)))


def told(teller: Teller, event: ev.Told) -> None:
    if len(teller.told()) > 1 and not isinstance(teller.told()[-2], ev.Told):
        teller.new_line()
    teller.sentences.append(event.text)


def earned(teller: Teller, event: ev.Earned) -> None:
    teller.say("party_earned" if teller.party else "earned", event.hero, xp=event.xp)


def revived(teller: Teller, event: ev.Revived) -> None:
    teller.say("revived", event.hero, friend=teller.hero(event.friend).name, points=points(event.hp))


def joined(teller: Teller, event: ev.Joined) -> None:
    hero = teller.hero(event.hero)
    teller.say("joined" if hero.hp else "joined_fallen", hero.id, room=the(teller.world.rooms[hero.room]))
    before, after = teller.before.state, teller.after.state
    if before.vacated and 0 < hero.hp < hero.max_hp:
        key = "joined_revived" if after.revives > before.revives else "joined_wounded"
        teller.say(key, hero.id, points=points(hero.hp))


def departed(teller: Teller, event: ev.Departed) -> None:
    teller.say("departed", friend=event.name)
    teller.say_of_all("left_behind", teller.items(event.items), room=the(teller.world.rooms[event.room]))


def levelled(teller: Teller, event: ev.Levelled) -> None:
    healed, level = {event.hero: event.healed}, event.level
    while more := teller.take_if(ev.Levelled, lambda _: True):
        healed[more.hero], level = healed.get(more.hero, 0) + more.healed, more.level
    # The quest's reward is told before the level that it brings.
    if victory := teller.take_if(ev.Won, lambda _: True):
        won(teller, victory)
    gains = "" if victory else _gains(teller, event.level - 1, level)
    if teller.party:
        teller.say_of_all("party_levelled", [teller.hero(hero) for hero in healed], level=level, gains=gains)
    else:
        teller.say("levelled", level=level, gains=gains)
    for hero, amount in healed.items():
        if amount and teller.after.state.status == "playing":
            teller.say("level_healing", hero, points=points(amount))
    for hero in healed if teller.after.state.status == "playing" else ():
        if perks := choice(teller.world, teller.hero(hero)):
            offered = " or ".join(f"{perk.name} ({perk.description.rstrip('.')})" for perk in perks)
            teller.say("perk_waits", hero, perks=offered)


def _gains(teller: Teller, old_level: int, new_level: int) -> str:
    old, new = teller.world.balance.levels[old_level - 1], teller.world.balance.levels[new_level - 1]
    rises = {"attack": new.attack - old.attack, "defense": new.defense - old.defense}
    told = ", ".join(f"{rise:+} {stat}" for stat, rise in rises.items() if rise)
    return f" ({told})" if told else ""


def step_done(teller: Teller, event: ev.StepDone) -> None:
    rest = [later for later in teller.untold() if not isinstance(later, ev.Levelled | ev.StepDone)]
    # The ending says it better.
    if not (rest and isinstance(rest[0], ev.Won)) and not any(
        isinstance(each, ev.Won | ev.Lost) for each in teller.told()
    ):
        step = next(step for step in teller.world.quest.steps if step.id == event.step)
        teller.say("step_done", text=step.description.rstrip(".!"))


def won(teller: Teller, event: ev.Won) -> None:
    teller.new_line()
    if victory := closing_words(teller.after):
        teller.sentences.append(victory)
    rewards = [counted(teller.items(event.items))] if event.items else []
    rewards += [f"{event.xp} XP"] if event.xp else []
    teller.say("rewarded" if rewards else "won", things=listing(rewards))


def lost(teller: Teller, event: ev.Lost) -> None:
    if event.gave_up:
        teller.say("gave_up")
    teller.new_line()
    if defeat := closing_words(teller.after):
        teller.sentences.append(defeat)
    teller.say("lost")
