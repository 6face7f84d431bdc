"""A close look at one thing: its description, and the numbers behind it."""

from ..account import describe_room
from ..english.names import capital, listing, the
from ..english.words import fold, stem, stems
from ..grammar.vocabulary import ALL, BEARINGS
from ..model.commands import Notice
from ..model.lines import Order
from ..model.state import Hero
from ..model.world import Feature, Item, Monster
from ..parser.canonical import spell
from ..parser.nouns import content_words
from ..parser.scope import Referent
from ..rules import options
from ..rules.wording import wording
from ..view import gist, view
from . import exploring, tactics, walking
from .described import description_of, heard_of, is_backdrop, sentence_about, whole_of
from .resolve import choose
from .run import Run, Stop

_WAYS_OUT = frozenset(
    stems("exit door doorway passage passageway corridor hallway tunnel arch archway opening")
)


def examine(run: Run, order: Order) -> Stop | None:
    phrase = fold(order.target)
    if order.manner == "party":
        run.attempt = "examine party"
        run.answer("\n".join(_hero(run, hero) for hero in run.game.state.heroes))
        return None
    if order.manner == "me":
        order = Order("examine", "me")
    elif not phrase or (phrase in ALL and not any(each.label == phrase for each in run.in_sight)):
        run.attempt = "look"
        run.answer(describe_room(run.game, run.hero_id))
        return None
    if phrase in BEARINGS.values():
        return _look_towards(run, phrase)
    if ability := tactics.ability_named(run, phrase):
        run.answer(f"{ability.name}: {gist.of_ability(run.game, run.hero, ability)}")
        return None
    found = choose(run, order, lambda each: each.place != "room")
    if isinstance(found, Stop):
        return found if found.blank or not _scenery(run, phrase) else None
    run.intend("examine", found)
    if found.thing.id in run.game.world.traps and run.do(Notice(found.thing.id)) is None:
        return None
    next_step = exploring.worth_trying(run, found)
    if found.place in ("floor", "monster"):
        next_step = spell("take" if found.place == "floor" else "attack", found.label)
    elif found.place == "carried" and isinstance(found.thing, Item) and found.thing.use:
        next_step = spell("use", found.label)
    deeds = [
        wording(run.game, it.command, it.trigger)
        for it in options(run.game, run.hero)
        if it.trigger and found.thing.id in (it.trigger.thing, it.trigger.other)
    ]
    run.answer(_description(run, found), *dict.fromkeys(filter(None, [*deeds[:2], next_step])))
    return None


def ways_out(run: Run) -> str:
    lines = []
    for way in view(run.game, run.hero_id).room.exits:
        door = f", through the {'locked ' * way.locked}{way.door}" if way.door else ""
        lines.append(f"{capital(way.direction)}{door}: {way.leads_to or 'unexplored'}.")
    return "\n".join(lines) or "There is no way out."


def _scenery(run: Run, phrase: str) -> bool:
    words = content_words(phrase)
    if words and _WAYS_OUT.issuperset(map(stem, words)):
        run.answer(ways_out(run))
    elif is_backdrop(run, phrase):
        run.answer(f"You look the {' '.join(words)} over, and find nothing that will help or hinder you.")
    elif whole := whole_of(run, phrase):
        sentence = sentence_about(phrase, [description_of(whole)])
        run.it = (whole.thing.id,)
        run.answer(
            f"You look at {the(whole.thing)}. {sentence}", *filter(None, [exploring.worth_trying(run, whole)])
        )
    elif sentence := heard_of(run, phrase):
        run.answer(f"That is not in sight, but you know this much: {sentence.rstrip('.')}.", "quest")
    else:
        return False
    return True


