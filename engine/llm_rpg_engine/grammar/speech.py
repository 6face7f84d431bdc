"""Finding the part of a line that is spoken. Speech is kept as typed, and is never read as a command."""

import re
from collections.abc import Iterator

from ..english.words import fold

SAYING = frozenset({"say", "says"})
ANSWERING = frozenset({"answer", "answers", "reply", "replies"})

_QUOTED = re.compile(r"""["“”„«「＂]([^"“”»」＂]*)(?:["“”»」＂]|$)|(?<!\w)['‘](\S.*?)['’](?!\w)""")
_AFTER_SPEECH = re.compile(r"(?: to [\w' -]+)?[ .!]*")
_WORD = re.compile(r"\w+")
_SENTENCE_MARK = re.compile(r"[.,;!?]")
_NARRATED = re.compile(r"^i (?!will|am|shall|want|need|have|can)")
_OPENING_MARKS = "\"“„«「'‘"
_ADDRESSING = frozenset({"i", "im", "ill", "you", "your", "youre", "me", "we", "us"})
_SPEAKING = frozenset(
    (
        "say says shout shouts yell yells scream screams cry cries whisper whispers mutter mutters call "
        "calls out exclaim declare announce reply answer growl snarl murmur roar bellow ask asks and then"
    ).split()
)
_LONGEST_NAME = 6
_LONGEST_WORD = 16


def quotations(line: str) -> Iterator[tuple[str, bool]]:
    """The line in pieces, each with whether it is speech. Quotes round a name are only emphasis."""
    start = 0
    for found in _QUOTED.finditer(line):
        before, inside = line[: found.start()], found[1] or found[2] or ""
        if _is_speech(before, inside):
            yield line[start : found.start()], False
            yield inside.strip(), True
            start = found.end()
    yield line[start:], False


def _is_speech(before: str, inside: str) -> bool:
    previous = fold(before[-_LONGEST_WORD:]).rpartition(" ")[2]
    if not previous or previous in _SPEAKING or before.rstrip().endswith((",", ":", ".", "!")):
        return True
    words = fold(inside).split()
    marked = _SENTENCE_MARK.search(inside.rstrip(".,")) is not None
    return marked or len(words) > _LONGEST_NAME or not _ADDRESSING.isdisjoint(words)


def after_verb(line: str, verbs: frozenset[str]) -> tuple[str, str] | None:
    """What comes before and after the first of these verbs in the line."""
    for word in _WORD.finditer(line):
        if fold(word[0]) in verbs:
            rest = line[word.end() :]
            return line[: word.start()], (rest[1:] if rest[:1] in ":," else rest).strip()
    return None


def unquoted(speech: str) -> str:
    """The account puts its own quotes round what is said."""
    found = _QUOTED.match(speech)
    if found and _AFTER_SPEECH.fullmatch(speech, found.end()):
        return (found[1] or found[2] or "").strip()
    return speech


def has_quotation(line: str) -> bool:
    return any(quoted for _, quoted in quotations(line))


def quoted_command(line: str) -> str | None:
    """The inside of a line that is all in quotes, if it looks copied from the help rather than spoken."""
    inside = line[1:-1]
    if line[:1] not in _OPENING_MARKS or not _QUOTED.fullmatch(line) or line[-1].isalnum():
        return None
    spoken = _SENTENCE_MARK.search(inside) or not _ADDRESSING.isdisjoint(
        _NARRATED.sub("", fold(inside)).split()
    )
    return None if spoken else inside
