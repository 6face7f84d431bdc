"""Finding the interactions that a command or a moment sets off, and running them."""

from collections.abc import Iterable, Iterator
from typing import Literal

from ..english.words import stems
from ..model import commands as c
from ..model.commands import Command, Refusal
from ..model.events import Dodged, Talked, Told, Tried, Voiced
from ..model.interactions import DEATH, TURN, WOUNDS, Interaction, Trigger
from ..model.state import Foe, Game, Hero
from ..model.world import World
from . import callings, effects, odds, progress, statuses
from .conditions import hold
from .turn import Moment, Turn

MAX_MOMENTS = 24
"""How many moments one deed may set off, through each other. Any more are dropped."""

_ON_CORPSES = ("examine", "search")


def attempts(game: Game, hero: Hero, command: Command) -> Iterator[Trigger]:
    """What a command amounts to, in the terms in which interactions wait for it."""
    match command:
        case c.Act():
            yield Trigger(command.verb, command.thing, command.other)
        case c.Go(direction=direction) | c.Flee(direction=direction):
            way = game.world.rooms[hero.room].exits.get(direction) if direction else None
            if way and way.door:
                yield Trigger("go", way.door)
                if way.door not in game.state.opened:
                    yield Trigger("open", way.door)
        case c.Attack():
            yield Trigger("attack", command.monster)
        case c.Stunt():
            yield from (Trigger(command.stunt, command.monster), Trigger("attack", command.monster))
        case c.Improvise() if command.target in game.state.foes:
            yield Trigger("attack", command.target)
        case c.Invoke():
            aimed = [command.target] if command.target else game.hostiles(hero.room)
            yield from (Trigger("attack", key) for key in aimed if key in game.state.foes)
        case c.Parley():
            yield Trigger(command.appeal, command.monster)
        case c.Throw():
            yield from (Trigger("throw", command.item), Trigger("attack", command.monster))
        case c.Take() | c.Drop() | c.Equip() | c.Unequip() | c.Use():
            yield Trigger(str(command.__struct_config__.tag), command.item)
        case c.Open():
            yield Trigger("open", command.feature)
        case c.Search(feature=None):
            for piece in game.fixtures(hero.room):
                if piece.kind == "furniture" and piece.id not in game.state.opened:
                    yield Trigger("search", piece.id)
        case c.Search(feature=str(piece_id)):
            yield Trigger("search", piece_id)
        case c.Talk(listener=listener, topic=topic):
            yield Trigger("ask", listener, words=(topic,)) if topic else Trigger("talk", listener)
        case c.Say(chat=False):
            yield Trigger("say", words=(command.text,))
        case c.Rest() if any(each.hp < each.max_hp for each in game.state.heroes):
            yield Trigger("rest")


def waiting_for(world: World, attempt: Trigger) -> list[int]:
    """The positions of the rules that have a trigger like this one, whatever the state."""
    return [
        number
        for number, trigger in world.triggers.get((attempt.verb, attempt.thing), ())
        if trigger.other == attempt.other and (not trigger.words or mentions(attempt.words[0], trigger.words))
    ]


def mentions(speech: str, phrases: Iterable[str]) -> bool:
    said = f" {' '.join(stems(speech))} "
    return any(f" {' '.join(stems(phrase))} " in said for phrase in phrases)


def answer(game: Game, hero: Hero, command: Command) -> int | Refusal | None:
    """The rule that takes this command over, or its refusal. None leaves the command its usual meaning."""
    world, numbers = game.world, []
    if not world.deeds:
        return None
    for attempt in attempts(game, hero, command):
        if (found := waiting_for(world, attempt)) and within_reach(game, hero, attempt):
            numbers += found
    refusal = None
    for number in sorted(numbers):
        rule = world.rules[number]
        if is_spent(game, number):
            continue
        if hold(game, hero, rule.when):
            return number
        if rule.refusal and refusal is None:
            refusal = Refusal(rule.refusal)
    return refusal


def is_spent(game: Game, number: int) -> bool:
    return 0 < game.world.rules[number].uses <= game.state.used.count(number)


def grip(trigger: Trigger) -> Literal["held", "lying", "either"]:
    """Where an item has to be for this to be done with it."""
    if trigger.other or trigger.verb in ("drop", "throw"):
        return "held"
    return "lying" if trigger.verb == "take" else "either"


def needs_life(trigger: Trigger) -> bool:
    return trigger.verb not in _ON_CORPSES


