"""Finds the JSON in a model's answer, past fences, chatter and reasoning."""

import json
import re

from .failure import Failure

MAX_CHARACTERS = 40_000

_END_OF_THOUGHT = re.compile(r"</(?:think|thinking|thought|reasoning)>", re.I)
_START_OF_THOUGHT = re.compile(r"<(?:think|thinking|thought|reasoning)>", re.I)
_OPENING = re.compile(r"""\{\s*["}]|\[\s*[{\]]""")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|,\s*(?=[}\]])|[{}\[\],]', re.S)
_decode = json.JSONDecoder(strict=False).raw_decode


def document_in(answer: str, *, salvage: bool = False) -> object:
    """With `salvage`, JSON that was cut short gives the members that are whole. Raises `Failure`."""
    text = _END_OF_THOUGHT.split(answer)[-1]
    text = _START_OF_THOUGHT.split(text)[0][:MAX_CHARACTERS]
    if opening := _OPENING.search(text):
        text = _TOKEN.sub(_without_trailing_comma, text[opening.start() :])
        for candidate in (text, _closed(text)) if salvage else (text,):
            try:
                return _decode(candidate)[0]
            except (ValueError, RecursionError):
                continue
    raise Failure("garbled", "the answer was not the JSON that was asked for")


def _without_trailing_comma(token: re.Match[str]) -> str:
    trailing = token[0][0] == "," and token.string[token.end() : token.end() + 1] in ("}", "]")
    return "" if trailing else token[0]


def _closed(text: str) -> str:
    """The text up to its last comma, with the brackets that were open there closed."""
    closers, cut, closers_at_cut = "", 0, ""
    for token in _TOKEN.finditer(text):
        if token[0] in ("{", "["):
            closers = ("}" if token[0] == "{" else "]") + closers
        elif token[0] in ("}", "]"):
            closers = closers[1:]
        elif token[0] == ",":
            cut, closers_at_cut = token.start(), closers
    return text[:cut] + closers_at_cut


def key_of(name: str) -> str:
    """A key as the schema spells it: "Red Key" and "redKey" are `red_key`."""
    return "_".join(re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def members(value: object) -> dict[str, object]:
    return {key_of(name): member for name, member in value.items()} if isinstance(value, dict) else {}