def _look_towards(run: Run, bearing: str) -> Stop | None:
    if bearing in ("up", "down") and bearing not in run.game.world.rooms[run.hero.room].exits:
        run.answer(f"You look {bearing}, and find no way out there.")
        return None
    direction = walking.heading(run, bearing)
    if isinstance(direction, Stop):
        return direction
    for way in view(run.game, run.hero_id).room.exits:
        if way.direction == direction:
            door = f"The {way.door} is {'locked' if way.locked else 'open to you'}. " if way.door else ""
            beyond = f"back to {way.leads_to}" if way.leads_to else "somewhere that you have not been"
            run.answer(f"{door}The way {direction} leads {beyond}.", f"go {direction}")
            return None
    run.answer(f"There is only a wall to the {direction}.")
    return None


def _description(run: Run, referent: Referent) -> str:
    match referent.thing:
        case Hero() as hero:
            return _hero(run, hero)
        case Item() as item:
            numbers = f" ({capital(effects)}.)" if (effects := gist.effects(item)) else ""
            return f"{item.description}{numbers}".strip() or f"There is no more to {the(item)} than it seems."
        case Monster() as monster if referent.place == "corpse":
            return f"The corpse of {the(monster)} lies where it fell."
        case Monster() as monster if referent.place == "bystander":
            return monster.description
        case Monster() as monster:
            return _monster(run, monster)
        case Feature() as feature:
            return f"{feature.description} {_condition(run, feature)}".strip()
        case thing if prop := run.game.world.props.get(thing.id):
            return f"{thing.description} ({capital(prop.promise)}.)" if prop.promise else thing.description
        case thing:
            return describe_room(run.game, run.hero_id) if referent.place == "room" else thing.description


def _monster(run: Run, monster: Monster) -> str:
    sights = view(run.game, run.hero_id)
    seen = next(each for each in sights.room.monsters if each.id == monster.id)
    state = listing([*seen.conditions, *["winding up a heavy blow"] * seen.winding_up])
    stunts = [
        f"{action.command.split()[0]} {action.chance}%"
        for action in sights.actions
        if action.group == "stunt" and action.command.partition(" ")[2] == monster.name.lower()
    ]
    lines = [
        f"{monster.description} {monster.temper.tell if monster.temper else ''}".strip(),
        f"Hit points: {seen.hp} of {seen.max_hp}{state and f'; {state}'}. {capital(seen.trait).rstrip('.')}.",
        f"Your chance to hit: {seen.hit_chance}%. Its chance to hit you: {seen.threat}%.",
        f"{seen.intent.text}." if seen.intent else "",
        f"Stunts: {', '.join(stunts)}." if stunts else "",
    ]
    return "\n".join(line for line in lines if line)


def _condition(run: Run, feature: Feature) -> str:
    done = feature.id in run.game.state.opened
    if feature.speaks:
        return ""
    if feature.kind == "furniture":
        return "It has been searched." if done else "It has not been searched."
    if not run.game.locked(feature):
        return "It stands open." if done else "It is shut, but not locked."
    if feature.id in run.game.state.barred:
        return "It is locked, and no key will open it."
    if feature.key is None:
        return "It has no keyhole, and stays sealed until its keeper is beaten."
    key = run.game.world.items[feature.key]
    if run.game.holds(key.id):
        return f"It is locked, and {the(key)} will open it."
    return f"It is locked, and the lock is {key.color}." if key.color else "It is locked."


def _hero(run: Run, hero: Hero) -> str:
    seen = view(run.game, hero.id)
    me = seen.hero
    gear = listing(item.name for item in seen.inventory if item.equipped)
    lines = [
        f"{me.name}, level {me.level} {me.class_name.lower()}".rstrip(),
        f"({me.xp} XP): {me.hp} of {me.max_hp} hit points,",
        f"attack {me.attack}, defense {me.defense}.",
        f"{capital(listing(me.conditions))}." if me.conditions else "",
        f"Equipped: {gear}." if gear else "",
        f"Now in: {seen.room.name}." if hero.room != run.hero.room else "",
    ]
    listed = [f"- {it.name} ({it.left} of {it.uses}): {it.description}" for it in me.abilities]
    listed += [f"- {it.name}: {it.description}" for it in me.perks]
    listed += [f"To choose: {listing((it.name for it in me.choice), 'or')}."] if me.choice else []
    return "\n".join([" ".join(line for line in lines if line), *listed])
