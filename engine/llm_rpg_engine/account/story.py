"""The party, its talk and its quest."""

from llm_rpg_engine.english.names import listing, the
from llm_rpg_engine.model import events as ev

from .teller import Teller, counted, points


def waited(teller: Teller, event: ev.Waited) -> None:
    room = teller.hero(event.hero).room
    in_danger = any(foe.room == room and foe.hp > 0 for foe in teller.before.state.foes.values())
    teller.say("waited_in_danger" if in_danger else "waited", event.hero)


def said(teller: Teller, event: ev.Said) -> None:
    teller.say("said", event.hero, text=event.text)


def talked(teller: Teller, event: ev.Talked) -> None:
    prisoner = teller.world.features[event.listener]
    teller.say_of_thing("talked", prisoner, event.hero, text=event.speech)
    if event.items:
        teller.say_of_thing("gift", prisoner, event.hero, things=counted(teller.items(event.items)))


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


def _gains(teller: Teller, old_level: int, new_level: int) -> str:
    old, new = teller.world.balance.levels[old_level - 1], teller.world.balance.levels[new_level - 1]
    rises = {"attack": new.attack - old.attack, "defense": new.defense - old.defense}
    told = ", ".join(f"{rise:+} {stat}" for stat, rise in rises.items() if rise)
    return f" ({told})" if told else ""


def step_done(teller: Teller, event: ev.StepDone) -> None:
    rest = [later for later in teller.untold() if not isinstance(later, ev.Levelled | ev.StepDone)]
    # The ending says it better.
    if not (rest and isinstance(rest[0], ev.Won)):
        step = next(step for step in teller.world.quest.steps if step.id == event.step)
        teller.say("step_done", text=step.description.rstrip(".!"))


def won(teller: Teller, event: ev.Won) -> None:
    teller.new_line()
    if victory := teller.world.quest.victory:
        teller.sentences.append(victory)
    rewards = [counted(teller.items(event.items))] if event.items else []
    rewards += [f"{event.xp} XP"] if event.xp else []
    teller.say("rewarded" if rewards else "won", things=listing(rewards))


def lost(teller: Teller, event: ev.Lost) -> None:
    if event.gave_up:
        teller.say("gave_up")
    teller.new_line()
    if defeat := teller.world.quest.defeat:
        teller.sentences.append(defeat)
    teller.say("lost")
