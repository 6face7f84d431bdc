"""Groups a sentence's tokens into noun phrases, verbs and the small words between them."""

from dataclasses import dataclass
from functools import lru_cache

from .cast import Cast
from .inflection import Form
from .lexicon import LEXICON, NO_TAGS, Tags, Verb
from .mentions import BEINGS, Mention, identify

_ADJECTIVE_ENDINGS = (
    "y",
    "ed",
    "ing",
    "ful",
    "ous",
    "less",
    "ish",
    "ic",
    "al",
    "ive",
    "ble",
    "en",
    "ant",
    "ent",
)
_OWNERS = {"your": "you", "its": "it", "his": "he", "her": "she", "their": "they", "my": "we", "our": "we"}
_OPENS_NOUN = frozenset({"article", "possessive", "number"})
_BEFORE_VERB = frozenset({"copula", "auxiliary", "hedge", "negation", "relative"})
_MARK = frozenset({"mark"})
_ADVERB = frozenset({"adverb"})
_REMEMBERED = 12


@dataclass(slots=True)
class Unit:
    text: str
    roles: Tags = NO_TAGS
    mention: Mention | None = None
    verb: Verb | None = None


def join_phrases(tokens: list[str], cast: Cast) -> list[str]:
    """Makes one token of each name or fixed phrase: "goblin guard", "out of"."""
    joined, at = [], 0
    while at < len(tokens):
        size = 1
        pair = tuple(tokens[at : at + 2])
        if pair not in cast.phrases and pair not in LEXICON.phrases:
            joined.append(tokens[at])
            at += 1
            continue
        for phrase in (*cast.phrases.get(pair, ()), *LEXICON.phrases.get(pair, ())):
            if len(phrase) > size and tuple(tokens[at : at + len(phrase)]) == phrase:
                size = len(phrase)
        joined.append(" ".join(tokens[at : at + size]))
        at += size
    return joined


