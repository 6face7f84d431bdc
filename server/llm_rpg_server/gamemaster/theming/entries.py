"""One name, description or sentence from a model's theme: tidied if it can be used, and None if not."""

import re

from llm_rpg_engine.content.themes import FIGURES
from llm_rpg_engine.english.words import fold, printable, stems
from llm_rpg_engine.grammar.vocabulary import DETERMINERS, PRONOUNS, STRUCTURAL
from llm_rpg_engine.model.theme import Words

from ..provider.document import members

MAX_NAME = 32
MAX_NAME_WORDS = 4
MAX_PROSE = 300

# The grammar gives these a meaning, so a name that held one could not be typed in a sentence.
RESERVED = (STRUCTURAL | DETERMINERS | PRONOUNS | {"all", "everything", "both", "me", "myself"}) - {"the"}

_SEPARATOR = re.compile(r"\s*[:|—–]\s*|\s+-\s+")
_NAME = re.compile(r"[^\W_]+(?:(?:[ '-]|' )[^\W_]+)*")
_ARTICLE = re.compile(r"^(?:the|an?) ", re.I)
_MARKUP = re.compile(r"[<>{}\[\]\\]|://")
_EMPHASIS = str.maketrans("’_", "' ", "*`#")


def entry(value: object) -> Words | None:
    """From "name: description", or an object with those members. The description may come out empty."""
    fields = members(value)
    text = fields.get("entry", fields.get("name")) if fields else value
    if not isinstance(text, str):
        return None
    head, *rest = _SEPARATOR.split(text[:1000], maxsplit=1)
    name = typeable(head)
    if name is None:
        return None
    description = sentence(fields.get("description", rest[0] if rest else None))
    if description is None and len(name.split()) >= MAX_NAME_WORDS:
        return None  # A description without its name: "wears heavy plate armor".
    figure = fields.get("figure")
    figures = [word for word in (str(figure).lower(), *reversed(stems(name))) if word in FIGURES]
    return Words(name=name, description=description or "", figure=figures[0] if figures else "")


def typeable(text: str) -> str | None:
    name = _ARTICLE.sub("", _tidy(text).strip("\"'“”.! ").replace(", ", " "))
    words = fold(name).split()
    fits = 2 < len(name) <= MAX_NAME and 0 < len(words) <= MAX_NAME_WORDS and _NAME.fullmatch(name)
    if not fits or not all(word.isascii() for word in words) or words[0].isdigit():
        return None
    return name if RESERVED.isdisjoint(words) and words[-1] not in ("the", "of", "name") else None


def prose(value: object, limit: int = MAX_PROSE) -> str | None:
    if not isinstance(value, str) or len(value) > limit or _MARKUP.search(value):
        return None
    text = _tidy(value)
    return text[0].upper() + text[1:] if any(c.isalpha() for c in text) else None


def sentence(value: object) -> str | None:
    text = prose(value)
    return f"{text}." if text and text[-1].isalnum() else text


def _tidy(text: str) -> str:
    return " ".join(printable(text).translate(_EMPHASIS).split())
