"""Conditions and effects as content and adventure files write them: a keyword, and then names."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, get_args

from ..model.conditions import Condition
from ..model.effects import Effect, Hurt, OnCreature, Whom

Lookup = Callable[[str, str], str | int]
"""Gives the value for a slot, such as `item`, from the words in it, or raises `BadPhrase`."""

CONDITIONS: tuple[Any, ...] = tuple(kind for kind in get_args(Condition) if kind.form)
EFFECTS: tuple[Any, ...] = get_args(Effect)

_SLOT = re.compile(r"\{(\w+)\}")
_WHOM = re.compile(rf"(.*?)(?: by (\w+))?(?: on ({'|'.join(get_args(Whom))}))?")


class BadPhrase(ValueError):
    """Its message is for the author."""


class UnknownForm(BadPhrase): ...


def condition(text: str, lookup: Lookup, kinds: Sequence[Any] = CONDITIONS) -> Condition:
    negated = text[:4].casefold() == "not "
    found: Condition = _read(text[4:] if negated else text, lookup, kinds, negated=negated)
    return found


def effect(text: str, lookup: Lookup, kinds: Sequence[Any] = EFFECTS) -> Effect:
    found: Effect = _read(text, lookup, kinds)
    return found


def aimed_effect(text: str, lookup: Lookup) -> Effect:
    """An effect of the built-in content, which may be on someone other than the hero."""
    aimed = _WHOM.fullmatch(text)
    if aimed and (aimed[2] or aimed[3]):
        more = {"whom": aimed[3] or "hero"} | ({"element": aimed[2]} if aimed[2] else {})
        kinds = [kind for kind in EFFECTS if issubclass(kind, Hurt if aimed[2] else OnCreature)]
        found: Effect = _read(aimed[1], lookup, kinds, **more)
        return found
    return effect(text, lookup)


def usage(kind: Any) -> str:
    """ "move THING to ROOM"."""
    return _SLOT.sub(lambda slot: {"lock": "DOOR", "calling": "ID"}.get(slot[1], slot[1].upper()), kind.form)


def splits(text: str, link: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text at a linking word, since a name may hold that word too."""
    for found in re.finditer(f" (?:{link}) ", text, re.IGNORECASE):
        yield text[: found.start()], text[found.end() :]


def _read(text: str, lookup: Lookup, kinds: Sequence[Any], **more: object) -> Any:
    problem: BadPhrase = UnknownForm(text)
    for kind in kinds:
        keyword, *parts = [part.strip() for part in _SLOT.split(kind.form)]
        slots, rest = parts[::2], text[len(keyword) :].strip()
        if not f"{text.casefold()} ".startswith(f"{keyword} "):
            continue
        problem = BadPhrase(f"This is written as: {usage(kind)}.")
        if bool(slots) != bool(rest):
            continue
        for names in splits(rest, parts[1]) if len(slots) > 1 else [(rest,)]:
            try:
                return kind(
                    **{slot: lookup(slot, name) for slot, name in zip(slots, names, strict=False)}, **more
                )
            except BadPhrase as error:
                problem = error
    raise problem
