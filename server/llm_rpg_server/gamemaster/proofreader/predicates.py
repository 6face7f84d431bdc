"""A verb with its subject, its objects and its meanings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from .lexicon import LEXICON, NO_TAGS, Tags, Verb
from .mentions import Mention
from .phrases import Unit

Mood = Literal["told", "denied", "unreal"]

_FIGURATIVE = frozenset({"figurative"})
# After a verb of these senses the word is no preposition, and the noun is an object: "scoop up the key".
_PARTICLES = {
    "up": ("take", "hold", "drink", "find", "open", "wear", "heal"),
    "down": ("drink",),
    "on": ("wear",),
    "out": ("hold", "take"),
    "off": ("kill", "wound", "remove"),
}


@dataclass(slots=True, eq=False)
class Predicate:
    verb: Verb
    subject: Mention | None
    mood: Mood
    senses: Tags = NO_TAGS
    fixed: Tags = NO_TAGS
    """The senses that come from a phrase of several words, such as "breathe its last"."""
    objects: list[Mention] = field(default_factory=list)
    links: list[tuple[str, Mention]] = field(default_factory=list)
    """Prepositions with their nouns."""
    extras: list[str] = field(default_factory=list)
    """Adverbs, particles and directions."""
    parent: "Predicate | None" = None
    """The verb before it in the same clause: "swings" for the "open" of "swings open"."""
    passive: bool = False
    opener: str = ""
    """The word that began its clause."""
    recalled: bool = False
    """It is about an earlier time."""

    negated: bool = False
    """Its clause has a "not" or a "never", whatever its mood."""
    continued: bool = False
    """Another verb follows in its clause: the "is" of "is still standing"."""
    followed_by: str = ""
    """The word that begins the next clause."""

    def nouns(self) -> list[Mention]:
        nouns = [self.subject, *self.objects] if self.subject else [*self.objects]
        return nouns + [noun for _, noun in self.links] if self.links else nouns

    def means(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)

    def says(self, *words: str) -> bool:
        return bool(self.extras) and not set(self.extras).isdisjoint(words)

    def linked(self, *prepositions: str) -> Sequence[Mention]:
        """A double preposition, such as "down into", answers to either of its words."""
        if not self.links:
            return ()
        return [
            mention
            for preposition, mention in self.links
            if preposition in prepositions or (" " in preposition and preposition.split()[-1] in prepositions)
        ]

    @property
    def is_action(self) -> bool:
        """It is neither an adjective nor a form of "be"."""
        return self.verb.form is not None and self.verb.lemma != "be"

    @property
    def comes_in(self) -> bool:
        """A bare "in" makes an entrance of most verbs: "rolls in", "clanks in"."""
        inward = self.is_action and self.says("in") and not self.linked("in")
        return inward and not self.means("snap", "yield", "collapse")

    @property
    def unknown(self) -> bool:
        return not self.senses and self.verb.lemma != "be"


def find_senses(predicate: Predicate, rest: Sequence[Unit]) -> None:
    """Looks the verb up with the words that follow it."""
    ahead = " ".join(f"{unit.text} {unit.mention.singular}" if unit.mention else unit.text for unit in rest)
    for pattern, senses in LEXICON.senses.get(predicate.verb.lemma, ()):
        if pattern:
            if pattern[0] not in ahead:
                continue
            end = _match(pattern, rest, 0)
            if "figurative" in senses:
                if end and not _owned_by_other(rest[end - 1], predicate):
                    predicate.senses = predicate.fixed = _FIGURATIVE
                    return
                continue
            if (
                end
                and not (
                    rest[end - 1].text == "on" and "wear" in senses and _is_underfoot(rest[end : end + 1])
                )
                and "preposition" in rest[end - 1].roles
                and end < len(rest)
                and (noun := rest[end].mention)
            ):
                predicate.objects.append(noun)
            if not end and not _match_after_object(pattern, rest):
                continue
            predicate.fixed |= senses
        predicate.senses |= senses
    if len(rest) > 1 and predicate.means(*_PARTICLES.get(rest[0].text, ())):
        noun = rest[1].mention
        if noun and noun not in predicate.objects and not noun.is_a("way", "ground", "room"):
            predicate.objects.append(noun)


def _is_underfoot(units: Sequence[Unit]) -> bool:
    return any(unit.mention and unit.mention.is_a("ground") for unit in units)


def _owned_by_other(unit: Unit, predicate: Predicate) -> bool:
    """To bite one's lip is a figure of speech, and to bite somebody else's is not."""
    owner = unit.mention.owner if unit.mention else None
    return bool(owner and predicate.verb.lemma in ("bite", "crack") and not owner.pronoun)


def _match_after_object(pattern: tuple[str, ...], rest: Sequence[Unit]) -> bool:
    if not rest or not rest[0].mention or not (end := _match(pattern, rest, 1)):
        return False
    # "Take it off the floor" is not "take it off".
    last = rest[end - 1]
    return not (
        "preposition" in last.roles and " " not in last.text and end < len(rest) and rest[end].mention
    )


def _match(pattern: tuple[str, ...], rest: Sequence[Unit], start: int) -> int:
    """Where the pattern ends in `rest`, or 0."""
    wanted = " ".join(pattern) + " "
    for at in range(start, len(rest)):
        unit = rest[at]
        text = unit.text if wanted.startswith(unit.text + " ") or not unit.mention else unit.mention.singular
        if wanted.startswith(text + " "):
            wanted = wanted[len(text) + 1 :]
        elif "preposition" in unit.roles and text.startswith(wanted):
            wanted = ""
        elif "adverb" not in unit.roles:
            return 0
        if not wanted:
            return at + 1
    return 0
