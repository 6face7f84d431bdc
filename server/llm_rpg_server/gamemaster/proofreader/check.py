"""Checks a passage against its scene, one sentence at a time."""

from collections.abc import Iterator
from functools import cached_property

from ..scene import Scene
from .cast import Cast
from .claims import claims_of, sayings
from .claims.numbers import wrong_number
from .claims.presence import named
from .clauses import predicates_of
from .drift import wrong_drift
from .facts import Claim, Facts
from .lexicon import LEXICON
from .mentions import Mention
from .outline import Outline
from .phrases import Phraser, join_phrases
from .predicates import Predicate
from .referents import Referents
from .tokens import tokens_of, without_speech

_SAME_WORDS = 3
_EVASIONS = ("miss", "only hit", "caught", "scathed")
_CONTACT = ("wound", "strike", "reach", "land", "latch", "deal", "reel", "suffer")
_OUTCOMES = frozenset(
    {"hit", "hurt", "touch", *_EVASIONS, "trip", "blind", "disarm", "intimidate", "tricked"}
)


class FactCheck:
    """It remembers the passage so far, for pronouns and for quotations that span sentences."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.cast = Cast(scene)
        states = (scene.before.state, scene.after.state)
        wielders = {hero.weapon: hero.id for state in states for hero in state.heroes if hero.weapon}
        self._refs = Referents(self.cast, wielders)
        self._recent: list[Mention] = []
        self._labels: set[str] = set()
        self._claimed: list[Claim] = []
        self._quotes = False
        self._speaking = False
        self._begun = False

    @cached_property
    def _facts(self) -> Facts:
        """Worked out at the first claim, since atmosphere makes none."""
        return Facts(self._scene, self.cast)

    def narration(self, sentence: str) -> list[str]:
        """The sentence's tokens, less what is said in quotation marks: a speaker may boast or lie."""
        tokens = tokens_of(self.cast.mark_heroes(sentence))
        if not self._begun and tokens[:1] == ['"'] and '"' not in tokens[1:-1]:
            # Some models put the whole passage in quotation marks.
            return [token for token in tokens if token != '"']
        self._begun = True
        tokens, self._speaking = without_speech(tokens, self._speaking and tokens.count('"') < 2)
        return tokens

    def follow(self, tokens: list[str]) -> None:
        """Reads a sentence that is known to be true, since later pronouns may point into it."""
        self._quotes = True
        self.falsehood(tokens)

    def falsehood(self, tokens: list[str]) -> str | None:
        """What is wrong with the next sentence, if anything."""
        self._begun = True
        if "?" in tokens[-2:]:
            return None
        words = join_phrases(tokens, self.cast)
        if number := wrong_number(words, self._scene, self.cast):
            return f"a false number: {number}"
        claims = list(self._claims(words))
        self._claimed += [claim for _, claim in claims]
        for word, claim in claims:
            if not self._facts.allow(claim) and not self._retells_description(word, tokens):
                return f"a false claim ({'not ' * claim.denied}{claim.deed}): {word}"
        return None

    def wrong_drift(self) -> str | None:
        """What is wrong with the finished passage as a whole, if anything."""
        if self._quotes:
            return None
        return wrong_drift(self._scene, frozenset(self._labels), self._claimed)

    def _retells_description(self, word: str, tokens: list[str]) -> bool:
        """The account may describe a monster's habits ("every bite heals it"), which are not deeds."""
        said = _gist(tokens)
        for key in self.cast.present & self.cast.things.keys():
            description = self.cast.things[key].description
            if description in self._scene.account:
                shared = said & _gist(tokens_of(description))
                if len(shared) >= _SAME_WORDS and shared & _gist([word]):
                    return True
        return False

    def _claims(self, words: list[str]) -> Iterator[tuple[str, Claim]]:
        start = len(self._recent)
        predicates = predicates_of(Phraser(words, self.cast, self._recent).units())
        found = [(p, claim) for p in predicates for claim in claims_of(p, self._refs)]
        roles = {role for word in words for role in LEXICON.grammar.get(word, ())} if found else set()
        for predicate, claim in found:
            if not (claim.deed in _OUTCOMES and _is_only_tried(predicate, claim, found, predicates, roles)):
                yield predicate.verb.lemma, claim
        homes = {noun: p for p in reversed(predicates) for noun in p.nouns()}
        for noun in self._recent[start:]:
            for claim in named(noun, homes.get(noun) or homes.get(noun.part or noun), self._refs):
                yield noun.head, claim
        outline = Outline(words, self._recent[start:], self._refs)
        self._labels |= outline.labels
        yield from sayings.told(outline, self.cast)


def _gist(tokens: list[str]) -> set[str]:
    """The words that carry meaning, without their endings."""
    words = (word for word in tokens if word[0].isalpha() and word not in LEXICON.grammar)
    return {LEXICON.verbs[w].lemma if w in LEXICON.verbs else LEXICON.singulars.get(w, w) for w in words}


def _is_only_tried(
    predicate: Predicate,
    claim: Claim,
    found: list[tuple[Predicate, Claim]],
    sentence: list[Predicate],
    roles: set[str],
) -> bool:
    """Only the last claim counts in "you duck, but the club catches you" or "you stab the rat, but miss"."""
    evasion = claim.deed in _EVASIONS
    if "belated" in roles and evasion and not predicate.means("miss", "astray"):
        return True
    presumed = claim.deed in ("touch", "hit") and not predicate.means(*_CONTACT)
    if presumed and predicate.followed_by in ("but", "yet"):
        return True
    if "futile" in roles and not evasion:
        return True
    # "The blow rings on its armor, and leaves no mark."
    if not evasion and any(
        p.subject is predicate.subject and p.mood == "denied" and other.deed == "only hit"
        for p, other in found
    ):
        return True
    if predicate.subject is None or (
        predicate.subject.kind not in ("hero", "monster") and not predicate.subject.pronoun
    ):
        return False
    later = sentence[sentence.index(predicate) + 1 :]
    turn = next((at for at, p in enumerate(later) if p.opener in ("but", "yet", "only to")), None)
    if turn is None:
        return False
    opposite = ("hit", "hurt") if evasion else (*_EVASIONS, "tricked")
    return any(
        p in later[turn:] and other.deed in opposite and _same_blow(claim, other) for p, other in found
    )


def _same_blow(one: Claim, other: Claim) -> bool:
    if one.targets and other.targets:
        return bool(one.targets & other.targets)
    return not (
        (one.targets and other.doers and one.targets & other.doers)
        or (other.targets and one.doers and other.targets & one.doers)
    )
