"""Speaking: aloud, or to someone."""

from msgspec.structs import replace

from ..english.names import listing
from ..english.words import printable
from ..model.commands import Parley, Say, Talk
from ..model.lines import Order
from ..model.rulings import APPEALS
from ..parser.canonical import spell
from ..parser.nouns import bare, content_words, named
from ..parser.scope import Referent
from ..rules import options
from ..rules.interactions import answer
from ..rules.wording import wording
from .resolve import anything, choose, is_carried, is_foe
from .run import Run, Stop, remark


def say(run: Run, order: Order) -> Stop | None:
    speech = printable(order.target).strip()
    run.attempt = spell("say", speech.lower())
    if order.manner == "chat":
        return run.chat(speech)
    before, stop = run.game, run.do(Say(speech))
    if not (stop or run.game is not before or run.hero.hp <= 0):
        _overhear(run, speech)
    return stop


def _overhear(run: Run, speech: str) -> None:
    """Whoever is here answers words that name them or touch one of their topics, and all of a lone hero's."""
    present = [each for each in run.in_sight if each.is_peaceable or each.place == "monster"]
    addressed = [each for word in content_words(speech) for each in named(word, present, anything)]
    for question in (Talk(each.thing.id, speech) for each in addressed[:1] or present):
        rule = answer(run.game, run.hero, question)
        if isinstance(rule, int) and not run.game.world.rules[rule].takes_turn:
            run.do(question)
            run.understood.pop()
            return
    for listener in (addressed or (present if len(run.game.state.heroes) == 1 else []))[:1]:
        run.listener = listener.thing.id


def talk(run: Run, order: Order) -> Stop | None:
    listeners = [each for each in run.in_sight if each.is_peaceable] or run.placed("monster")
    found = choose(run, order, listeners.__contains__, none="There is nobody here to question.")
    if isinstance(found, Stop):
        return found
    run.intend("talk", found)
    if found.place == "friend":
        return Stop(f'To speak to {found.thing.name}, type "say" and your words.')
    mute = found.place not in ("feature", "monster", "bystander")
    if mute and answer(run.game, run.hero, Talk(found.thing.id)) is None:
        return remark(found.thing, "You get no answer from {}.")
    command, run.listener = Talk(found.thing.id, order.other), found.thing.id
    # A topic's own name may open with a word such as "her".
    if command not in _topics(run, found):
        command = Talk(found.thing.id, bare(order.other))
    if ":prisoner" in found.kinds and answer(run.game, run.hero, command) is None:
        command = Talk(found.thing.id)
    run.attempt = wording(run.game, command)
    stop = run.do(command)
    topics = _topics(run, found)
    asks = tuple(wording(run.game, each) for each in topics)
    listed = f"You could ask about {listing((each.topic for each in topics), 'or')}." if topics else ""
    if stop:
        threat = appeals_to(run, found)
        threat = threat or ((spell("intimidate", found.label),) if found.place == "monster" else ())
        return Stop(f"{stop.text} {listed}".strip(), asks or threat)
    if listed and not command.topic:
        run.write(listed)
    run.suggestions = tuple(each for each in asks if each != run.attempt)
    return None


def appeals_to(run: Run, foe: Referent) -> tuple[str, ...]:
    """The appeals that it would hear, likeliest first."""
    offered = sorted(options(run.game, run.hero), key=lambda option: option.need)
    commands = (option.command for option in offered)
    return tuple(
        wording(run.game, it) for it in commands if isinstance(it, Parley) and it.monster == foe.thing.id
    )


def _topics(run: Run, listener: Referent) -> list[Talk]:
    commands = (option.command for option in options(run.game, run.hero))
    return [
        each
        for each in commands
        if isinstance(each, Talk) and each.topic and each.listener == listener.thing.id
    ]


def appeal(run: Run, order: Order) -> Stop | None:
    found = choose(run, order, is_foe) if order.target or any(map(is_foe, run.in_sight)) else None
    if isinstance(found, Stop):
        return found
    if found is None or not is_foe(found):
        return talk(run, Order("talk", order.target))
    run.intend(order.verb, found)
    offer, run.listener = "", found.thing.id
    if order.verb == "bribe":
        none = "You are carrying nothing to offer."
        gift = choose(
            run, replace(order, target=found.label), is_carried, blank="other", none=none, assume=False
        )
        if isinstance(gift, Stop):
            return gift
        run.intend(order.verb, found, gift)
        offer = gift.thing.id
    return run.do(Parley(found.thing.id, next(each for each in APPEALS if each == order.verb), offer))
