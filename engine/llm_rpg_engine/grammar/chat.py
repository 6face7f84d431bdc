"""Talk that the player has marked as being for the table, and not for the game."""

import re

from ..english.words import printable

_WHOLE = re.compile(r"^/(?:me|em|emote)\b|^ooc\b|[(\[]ooc[)\]]+\W*$", re.IGNORECASE)
_MARKED = re.compile(
    r"""
      \(\( .*? (?: \)\) | $ )
    | [(\[] ooc [\s:,-]+ [^)\]]+ [)\]]
    | (?: [(\[] ooc \b | (?<!\S) (?: // | /ooc \b | ooc : ) ) .*
    """,
    re.IGNORECASE | re.VERBOSE,
)


def split_chat(line: str) -> tuple[str, str]:
    """What is left for the game, and the marked part as typed: "go east ((brb))" has both."""
    line = printable(line.strip().replace("\n", "; ")).strip()
    if _WHOLE.search(line):
        return "", line
    return _MARKED.sub(" ", line).strip(), " ".join(_MARKED.findall(line))
