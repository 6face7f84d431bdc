"""What is wrong with an adventure file, in words that are safe to print."""

from collections.abc import Iterable

from msgspec import Struct
from rapidfuzz import fuzz, process

MAX_MISTAKES = 100


class Mistake(Struct, frozen=True, order=True):
    line: int
    """0 when the whole file is at fault."""
    place: str
    """The entry and key, such as `room "Cell", east`."""
    cause: str

    @property
    def message(self) -> str:
        return printable(f"{self.place}: {self.cause}" if self.place else self.cause)

    def report(self, source: str) -> str:
        where = f"{source}:{self.line}" if self.line else source
        return f"{printable(where)}: {self.message}"


class AdventureError(ValueError):
    """The file cannot be played. The message has one line for each mistake."""

    def __init__(self, source: str, mistakes: Iterable[Mistake]) -> None:
        self.source = source
        self.mistakes = tuple(sorted(set(mistakes)))
        super().__init__("\n".join(mistake.report(source) for mistake in self.mistakes))


class Mistakes:
    """Gathers every mistake, so that an author need not meet them one run at a time."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._found: list[Mistake] = []

    def add(self, line: int, place: str, cause: str) -> None:
        self._found.append(Mistake(line, place, cause))
        if len(self._found) == MAX_MISTAKES:
            self._found.append(Mistake(0, "", f"Checking stopped after {MAX_MISTAKES} mistakes."))
            self.raise_any()

    def raise_any(self) -> None:
        if self._found:
            raise self.error()

    def error(self) -> AdventureError:
        return AdventureError(self._source, self._found)


def printable(text: str) -> str:
    """The text with anything that a terminal might obey spelled out as an escape."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'


def a_kind(kind: str) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that the author most likely meant, if any is close."""
    word, options = word[:80].casefold(), list(choices)
    for scorer, cutoff in ((fuzz.ratio, 66), (fuzz.token_set_ratio, 90)):
        if match := process.extractOne(
            word, options, scorer=scorer, processor=str.casefold, score_cutoff=cutoff
        ):
            return match[0]
    return None
