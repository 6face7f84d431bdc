"""Commands to offer a player whose line came to nothing. They come from the view, so they betray nothing."""

from itertools import islice

from ..english.words import fold
from ..model.state import Game
from ..view import view
from .nouns import content_words, named
from .scope import things_in_sight

MOST = 3
_WORDS_TRIED = 6


def suggestions_for(game: Game, hero_id: str, line: str) -> tuple[str, ...]:
    """What can be done with the things that the line mentions, or else whatever makes sense now."""
    commands = [action.command for action in view(game, hero_id).actions]
    things, words = things_in_sight(game, hero_id), content_words(line)[-_WORDS_TRIED:]
    mentioned = dict.fromkeys(ref.label for word in words for ref in named(word, things, lambda _: True))
    about = list(
        islice((command for label in mentioned for command in commands if label in command), MOST - 1)
    )
    about += [f"examine {label}" for label in mentioned]
    alike = [command for command in commands if not set(words).isdisjoint(fold(command).split())]
    return tuple(dict.fromkeys(about or alike or [*commands[: MOST - 1], "help"]))[:MOST]


def offers_of(game: Game, hero_id: str, verb: str) -> tuple[str, ...]:
    """The commands with this verb that make sense now."""
    commands = (action.command for action in view(game, hero_id).actions)
    return tuple(command for command in commands if command.startswith(f"{verb} "))[:MOST]
