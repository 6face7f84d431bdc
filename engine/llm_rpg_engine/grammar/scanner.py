"""Cuts a line into tokens: marks and quotations found, names kept whole, typos and verb forms noted."""

import re
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from ..english.words import flatten, singulars, stem
from .known import KnownNames
from .speech import quotations
from .spelling import corrections, lookalikes
from .tokens import COMMA, END, NAME_AS_KEYWORD_COST, OWN_VERB, QUOTE, SEPARATORS, STOP, TYPO_COST, Token
from .vocabulary import (
    BEARINGS,
    DETERMINERS,
    HEDGES,
    HIM,
    LEADING_VERBS,
    NEGATIONS,
    NOT_ADVERBS,
    OPINIONS,
    SPELLINGS,
    STRUCTURAL,
    SYNONYMS,
    english,
)
from .wordings import KEYWORDS, OPENERS, PAST, PRESENT, present_forms

_MOST_TYPOS = 8
"""A line with more unknown words than this is not English, and mending it would only take time."""
_FOREIGN = Token("?", {}, structural=True)

_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\.{2,}", " "),
        (r"\b(counter|anti)[ -](?=clockwise)", r"\1"),
        (rf"^({'|'.join(sorted(LEADING_VERBS))}):", r"\1 "),
        (r"(?<=\s)(?:<3+|[:;=]-?[dpos3]|o_?o|uwu)(?!\S)", " "),
        (r"\bw/", " with "),
        (r"(?<=\w)/(?=\w)", " or "),
        (r"(?:^|\s)\d[.)](?=\s+\w)", STOP),
        (r"\((\w+)\)", r" \1 "),
        (r"\+|\b(?:as well as|along with|together with|followed by)\b(?! (?:i|me)\b)", " and "),
        (r"[-=]+>|[;!?。\n]", STOP),
        (r"\s-+\s|--|[:()–—、]", COMMA),
        (r"\bx(\d+)\b|\b(\d+)x\b", r"\1\2 times"),
        (r"(?<=\w) before (?=\w+ing\b)", " then "),
        (r"\b(\w+ly)(?:,| and| but| yet) (?=\w+ly\b)", r"\1 "),
    )
]
_PIECE = re.compile(r"\w+|[,.]")
_WE_ARE = re.compile(r"\bwe['’]re\b", re.IGNORECASE)
_COMMON = LEADING_VERBS.union(BEARINGS, NEGATIONS, ("the", "and", "then", "with", "wait", "help", "flee"))
_ADJECTIVES = OPINIONS - OPENERS
_JOINED = (*sorted(LEADING_VERBS), "the", "and", "up", "at", "to")
"""Words after which a space goes missing."""
_SUBJECTS = frozenset({"i", "we", "you", "he", "she", "they"})
_MODAL_NOUNS = frozenset({"will", "can"})
_SPELLABLE = frozenset(word for word in KEYWORDS if len(word) > 1)


def scan(line: str, known: KnownNames, *, loosely: bool = False) -> list[Token]:
    """`loosely` also lets past tenses and real words stand for keywords. That is only for suggestions."""
    tokens: list[Token] = []
    typos = 0
    for text, quoted in quotations(_WE_ARE.sub("we are", line)):
        if quoted:
            tokens.append(Token(QUOTE, {QUOTE: 0}, structural=True, verb=True, speech=text))
            continue
        for word, following in pairwise([*_words(text, known), ""]):
            previous = tokens[-1].text if tokens else ""
            if word in known.friends and word in STRUCTURAL and not _beside_a_subject(previous, following):
                # The mark keeps a friend called Will or May from being the grammar's word, and folds away.
                tokens.append(Token(f"{word}_", {}, names=True, nounlike=True, friend=True))
                continue
            if _is_modal_as_a_name(word, previous, following, known):
                tokens.append(Token(f"{word}_", {}, names=True, nounlike=True))
                continue
            between_adjectives = word == COMMA and previous in _ADJECTIVES and following not in OPENERS
            if between_adjectives or _is_adverb(word, previous, known):
                continue
            unknown = word.isalpha() and word not in KEYWORDS and stem(word) not in known.words
            typos += unknown and (loosely or word not in english())
            if typos > _MOST_TYPOS and not loosely:
                return [_FOREIGN, END, END]
            tokens.append(_in_context(_token(word, typos <= _MOST_TYPOS, loosely), known))
    return [*_with_own_verbs(tokens, known.verbs), END, END]


def _beside_a_subject(previous: str, following: str) -> bool:
    return previous in _SUBJECTS or following in _SUBJECTS


