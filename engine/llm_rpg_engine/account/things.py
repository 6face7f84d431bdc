"""Taking, using, opening and searching."""

from llm_rpg_engine.english.names import listing, the
from llm_rpg_engine.model import events as ev
from llm_rpg_engine.model.conditions import IsOpen
from llm_rpg_engine.model.world import Item
from llm_rpg_engine.rules.options import worth
from llm_rpg_engine.rules.trading import coins

from .story import step_done
from .teller import Teller, counted, points

_ROLLS = {"stunt": "stunts", "persuade": "appeals", "sneak": "sneaking", "notice": "disarming of traps"}
_DRINKS = frozenset(
    "ale antidote bitters blood brandy brew broth coffee cordial draught drink elixir espresso grog milk "
    "philter potion rum shake soda soup syrup tea tonic wine".split()
)


def took(teller: Teller, event: ev.Took) -> None:
    hero, taken, donned = event.hero, [event.item], []
    while True:
        if more := teller.take_if(ev.Took, lambda later: later.hero == hero):
            taken.append(more.item)
        elif gear := teller.take_if(ev.Equipped, lambda later: later.item in taken):
            donned.append(gear)
        else:
            break
    if len(taken) == len(donned) == 1:
        item = teller.world.items[event.item]
        teller.say_of_thing(f"took_{item.kind}", item, hero, effect=_effect(item))
        return
    # A lone piece of gear comes with its numbers, so that a player can judge whether to change.
    spare = teller.world.items[event.item]
    effect = _effect(spare, "if equipped: ") if len(taken) == 1 and spare.wearable else ""
    teller.say_of_all("took", teller.items(taken), hero, True, effect=effect)
    for gear in donned:
        equipped(teller, gear)


def dropped(teller: Teller, event: ev.Dropped) -> None:
    _say_together(teller, "dropped", event)


def equipped(teller: Teller, event: ev.Equipped) -> None:
    item = teller.world.items[event.item]
    teller.say_of_thing(f"equipped_{item.kind}", item, event.hero, effect=_effect(item))
    # A change for the worse would otherwise go unnoticed.
    worn = teller.items(teller.before.hero(event.hero).gear)
    for old in (it for it in worn if it.kind == item.kind and worth(it.summary) > worth(item.summary)):
        if teller.after.state.places.get(old.id) == event.hero and old.id not in teller.hero(event.hero).gear:
            teller.say_of_thing("replaced", old, effect=_effect(old))


def unequipped(teller: Teller, event: ev.Unequipped) -> None:
    item = teller.world.items[event.item]
    teller.say_of_thing(f"unequipped_{item.kind}", item, event.hero)


def _effect(item: Item, when: str = "") -> str:
    changes = ", ".join(
        f"{'easier' if amount > 0 else 'harder'} {_ROLLS[stat]}" if stat in _ROLLS else f"{amount:+} {stat}"
        for stat, amount in item.modifiers.items()
    )
    return f" ({when}{changes})" if changes else ""


def consumed(teller: Teller, event: ev.Consumed) -> None:
    item = teller.world.items[event.item]
    healed = teller.take_if(ev.Healed, lambda later: later.who == event.hero)
    drunk = _DRINKS.intersection(item.name.lower().split())
    if healed:
        teller.say_of_thing("drank" if drunk else "healed", item, event.hero, points=points(healed.amount))
    else:
        teller.say_of_thing("swallowed" if drunk else "consumed", item, event.hero)


def received(teller: Teller, event: ev.Received) -> None:
    _say_together(teller, "received", event)


def _say_together(teller: Teller, key: str, event: ev.Dropped | ev.Received) -> None:
    """One sentence for this item, and for those of which the same is about to be told."""
    items = [event.item]
    while more := teller.take_if(type(event), lambda later: later.hero == event.hero):
        items.append(more.item)
    teller.say_of_all(key, teller.items(items), event.hero, True)


def spent(teller: Teller, event: ev.Spent) -> None:
    teller.say_of_all("spent", teller.items([event.item]), event.hero, True)


def traded(teller: Teller, event: ev.Traded) -> None:
    key, price, purse = "sold" if event.sold else "bought", coins(event.price), coins(event.purse)
    teller.say_of_all(key, teller.items([event.item]), event.hero, True, price=price, purse=purse)


def shifted(teller: Teller, event: ev.Shifted) -> None:
    teller.say_of_thing("came" if event.came else "went", teller.world.thing(event.thing))


def shut(teller: Teller, event: ev.Shut) -> None:
    teller.say_of_thing("shut", teller.world.features[event.feature])


def gave(teller: Teller, event: ev.Gave) -> None:
    item = teller.world.items[event.item]
    teller.say_of_thing("gave", item, event.hero, friend=teller.hero(event.friend).name)


def opened(teller: Teller, event: ev.Opened) -> None:
    feature, key = teller.world.features[event.feature], event.key and the(teller.world.items[event.key])
    teller.say_of_thing("unlocked" if key else "opened", feature, event.hero, key=key)
    teller.say_of_all("contents", teller.items(event.items))
    if feature.kind == "chest" and not event.items:
        teller.say("empty")
    if teller.after.state.status != "won":
        for step in teller.world.quest.steps:
            if step.when == (IsOpen(feature.id),) and teller.take_later(ev.StepDone(step.id)):
                step_done(teller, ev.StepDone(step.id))


def unsealed(teller: Teller, event: ev.Unsealed) -> None:
    # Where an author has told how it opened, only the fact is left to tell.
    told = any(isinstance(each, ev.Told) for each in teller.told())
    teller.say_of_thing("now_open" if told else "unsealed", teller.world.features[event.feature])
    teller.say_of_all("contents", teller.items(event.items))


def searched(teller: Teller, event: ev.Searched) -> None:
    where = the(teller.world.features[event.feature]) if event.feature else _whole_room(teller, event.hero)
    if event.items:
        teller.say("found", event.hero, thing=where, things=counted(teller.items(event.items)))
    else:
        teller.say("found_nothing", event.hero, thing=where)


def _whole_room(teller: Teller, hero_id: str) -> str:
    """The furniture that a search of the room went through."""
    room = teller.before.hero(hero_id).room
    for event in teller.told():
        if isinstance(event, ev.Moved) and event.hero == hero_id:
            room = event.room
    done = teller.before.state.opened
    pieces = [
        each for each in teller.after.fixtures(room) if each.kind == "furniture" and each.id not in done
    ]
    return listing(map(the, pieces)) or "the room"
