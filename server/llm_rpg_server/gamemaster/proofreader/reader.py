"""Decides, word by word, what of a model's stream may be shown."""

import re

from ..scene import Scene
from . import manners
from .check import FactCheck
from .holding import could_claim
from .lexicon import LEXICON
from .tags import Signal, TagFilter
from .tokens import words_of

MAX_PASSAGE = 2000
"""Characters. The passage ends with the last sentence that fits."""
MAX_SENTENCE = 120
"""Words."""
MAX_WORD = 80
MAX_STREAM = 60_000
"""Characters read in all, reasoning included."""

_PIECES = re.compile(r"(\s+)|\S+")
_ENDED = re.compile(r"""[.!?…]["'”’)\]]*$|—["”]$""")
_BULLET = re.compile(r"[-+•=–—]+|\d{1,2}[.)]")


class Proofreader:
    """Feed it one passage's stream. Nothing that it returns depends on where the stream was cut."""

    def __init__(self, scene: Scene) -> None:
        self.stopped = False
        """Nothing more will be accepted, so the caller can stop reading."""
        self.fault: str | None = None
        """Why it stopped, or why there is no passage."""
        self._scene = scene
        self._tags = TagFilter()
        self._read = 0
        self._out: list[str] = []
        self._streamed = False
        self._begin_passage()

    def feed(self, chunk: str) -> str:
        """Returns the text that may now be shown."""
        chunk = chunk[: MAX_STREAM - self._read]
        self._read += len(chunk)
        for piece in self._tags.feed(chunk):
            if self.stopped:
                break
            if isinstance(piece, str):
                self._split(piece)
            elif piece is Signal.RESTART:
                self._begin_passage()
            else:
                self._end_stream(complete=True)
        if self._read >= MAX_STREAM:
            self._stop("the model wrote too much")
        return self._flush()

    def finish(self, complete: bool) -> tuple[str, str]:
        """Returns the last text to show, and the final passage: empty if the account should stand."""
        self._end_stream(complete and not self._tags.mid_tag)
        if self._musing and not self.fault:
            self.fault = "the model thought aloud instead of narrating"
        return self._flush(), self._passage.strip()

    def _begin_passage(self) -> None:
        self._check = FactCheck(self._scene)
        self._passage = self._word = self._gap = ""
        self._said: list[list[str]] = []
        self._musing = False
        self._begin_sentence()

    def _begin_sentence(self) -> None:
        self._sentence = ""
        self._words: list[str] = []
        self._shown = 0
        self._holding = False

    def _split(self, text: str) -> None:
        for piece in _PIECES.finditer(text):
            if piece[1]:
                self._end_word()
                self._gap += piece[1]
            else:
                self._word += piece[0]
                if len(self._word) > MAX_WORD and not self._musing:
                    self._stop("the model wrote something other than words")
            if self.stopped:
                return

    def _end_word(self) -> None:
        raw, self._word = self._word, ""
        word = manners.plain(raw)
        if self._musing or self.stopped or not raw:
            return
        new_line = "\n" in self._gap
        if self._sentence and not word[:1].islower() and (new_line or _ENDED.search(self._sentence)):
            self._end_sentence()
        if self._musing or self.stopped or not word or raw.startswith("```"):
            return
        if self._sentence or not ((new_line or not self._passage) and _BULLET.fullmatch(word)):
            self._add(word)

    def _add(self, word: str) -> None:
        gap = self._gap
        if gap != " ":
            gap = "\n" * min(gap.count("\n"), 2) or " " * min(len(gap), 2) or " "
        self._gap = ""
        self._sentence += (gap if self._sentence or self._streamed or self._passage else "") + word
        fresh = words_of(word)
        for each in fresh:
            self._holding = (
                self._holding
                or manners.is_suspect(each, first=not self._words)
                or could_claim(each, self._words, self._check.cast)
            )
            self._words.append(each)
        if word.endswith(":") and self._drop_label():
            return
        if len(self._words) > MAX_SENTENCE or manners.is_stuck(self._words):
            self._stop("the model looped")
        elif len(self._passage) + len(self._sentence) > MAX_PASSAGE:
            self._stop("the passage was too long")
        elif word[-1] == "." and word[-2:] != ".." and not self._is_abbreviation(word):
            self._end_sentence()
        elif word[0] in "[(" or not fresh:
            self._holding = True
        elif not self._holding and not self._may_repeat():
            self._show()

    def _may_repeat(self) -> bool:
        return bool(self._said) and any(said[: len(self._words)] == self._words for said in self._said)

    def _is_abbreviation(self, word: str) -> bool:
        return word[:-1].lower() in manners.ABBREVIATIONS

    def _drop_label(self) -> bool:
        label = " ".join(self._words)
        if label in manners.TURNS:
            self._not_story(musing=True)
        elif label not in manners.LABELS and not manners.is_chatter(self._words, leads_up=True):
            return False
        self._begin_sentence()
        return True

    def _end_sentence(self, last: bool = False, complete: bool = False) -> None:
        sentence, words = self._sentence.strip(), self._words
        whole = _ENDED.search(sentence) or (complete and self._reads_whole())
        aside = sentence[0] + sentence[-1] in ("[]", "()")
        told = self._check.narration(sentence)
        if whole and self._is_quoted(sentence):
            self._check.follow(told)
            self._accept()
        elif manners.is_foreign(words, self._check.cast.described):
            self._reject("the passage was not in English")
        elif manners.is_musing(told):
            self._not_story(musing=True)
        elif aside or manners.is_chatter([word for word in told if word[0].isalnum()], leads_up=False):
            self._not_story(musing=False)
        elif words and self._said.count(words) >= (1 if len(words) > 2 else 3):
            self._stop("the model looped")
        elif whole or sentence.endswith((":", ",")):
            if falsehood := self._check.falsehood(told):
                self._reject(falsehood)
            elif whole or not last:
                self._accept()
        self._begin_sentence()

    def _is_quoted(self, sentence: str) -> bool:
        """Whether the engine's account has this very sentence, more often than the passage has so far."""
        account = self._scene.account
        if sentence not in account:
            return False
        found = re.findall(rf"""(?:^|(?<=[.!?"”]\s)|(?<=\n)){re.escape(sentence)}(?!\S)""", account)
        return len(found) > self._said.count(self._words)

    def _accept(self) -> None:
        self._show()
        self._passage += self._sentence.replace("[", "").replace("]", "")
        self._said.append(self._words)

    def _reads_whole(self) -> bool:
        """A model that stops by itself may leave out the last full stop."""
        return self._sentence[-1].isalnum() and self._words[-1] not in LEXICON.grammar

    def _not_story(self, musing: bool) -> None:
        if self._passage:
            self._stop("the model left the story")
        else:
            # Thinking aloud may yet be ended by a closing tag, and only then does the story start.
            self._musing = musing

    def _end_stream(self, complete: bool) -> None:
        unsent = len(self._out)
        self._end_word()
        if self._words and not self.stopped and not self._musing:
            self._end_sentence(last=True, complete=complete)
        if not self.stopped and self._passage and (drift := self._check.wrong_drift()):
            del self._out[unsent:]
            self._reject(drift)
        self.stopped = True

    def _show(self) -> None:
        self._out.append(self._sentence[self._shown :].replace("[", "").replace("]", ""))
        self._shown = len(self._sentence)
        self._streamed = True

    def _flush(self) -> str:
        text = "".join(self._out)
        self._out.clear()
        return text

    def _stop(self, why: str) -> None:
        if not self.stopped:
            self.stopped, self.fault = True, why

    def _reject(self, why: str) -> None:
        self._passage = ""
        self._stop(why)