def _is_modal_as_a_name(word: str, previous: str, following: str, known: KnownNames) -> bool:
    """ "Read the will" and "take can", where there is such a thing."""
    if word not in _MODAL_NOUNS or word not in known.words or not previous or previous in SEPARATORS:
        return False
    return not _beside_a_subject(previous, following)


def _with_own_verbs(tokens: list[Token], verbs: frozenset[str]) -> list[Token]:
    """Marks each word that begins one of the adventure's own verbs, with the longest that it begins."""
    words = [token.text for token in tokens]
    for verb in sorted(verbs, key=len):
        first, *rest = verb.split()
        forms = {first, *present_forms(first)}
        for index, word in enumerate(words):
            if word in forms and words[index + 1 : index + 1 + len(rest)] == rest:
                keywords = {**tokens[index].keywords, OWN_VERB: 0}
                tokens[index] = replace(tokens[index], keywords=keywords, verb=True, own_verb=verb)
    return tokens


def _words(text: str, known: KnownNames) -> list[str]:
    text = known.bind_names(flatten(text).replace("_", " "))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return [
        word
        for piece in _PIECE.findall(text)
        for word in ([piece] if piece in known.words else _respelt(piece))
    ]


@lru_cache(maxsize=2048)
def _respelt(word: str) -> tuple[str, ...]:
    """Slang spelt out, a held key let go, and a missing space put back."""
    if word in SPELLINGS:
        return tuple(SPELLINGS[word].split())
    if word in KEYWORDS or word in english() or word in PRESENT or not word.isalpha():
        return (word,)
    for kept in (r"\1\1", r"\1"):
        if (short := re.sub(r"(.)\1{2,}", kept, word)) != word and (short in KEYWORDS or short in english()):
            return (short,)
    for first in _JOINED:
        rest = word.removeprefix(first)
        if rest != word and len(rest) > 2 and (rest in _COMMON or rest in SYNONYMS or rest in DETERMINERS):
            return (first, rest)
    return (word,)


def _is_adverb(word: str, previous: str, known: KnownNames) -> bool:
    if (
        not word.endswith(("ly", "clockwise", "crosswise", "lengthwise", "sideways"))
        or word in NOT_ADVERBS
        or word in HEDGES
        or word in OPENERS
    ):
        return False
    if stem(word) in known.words or word in known.verbs or previous in DETERMINERS - {"that", "this", "her"}:
        return False
    # An unknown short word in -ly is likelier a person than a misspelt adverb.
    return word in english() or len(word) > len("kelly")


@lru_cache(maxsize=4096)
def _token(word: str, mend: bool, loosely: bool) -> Token:
    keywords = {word: 0}
    if verb := PRESENT.get(word) or (loosely and PAST.get(word)):
        keywords[verb] = TYPO_COST
    listed = word in KEYWORDS or word in PRESENT
    if mend and word not in KEYWORDS:
        keywords = keywords | _mended(word, loosely and not listed) | keywords
    return Token(
        word,
        keywords,
        structural=word in STRUCTURAL or word in SEPARATORS,
        verb=not OPENERS.isdisjoint(keywords) and word not in DETERMINERS,
        nounlike=stem(word) in SYNONYMS or not (listed or word in english()),
    )


def _mended(word: str, loosely: bool) -> dict[str, int]:
    near = (lookalikes if loosely else corrections)(word, _SPELLABLE)
    near.sort(key=lambda other: other not in _COMMON)
    if near and near[0] in NEGATIONS:
        # A mistyped "not" must never be read as some harmless word.
        return {}
    return {other: TYPO_COST + min(rank, 2) for rank, other in enumerate(near[:6])}


def _in_context(token: Token, known: KnownNames) -> Token:
    word = token.text
    if word == known.speaker:
        return replace(token, keywords={"i": 0}, names=True, nounlike=True)
    if word in HIM and known.foes:
        return replace(token, foe=True)
    if word == "it":
        return replace(token, key=bool(known.keys))
    if token.structural or word in DETERMINERS:
        return token
    meanings = {stem(word), *SYNONYMS.get(stem(word), ())}
    token = replace(
        token, foe=not meanings.isdisjoint(known.foes), armor=not meanings.isdisjoint(known.armor)
    )
    token = replace(token, key=":key" in meanings or not meanings.isdisjoint(known.keys))
    named = word in known.words or not known.words.isdisjoint(singulars(word))
    if named or (token.nounlike and word not in KEYWORDS and corrections(word, known.words)):
        keywords = {keyword: cost + NAME_AS_KEYWORD_COST for keyword, cost in token.keywords.items()}
        return replace(token, keywords=keywords, names=True, nounlike=True, friend=word in known.friends)
    return token
