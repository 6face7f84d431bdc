"""Speaking: aloud, or to someone."""

from ..english.names import listing
from ..english.words import printable
from ..model.commands import Say, Talk
from ..model.lines import Order
from ..parser.canonical import spell
from ..parser.nouns import bare
from ..parser.scope import Referent
from ..rules import options
from ..rules.wording import wording
from .resolve import choose
from .run import Run, Stop, remark


def say(run: Run, order: Order) -> Stop | None:
    speech = printable(order.target).strip()
    run.attempt = spell("say", speech.lower())
    return run.do(Say(speech, chat=order.manner == "chat"))


def talk(run: Run, order: Order) -> Stop | None:
    listeners = [each for each in run.in_sight if each.is_peaceable] or run.placed("monster")
    found = choose(run, order, listeners.__contains__, none="There is nobody here to question.")
    if isinstance(found, Stop):
        return found
    run.intend("talk", found)
    if found.place == "friend":
        return Stop(f'To speak to {found.thing.name}, type "say" and your words.')
    if found.place not in ("feature", "monster", "bystander"):
        return remark(found.thing, "You get no answer from {}.")
    command = Talk(found.thing.id, bare(order.other))
    run.attempt = wording(run.game, command)
    stop = run.do(command)
    topics = _topics(run, found)
    asks = tuple(wording(run.game, each) for each in topics)
    listed = f"You could ask about {listing((each.topic for each in topics), 'or')}." if topics else ""
    if stop:
        threat = (spell("intimidate", found.label),) if found.place == "monster" else ()
        return Stop(f"{stop.text} {listed}".strip(), asks or threat)
    if listed and not command.topic:
        run.write(listed)
    run.suggestions = tuple(each for each in asks if each != run.attempt)
    return None


def _topics(run: Run, listener: Referent) -> list[Talk]:
    commands = (option.command for option in options(run.game, run.hero))
    return [
        each
        for each in commands
        if isinstance(each, Talk) and each.topic and each.listener == listener.thing.id
    ]