def within_reach(game: Game, hero: Hero, trigger: Trigger) -> bool:
    """What a friend carries counts, as a key does, so that nobody's absence can stop the party."""
    for key, where in ((trigger.thing, grip(trigger)), (trigger.other, "either")):
        if not key:
            continue
        if key in game.world.items:
            lying = where != "held" and game.state.places.get(key) == hero.room
            found = lying or (where != "lying" and game.holds(key))
        elif foe := game.state.foes.get(key):
            found = foe.room == hero.room and (foe.hp > 0 or not needs_life(trigger))
        else:
            found = any(each.id == key for each in (*game.fixtures(hero.room), *game.scenery(hero.room)))
        if not found:
            return False
    return True


def run_rule(turn: Turn, number: int, about: Moment) -> None:
    """Runs one of the world's own rules."""
    rule = turn.world.rules[number]
    if rule.uses:
        turn.state.used += (number,)
    run(turn, rule, about, thing=rule.on[0].thing)


def settle(turn: Turn) -> None:
    """Lets every moment so far set off what waits for it, and those moments theirs."""
    world, moments = turn.world, turn.moments
    for count, moment in enumerate(moments):
        if count < MAX_MOMENTS:
            _creatures_answer(turn, moment)
            for number, _ in world.triggers.get((moment.verb, moment.subject), ()):
                if not is_spent(turn.game, number) and _is_ready(turn, world.rules[number], moment):
                    run_rule(turn, number, moment)
        if moment.verb == DEATH and not turn.state.foes[moment.subject].passed:
            progress.award(turn, world.monsters[moment.subject].xp)
    moments.clear()


def _creatures_answer(turn: Turn, moment: Moment) -> None:
    """A creature's traits and statuses answer the moments that are its own."""
    world, who = turn.world, moment.subject
    if who not in world.monsters and who != turn.hero.id:
        return
    creature = turn.creature(who)
    if moment.verb == WOUNDS and statuses.forbidding(world, creature, "wounds"):
        return
    traits = world.monsters[who].traits if who in world.monsters else ()
    own = [("", rule) for name in traits for rule in world.traits[name].rules]
    own += [(name, rule) for name in creature.statuses for rule in world.statuses[name].rules]
    for status, rule in own:
        if rule.on[0].verb == moment.verb and _is_ready(turn, rule, moment) and _has_a_use(creature, rule):
            run(turn, rule, moment._replace(status=status))
    if creature is turn.hero and turn.balance.tactics and (moment.verb != TURN or turn.monsters_here()):
        about = Moment(moment.verb, moment.other or who)
        for rule in callings.knacks(world, turn.hero):
            if rule.on[0].verb == moment.verb and creature.hp > 0 and _is_ready(turn, rule, about):
                run(turn, rule, about)


def _has_a_use(creature: Hero | Foe, rule: Interaction) -> bool:
    """Counts one against a monster's rule that has only so many."""
    if not rule.uses or isinstance(creature, Hero):
        return True
    mark = rule.text or rule.on[0].verb
    if creature.made.count(mark) >= rule.uses:
        return False
    creature.made += (mark,)
    return True


def _is_ready(turn: Turn, rule: Interaction, moment: Moment) -> bool:
    return turn.state.status == "playing" and hold(turn.game, turn.hero, rule.when, moment.subject)


def run(turn: Turn, rule: Interaction, about: Moment, *, thing: str = "", saving: bool = False) -> None:
    """A `saving` roll is the hero's escape from what the rule does."""
    hero, text, changes = turn.hero, rule.text, rule.do
    roll = turn.roll(odds.rule_need(turn.world, hero, rule)) if rule.roll else None
    if roll and roll.success == saving:
        text, changes = rule.fail_text or (text if saving else ""), rule.fail
    if roll and not saving:
        turn.events.append(Tried(hero.id, roll))
    if text and rule.phrased:
        foes = turn.state.foes
        foe = (
            about.subject
            if about.subject in foes
            else max(turn.monsters_here(), key=lambda key: foes[key].hp, default="")
        )
        turn.events.append(Voiced(text, hero.id, foe, thing, deed=about.verb in ("", effects.INVOKE)))
    elif text:
        turn.events.append(Talked(hero.id, rule.speaker, text) if rule.speaker else Told(text))
    if roll and saving:
        turn.events.append(Dodged(hero.id, roll))
    effects.apply(turn, changes, about)
