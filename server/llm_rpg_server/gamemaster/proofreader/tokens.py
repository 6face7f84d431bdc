"""Cuts a sentence into lower-case words and marks."""

import re
import unicodedata

_WORD = r"[^\W_]+(?:['-][^\W_]+)*"
_WORDS = re.compile(_WORD)
_TOKENS = re.compile(rf"""{_WORD}(?:(?<=s)'(?=\s))?|--|\.\.\.|[,;:.!?()"—–…]|(?<=\s)-(?=\s)""")
_SINGLE_QUOTES = re.compile(r"(?:^|(?<=\s))'(?=\w)|(?<=[,.!?])'")
_PLAIN = str.maketrans("’‘“”", "''\"\"")
_SHORT_VERBS = {"ll": "will", "d": "would", "re": "are", "ve": "have", "m": "am"}
_NEGATIVES = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall"}
_NEVER_OWNERS = frozenset({"it", "he", "she", "that", "there", "here", "what", "who"})


def fold(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN).lower()


def words_of(text: str) -> list[str]:
    return [text.lower()] if text.isascii() and text.isalpha() else _WORDS.findall(fold(text))


def tokens_of(text: str) -> list[str]:
    """Contractions are spelt out, and a possessive ending is a token of its own."""
    tokens: list[str] = []
    for token in _TOKENS.findall(_SINGLE_QUOTES.sub('"', fold(text))):
        stem, mark, ending = token.rpartition("'")
        if not mark and token != "cannot":
            tokens.append(token)
        elif token in _NEGATIVES or token.endswith("n't"):
            tokens += [_NEGATIVES.get(token, token[:-3]), "not"]
        elif mark and ending in ("s", ""):
            tokens += [stem, "is" if stem in _NEVER_OWNERS else "'s"]
        elif mark and ending in _SHORT_VERBS:
            tokens += [stem, _SHORT_VERBS[ending]]
        else:
            tokens.append(token)
    return [token for token in tokens if token]


def without_speech(tokens: list[str], speaking: bool) -> tuple[list[str], bool]:
    """Takes out what is in quotation marks, and says whether the quotation is still open."""
    kept = []
    for token in tokens:
        if token == '"':
            speaking = not speaking
            kept.append(";")
        elif not speaking:
            kept.append(token)
    return kept, speaking
