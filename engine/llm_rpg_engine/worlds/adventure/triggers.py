"""What a rule's `on` says."""

import re

from llm_rpg_engine.content.phrases import BadPhrase, splits
from llm_rpg_engine.english.words import fold
from llm_rpg_engine.grammar import sense_of
from llm_rpg_engine.model.interactions import DEATH, ENTER, TURN, Trigger

from .mistakes import quoted
from .names import LISTENERS, THINGS, Names

MAX_WORDS = 20
_LONGEST_VERB = 3
_PAIRS = {"use": ("on|with", THINGS), "give": ("to", LISTENERS)}


def read_trigger(text: str, names: Names) -> list[Trigger]:
    """One for each thing that it may mean. Raises `BadPhrase`."""
    verb, _, rest = text.partition(" ")
    verb = verb.casefold()
    if not rest:
        raise BadPhrase(
            f'A trigger is a verb and a thing, such as "pull lever", and {quoted(text)} is one word.'
        )
    if verb == "turn" and re.fullmatch(r"[+-]?[0-9]+", rest):
        return [Trigger(TURN, str(names.lookup("amount", rest)))]
    if verb == "death":
        return [Trigger(DEATH, str(names.lookup("monster", rest)))]
    if verb == "enter" and (names.knows(rest, ("room",)) or not names.knows(rest, THINGS)):
        return [Trigger(ENTER, str(names.lookup("room", rest)))]
    if verb in ("say", "answer"):
        return [Trigger("say", words=words_in(rest))]
    if verb == "ask":
        for whom, topic in splits(rest, "about"):
            return [Trigger("ask", key, words=words_in(topic)) for key in names.all(whom, LISTENERS)]
        raise BadPhrase("This is written as: ask WHOM about WORD|WORD.")
    if verb in _PAIRS and not names.knows(rest, THINGS):
        return _with_an_item(verb, rest, names)
    return _verb_and_thing(text, names)


def words_in(text: str) -> tuple[str, ...]:
    words = tuple(fold(word) for word in text.split("|"))
    if not all(words) or len(words) > MAX_WORDS:
        raise BadPhrase(f"{quoted(text)} must be 1 to {MAX_WORDS} words or phrases, with | between them.")
    return words


def _with_an_item(verb: str, rest: str, names: Names) -> list[Trigger]:
    link, kinds = _PAIRS[verb]
    pairs = list(splits(rest, link))
    if not pairs:
        names.all(rest, THINGS)
    item, other = next((pair for pair in pairs if names.knows(pair[0], ("item",))), pairs[0])
    return [Trigger(verb, str(names.lookup("item", item)), key) for key in names.all(other, kinds)]


def _verb_and_thing(text: str, names: Names) -> list[Trigger]:
    words = text.split()
    cuts = [
        (" ".join(words[:at]), " ".join(words[at:])) for at in range(1, min(len(words), _LONGEST_VERB + 1))
    ]
    found = next((cut for cut in cuts if names.knows(cut[1], THINGS)), None)
    if found:
        two = any(names.knows(word, THINGS) for word in found[0].split()[1:])
    else:
        two = any(names.knows(other, THINGS) for _, other in splits(text, "on|in|into|with|at"))
    if two:
        raise BadPhrase("A trigger with two things is written as: use ITEM on THING, or give ITEM to WHOM.")
    verb, thing = found or next((cut for cut in cuts[1:] if sense_of(cut[0]) != fold(cut[0])), cuts[0])
    if not fold(verb):
        raise BadPhrase(f"{quoted(verb)} cannot be typed as a verb.")
    sense = sense_of(verb)
    return [Trigger(sense, key, typed=fold(verb)) for key in names.all(thing, THINGS)]
