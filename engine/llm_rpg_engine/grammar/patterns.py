"""The notation in which the vocabulary describes sentences, and its matcher.

    take|get       one of these words; pick_up is two words
    [ ... ]        optional
    ( ... | ... )  alternatives, with spaces round the bar
    <walk>         a phrase from phrases.toml
    X  Y           the target and the other noun phrase; Z is a noun phrase that does not matter
    S              a noun phrase that does not matter, and names nothing here
    B  F           things that are left out; a friend who is given something
    M  R  W  L     a target that is plainly a monster, a friend, something to wear, or stairs
    D  N  Q  T     a direction, a number, quoted speech, a help topic
    K  E           a tool that could be a key; a part of any room, such as the wall
    U  V           what a talk is about; one of the adventure's own verbs
    A  G  C        an adjective; an -ing word that is no command; a few words of colour
    P              colour that names nothing, as a last resort
    _  ...         anything, to the end of the clause or of the sentence
    ~              nothing, but any other reading of these words is preferred

A match has a cost, so that the most literal reading wins: "take cover" is not taking a thing called "cover".
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from .slots import SLOTS, Slot
from .tokens import Token, Tokens

_PIECE = re.compile(r"[\[\]()]|[^\s\[\]()]+")
_ANY = ""
"""Among a pattern's possible first words, this stands for any word or none."""


class Match(NamedTuple):
    end: int
    cost: int = 0
    spans: tuple[tuple[str, int, int], ...] = ()
    """Each filled slot's letter, start and end."""


class Pattern(Protocol):
    first: frozenset[str]

    def extend(self, tokens: Tokens, match: Match) -> list[Match]:
        """Every way in which this pattern can carry the match further. The tokens end with a sentinel."""


class Words:
    def __init__(self, words: frozenset[str]) -> None:
        self.first = words

    def extend(self, tokens: Tokens, match: Match) -> list[Match]:
        for keyword, cost in tokens[match.end].keywords.items():
            if keyword in self.first:
                return [Match(match.end + 1, match.cost + cost, match.spans)]
        return []


class Blank:
    def __init__(self, letter: str, slot: Slot) -> None:
        self.first = slot.first or frozenset({_ANY})
        self._letter, self._slot = letter, slot

    def extend(self, tokens: Tokens, match: Match) -> list[Match]:
        letter, start = self._letter, match.end
        ends = tokens.blanks.get((letter, start))
        if ends is None:
            ends = tokens.blanks[letter, start] = list(self._slot.ends(tokens, start))
        tokens.spend(len(ends))
        return [Match(end, match.cost + cost, (*match.spans, (letter, start, end))) for end, cost in ends]


class Series:
    def __init__(self, parts: Sequence[tuple[Pattern, bool]]) -> None:
        """Each part comes with whether it is optional."""
        self._parts = parts
        self.first: frozenset[str] = frozenset()
        for part, optional in parts:
            self.first |= part.first
            if not optional:
                return
        self.first |= {_ANY}

    def extend(self, tokens: Tokens, match: Match) -> list[Match]:
        matches = [match]
        for part, optional in self._parts:
            tokens.spend(len(matches))
            longer = []
            for shorter in matches:
                if _ANY in part.first or not part.first.isdisjoint(tokens[shorter.end].keywords):
                    longer += part.extend(tokens, shorter)
            matches = matches + longer if optional else longer
            if not matches:
                break
        return matches


class Choice:
    def __init__(self, options: Sequence[Pattern]) -> None:
        self.first = frozenset(word for option in options for word in option.first)
        self._options = options
        self._by_word: dict[str, list[int]] = {}
        for index, option in enumerate(options):
            for word in option.first:
                self._by_word.setdefault(word, []).append(index)

    def candidates(self, token: Token) -> list[int]:
        """Which options can begin with this token, in order."""
        return sorted({index for word in (*token.keywords, _ANY) for index in self._by_word.get(word, ())})

    def extend(self, tokens: Tokens, match: Match) -> list[Match]:
        indices = self.candidates(tokens[match.end])
        return [more for index in indices for more in self._options[index].extend(tokens, match)]


class Notation:
    """Compiles patterns that share a table of phrases, and notes every word that they use."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self.words: set[str] = set()
        self._phrases = phrases
        self._compiled: dict[str, Pattern] = {}

    def compile(self, source: str) -> Pattern:
        if source not in self._compiled:
            self._compiled[source] = self._group(iter(_PIECE.findall(source)), closer=None)
        return self._compiled[source]

    def _group(self, pieces: Iterator[str], closer: str | None) -> Pattern:
        options: list[list[tuple[Pattern, bool]]] = [[]]
        while (piece := next(pieces, None)) != closer:
            if piece is None or piece in (")", "]"):
                raise ValueError(f"A pattern has {piece or 'its end'} where {closer or 'its end'} belongs.")
            if piece == "|":
                options.append([])
            elif piece in ("(", "["):
                options[-1].append((self._group(pieces, ")" if piece == "(" else "]"), piece == "["))
            else:
                options[-1].append((self._alternatives(piece.split("|")), False))
        return _choice([_series(parts) for parts in options])

    def _alternatives(self, names: list[str]) -> Pattern:
        options: list[Pattern] = []
        words = set()
        for name in names:
            if name in SLOTS:
                options.append(Blank(name, SLOTS[name]))
            elif name.startswith("<"):
                options.append(self.compile(self._phrases[name.strip("<>")]))
            elif "_" in name:
                options.append(self.compile(name.replace("_", " ")))
            elif name:
                words.add(name)
            else:
                raise ValueError(f"A pattern has a stray bar beside {'|'.join(names)}.")
        self.words |= words
        return _choice([Words(frozenset(words)), *options] if words else options)


def _series(parts: list[tuple[Pattern, bool]]) -> Pattern:
    return parts[0][0] if len(parts) == 1 and not parts[0][1] else Series(parts)


def _choice(options: list[Pattern]) -> Pattern:
    return options[0] if len(options) == 1 else Choice(options)