class Phraser:
    """Reads one sentence. `recent` holds the passage's mentions so far, and is added to."""

    def __init__(self, tokens: list[str], cast: Cast, recent: list[Mention]) -> None:
        self._tokens = [*tokens, ".", "."]
        for at, token in enumerate(tokens):
            if token == "'s" and _is_state(*self._tokens[at + 1 : at + 3]):
                self._tokens[at] = "is"
        self._cast = cast
        self._recent = recent
        self._at = 0
        self._units: list[Unit] = []

    def units(self) -> list[Unit]:
        while self._at < len(self._tokens) - 2:
            self._units.append(self._next_unit())
        return self._units

    def _next_unit(self) -> Unit:
        token, following = self._tokens[self._at : self._at + 2]
        roles = _roles(token)
        if "pronoun" in roles or (
            token == "her" and (_roles(following) or following in ("dead", "senseless", "flat"))
        ):
            self._at += 1
            return Unit(token, mention=self._pronoun(token))
        if self._opens_noun(token, following, roles):
            start = self._at
            mention = self._noun_phrase()
            if self._at > start:
                return Unit(mention.head, mention=mention)
        self._at += 1
        if token == "down" and self._is_drinking():
            return Unit(token, verb=LEXICON.verbs[token])
        if "auxiliary" in roles and "article" in _roles(following):
            return Unit(token, verb=LEXICON.verbs.get(token) or Verb("have", "present"))
        if roles:
            return Unit(token, roles)
        if token not in LEXICON.verbs and token.endswith("ly"):
            return Unit(token, _ADVERB)
        return Unit(token, verb=LEXICON.verbs.get(token) or Verb(token, _guess_form(token)))

    def _opens_noun(self, token: str, following: str, roles: Tags) -> bool:
        last = next((unit for unit in reversed(self._units) if not unit.roles & _ADVERB), None)
        if token == "that":
            return not (last and last.mention) and self._is_noun(following) and following not in LEXICON.verbs
        if roles:
            return bool(roles & _OPENS_NOUN) or (token in LEXICON.modifiers and self._is_noun(following))
        if token.isdigit() or following == "'s":
            return True
        verb, noun = LEXICON.verbs.get(token), self._is_noun(token)
        governs = bool(_roles(following) & {"article", "possessive", "pronoun"})
        if not verb and (noun or token.endswith("ly")):
            follows_subject = last is not None and last.mention is not None and not self._has_verb()
            joins = last is not None and "joining" in last.roles
            return noun and not follows_subject and not (joins and governs and following != "you")
        if last is None:
            if verb and verb.form == "ing":
                return False
            return not governs and (noun or not verb or self._is_noun(following))
        if last.mention or last.roles & _BEFORE_VERB:
            return not verb and self._is_noun(following) and last.text != "you" and not token.endswith("s")
        if last.text == "to":
            return not (governs or (verb and verb.form == "base" and token not in ("ground", "floor")))
        if (
            last.verb
            and token.endswith("ing")
            and _roles(following) & {"particle", "preposition"}
            and not noun
        ):
            return False
        if last.text in ("of", "with", "from", "for") and verb and verb.form == "base" and not governs:
            return True
        if last.verb or last.roles & {"preposition", "likeness"}:
            describes = self._is_noun(following) and (
                token in LEXICON.modifiers or (verb is not None and verb.form != "base")
            )
            return describes or (not verb and not governs) or (noun and not governs)
        # At the start of a later clause, a verb borrows its subject from the clause before.
        if verb:
            follower = LEXICON.verbs.get(following)
            return bool(noun and follower and follower.form and not self._is_noun(following))
        return not (
            governs
            or following in ("yourself", "itself")
            or (_roles(following) & {"preposition", "particle", "direction"} and following != "of")
        )

    def _is_drinking(self) -> bool:
        """Whether the "down" just read is a verb: "you down the potion", "and down it"."""
        if not self._units or self._units[-1].text not in ("you", "and", "then", ",") or self._has_verb():
            return False
        ahead = self._tokens[self._at : self._at + 3]
        named = any(LEXICON.nouns.get(word.split()[-1], NO_TAGS) & {"potion", "drink"} for word in ahead)
        return named or (ahead[0] == "it" and ahead[1] not in LEXICON.verbs)

    def _has_verb(self) -> bool:
        """Whether the clause so far has a verb or a preposition, so that it is past its subject."""
        for unit in reversed(self._units):
            if unit.verb or unit.roles & {"copula", "preposition", "likeness"}:
                return True
            if unit.roles & {"mark", "joining", "contrast", "subordinate", "relative"}:
                break
        return False

    def _is_noun(self, token: str) -> bool:
        return token in LEXICON.nouns or token in self._cast.named or token[:-1] in self._cast.named

    def _pronoun(self, word: str) -> Mention:
        mention = Mention(word, pronoun=True, earlier=self._recent[: -_REMEMBERED - 1 : -1])
        if word.startswith("you"):
            mention.kind, mention.ids = "hero", self._cast.heroes
        self._recent.append(mention)
        return mention

    def _noun_phrase(self) -> Mention:
        article, owner = "", None
        while (roles := _roles(self._tokens[self._at])) & {"article", "possessive"} or (
            self._tokens[self._at] == "that" and not article
        ):
            token = self._tokens[self._at]
            if "possessive" in roles:
                owner = self._pronoun(_OWNERS[token])
            else:
                article = token
            self._at += 1
        while True:
            words = self._noun_words()
            mention = Mention(words[-1] if words else article, tuple(words[:-1]), article, owner)
            identify(mention, self._cast)
            self._recent.append(mention)
            if self._tokens[self._at] != "'s":
                return mention
            self._at += 1
            article, owner = "", mention

    def _noun_words(self) -> list[str]:
        words: list[str] = []
        while True:
            token, following = self._tokens[self._at : self._at + 2]
            if token in (",", "and") and words and self._more_adjectives(words[-1], following):
                self._at += 1
            elif self._continues(words[-1] if words else "", token, following):
                words.append(token)
                self._at += 1
            else:
                return words

    def _more_adjectives(self, last: str, following: str) -> bool:
        verb = LEXICON.verbs.get(following)
        if not self._describes(last) or (verb and verb.form in ("base", "present")):
            return False
        beyond = self._tokens[self._at + 2]
        return self._describes(following) and (
            beyond == "," or (not _roles(beyond) and self._is_noun(beyond))
        )

    def _describes(self, word: str) -> bool:
        if word in LEXICON.modifiers or word.isdigit() or "number" in _roles(word):
            return True
        if self._is_noun(word):
            return False
        verb = LEXICON.verbs.get(word)
        return word.endswith(_ADJECTIVE_ENDINGS) or "-" in word or bool(verb and verb.form != "present")

    def _is_verb_here(self, last: str, token: str, following: str) -> bool:
        """Whether a word that is listed as a noun is what the noun before it does: "the door groans"."""
        if token not in LEXICON.singulars:
            return False
        follower = LEXICON.verbs.get(following)
        agrees = following == "are" or (follower and follower.form == "base" and following != "open")
        return not (agrees or "trace" in LEXICON.nouns.get(token, ()))

    def _continues(self, last: str, token: str, following: str) -> bool:
        roles, verb, noun = _roles(token), LEXICON.verbs.get(token), self._is_noun(token)
        if token == "'s" or roles & _MARK:
            return False
        if (
            last
            and verb
            and verb.form == "present"
            and _roles(following) & {"pronoun", "article", "possessive"}
        ):
            return False
        if not last or (self._describes(last) and not self._is_noun(last)):
            if roles & {"direction", "adverb", "distant", "earlier", "particle"} and not noun:
                return not last or self._is_noun(following)
            return not roles or (noun and "pronoun" not in roles) or bool(roles & {"number", "idiom"})
        if roles or self._cast.meaning(last)[0] == "hero":
            return False
        if not verb:
            if self._is_noun(last) and last not in LEXICON.modifiers:
                return noun and not self._is_verb_here(last, token, following)
            return noun or not token.endswith(("s", "ed", "ing", "ly")) or self._is_noun(following)
        acts = last in LEXICON.singulars or last in ("teeth", "feet") or self._cast.meaning(last)[0] in BEINGS
        acts = acts or ("creature" in LEXICON.nouns.get(last, ()) and "preposition" in _roles(following))
        return noun and verb.form == "base" and not acts and not _roles(following) & _OPENS_NOUN


@lru_cache(maxsize=8192)
def _roles(token: str) -> Tags:
    return LEXICON.grammar.get(token) or (NO_TAGS if token[0].isalnum() or token == "'s" else _MARK)


def _is_state(word: str, following: str) -> bool:
    """Tells "the goblin's dead" from "the goblin's dead eyes"."""
    verb = LEXICON.verbs.get(word)
    return (
        verb is not None and verb.form is None and bool(_roles(following)) and following not in (",", "and")
    )


def _guess_form(word: str) -> Form:
    if word.endswith("ing"):
        return "ing"
    return "past" if word.endswith("ed") else "present" if word.endswith("s") else "base"
