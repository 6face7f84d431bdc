"""Finds the story in what a narrator has written so far, past reasoning, markup, chatter and loops.

It goes by shape wherever it can, since a passage may be in any language. What it misses, the checker sees.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from ..provider.document import document_in, members
from ..provider.failure import Failure
from ..provider.reasoning import without_reasoning

MAX_PASSAGE = 2000
"""Characters. The passage ends with the last sentence that fits."""
MAX_ANSWER = 20_000
"""Characters read in all, reasoning included."""

Progress = Literal["writing", "cut", "complete"]

# A model that speaks for itself, or a server that sends its error as text.
_SHOP_TALK = re.compile(
    r"^\W*(?:sorry|error)\b|\b(?:I(?:['’]m| am) (?:sorry|unable|not able)|I (?:can ?not|can['’]t|won['’]t|"
    r"apologi[sz]e|need|should)|we (?:need|should)|let me|the (?:user|player|prompt)|as an AI|language model|"
    r"thinking process|content polic\w+|rate limit|server error|please (?:retry|try)|try again later|"
    r"what (?:do|will|would) you (?:do|like))\b",
    re.I,
)
# How shop talk and untagged reasoning begin. A story may too, so this only delays it.
_DOUBTFUL = re.compile(
    r"(?:ok|okay|alright|sure|hmm|so|first|here|let|we|i|as an|the (?:user|player|hero|task))\b"
    r"|[\"“][^\"”]*.?\s*\Z",
    re.I,
)
_PREAMBLE = re.compile(
    r"\A(?:(?:sure|certainly|of course|okay)[!.]\s+)?"
    r"(?:(?:sure|here)\b.{0,80}:\s*\n|(?!error)\w+(?: master)?:\s(?-i:(?![a-z])))?",
    re.I,
)
_MARKUP = re.compile(
    r"\x1b\[[\d;]*[A-Za-z]|```\w*|^ *#+ .*|^ *[-+•>] |<[^<>\s][^<>]{0,200}(?:>|\Z)"
    r"|\[[^][]{0,200}(?:[:=][^][]{0,200}\]|\Z)|\[(?:/?[A-Z_ ]+)\]",
    re.M,
)
# The end of the model's turn, data, a list, or somebody else's part.
_BEYOND = re.compile(r"<\|?(?:im_end|eot_id|endoftext|end_of_turn|return|/s)\|?>|\{")
_NEXT_PART = re.compile(r"^ *(?:\d+[.)] |-{3})|\n *\w+:\s(?![\"“«„])", re.M)
_SIGNS = str.maketrans("", "", "*_`#~<>[]}|\\\ufe0f")
_QUOTATION = re.compile(
    r'"[^"]*"|“[^”]*”|„[^“”]*[“”]|«[^»]*»|»[^«]*«|「[^」]*」|(?<!\w)[‘\']\w.*?[’\'](?!\w)|(["“„«「‘].*)', re.S
)
_STOP = r"[.!?…。！？।؟]"
_SENTENCE_END = re.compile(rf"(?:{_STOP}|\x01)['’)]*(?=\s+(\S))|[。！？](?=([^。！？]))")
_ENDED = re.compile(rf"(?:{_STOP}|\x01)['’)]*\Z")
_SPOKEN_END = re.compile(rf"(?:{_STOP}|—)\s?.\Z")
_STUTTER = re.compile(r"(.{2,40}?)\1{5}|[!-~]{60}")
_LAST_WORD = re.compile(r"[^\s\u0e00-\u0eff\u3000-\u9fff]{0,60}\Z")
"""Thai, Chinese and Japanese put no space after a word."""


class Draft(Struct, frozen=True):
    sentences: tuple[str, ...] = ()
    """The whole ones, each with the space before it."""
    tail: str = ""
    """The whole words of the next."""
    over: bool = False
    """Nothing that follows could be story."""

    @property
    def text(self) -> str:
        return "".join(self.sentences)


def draft_of(answer: str, progress: Progress) -> Draft:
    writing = progress == "writing" and len(answer) < MAX_ANSWER
    text, beyond = _prose(without_reasoning(answer[:MAX_ANSWER]), writing)
    if writing and not beyond and _DOUBTFUL.match(text):
        return Draft()
    sentences: list[str] = []
    for sentence, unspoken, last in _sentences(text[: MAX_PASSAGE + 1]):
        if not _is_story(sentence.strip(), unspoken.strip(), sentences):
            # Half a sentence may yet turn out well, and reasoning before any story may yet be closed.
            settled = bool(sentences) and (not last or len(text) > MAX_PASSAGE)
            return Draft(tuple(sentences), over=settled or not writing)
        if last and len(text) > MAX_PASSAGE:
            return Draft(tuple(sentences), over=True)
        if last and writing and not beyond:
            tail = _LAST_WORD.sub("", sentence).rstrip()
            waits = any(earlier.strip().startswith(tail.strip()) for earlier in sentences)
            # One word cannot yet be told from a label, or from the start of shop talk.
            early = not sentences and " " not in tail and len(tail.encode()) < 18
            return Draft(tuple(sentences), "" if waits or early else tail)
        unspoken = unspoken.rstrip()
        # A model that stops by itself may leave out the last full stop.
        if not last or _ENDED.search(unspoken) or (progress == "complete" and unspoken[-1:].isalnum()):
            sentences.append(sentence.rstrip())
    return Draft(tuple(sentences), over=not writing or (beyond and bool(sentences)))


def _prose(answer: str, writing: bool) -> tuple[str, bool]:
    """The text without its wrapping, and whether something else has begun after it."""
    if answer.strip("` \r\n").removeprefix("json").lstrip().startswith("{"):
        answer = "" if writing else _longest_member(answer)
    text, *beyond = _BEYOND.split(answer, maxsplit=1)
    text = _MARKUP.sub("", html.unescape(text)).translate(_SIGNS)
    if not (text.isascii() and text.isprintable()):
        # Persian and the Indian scripts spell with the two joiners.
        text = "".join(c for c in text if c in "\n\t\u200c\u200d" or not _is_noise(c))
    text = re.sub(r"\s{2,}|[^\S ]", lambda gap: "\n" * min(gap[0].count("\n"), 2) or " ", text).lstrip()
    text, *part = _NEXT_PART.split(_PREAMBLE.sub("", text).lstrip(), maxsplit=1)
    if not writing and (wrapped := re.fullmatch(r'["“]([^"“”]*)["”]?\s*', text)):
        text = wrapped[1]
    return text, bool(beyond or part)


def _is_noise(character: str) -> bool:
    """Emoji, and characters that steer a terminal or the direction of text."""
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co", "Cn", "So")


def _longest_member(answer: str) -> str:
    with suppress(Failure):
        texts = [
            text for text in members(document_in(answer, salvage=True)).values() if isinstance(text, str)
        ]
        return max(texts, key=len, default="")
    return ""


def _sentences(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each sentence, the same with its speech blanked out, and whether it is the last."""
    unspoken, start = _QUOTATION.sub(_blanked, text), 0
    for end in _SENTENCE_END.finditer(unspoken):
        # A sentence can run on after speech or a pause.
        if not ((end[1] or "").islower() and unspoken.endswith(("\x01", "…", ".."), 0, end.end())):
            yield text[start : end.end()], unspoken[start : end.end()], False
            start = end.end()
    if text[start:].strip():
        yield text[start:], unspoken[start:], True


def _blanked(quotation: re.Match[str]) -> str:
    """No sentence ends inside a quotation. A closed one that could end a sentence is marked so."""
    ends = not quotation[1] and _SPOKEN_END.search(quotation[0])
    return "\0" * (len(quotation[0]) - 1) + ("\x01" if ends else "\0")


def _is_story(sentence: str, unspoken: str, earlier: list[str]) -> bool:
    repeats = sum(sentence == each.strip() for each in earlier)
    return repeats < (1 if len(sentence) > 12 else 3) and not _is_junk(sentence, unspoken)


@lru_cache(maxsize=4096)
def _is_junk(sentence: str, unspoken: str) -> bool:
    """Cached, since every batch of a stream brings its earlier sentences again."""
    return bool(sentence.startswith("(") or _STUTTER.search(sentence) or _SHOP_TALK.search(unspoken))
