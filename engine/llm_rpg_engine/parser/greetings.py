"""A greeting with a name before or after it: "hi guard", "goblin, hello"."""

import re

from ..english.words import fold
from ..grammar.vocabulary import GREETINGS
from ..model.lines import Order, Reading
from ..model.state import Game
from .nouns import named
from .scope import scope

_HELLO = rf"(?:{'|'.join(sorted(GREETINGS))})(?: there)?"
_GREETING = re.compile(rf"{_HELLO} (.+)|(.+?) {_HELLO}")


def greeting(game: Game, hero_id: str, line: str) -> Reading | None:
    """A friend hears it as it was typed, and anyone else is talked to."""
    found = _GREETING.fullmatch(fold(line))
    if found is None:
        return None
    name = found[1] or found[2]
    hearers = named(name, scope(game, hero_id), lambda each: each.is_creature)
    if not hearers or not hearers[0].is_creature or hearers[0].place == "self":
        return None
    return Reading((Order("say", line) if hearers[0].place == "friend" else Order("talk", name),))
