"""Takes tags, and the reasoning between them, out of a stream however it is cut."""

import re
from collections.abc import Iterator
from enum import Enum, auto

HIDING = frozenset(
    {"think", "thinking", "thought", "thoughts", "reasoning", "reason", "reflection", "analysis"}
    | {"scratchpad", "plan", "inner_monologue", "internal", "tool_call", "script", "style"}
)
ENDING = frozenset({"im_end", "eot_id", "endoftext", "end_of_text", "end_of_turn", "eos", "return"})
MAX_TAG = 300

_CLOSER = {"<": ">", "[": "]", "◁": "▷"}
_OPENER = re.compile("[<[◁]")
_NAME = re.compile(r"[|｜\s]*(/?)[|｜\s]*(?:\w+:)?(begin_of_|end_of_(?=thought))?(\w*)")


def _is_prose(tag: str, letter: str) -> bool:
    """Whether the next letter shows that a bracket did not open a tag."""
    return (tag == "<" and letter in " 0123456789") or (tag[0] == "[" and letter.isspace())


class Signal(Enum):
    RESTART = auto()
    """A closing tag had no opener, so everything before it was reasoning."""
    END = auto()
    """The model wrote its own end-of-turn mark."""


class TagFilter:
    def __init__(self) -> None:
        self._tag = ""
        self._hiding = ""
        """The name of the tag whose end is awaited."""
        self._hidden = ""
        """The last few letters that were hidden."""

    @property
    def mid_tag(self) -> bool:
        return bool(self._tag)

    def feed(self, chunk: str) -> Iterator[str | Signal]:
        at = 0
        while at < len(chunk):
            if self._tag:
                yield from self._extend(chunk[at])
                at += 1
                continue
            opener = _OPENER.search(chunk, at)
            text = chunk[at : opener.start() if opener else None]
            if self._hiding:
                self._hidden = (self._hidden + text)[-16:]
            else:
                yield text
            if not opener:
                return
            self._tag, at = opener.group(), opener.end()

    def _extend(self, letter: str) -> Iterator[str | Signal]:
        tag = self._tag
        if letter == _CLOSER[tag[0]]:
            self._tag = ""
            yield from self._obey(tag + letter)
        elif letter in _CLOSER or len(tag) > MAX_TAG or _is_prose(tag, letter):
            self._tag = ""
            if not self._hiding:
                yield tag
            yield from self.feed(letter)
        else:
            self._tag += letter

    def _obey(self, tag: str) -> Iterator[str | Signal]:
        match = _NAME.match(tag.lower(), 1)
        assert match, "every part of the pattern is optional"
        closing, name = bool(match[1]) or match[2] == "end_of_", match[3]
        if name == "channel":
            self._hiding, self._hidden = name, ""
        elif self._hiding == "channel":
            # The gpt-oss format names a channel, and only the one called "final" is for the reader.
            if name == "message" and self._hidden.strip() == "final":
                self._hiding = ""
        elif self._hiding:
            if closing and name in HIDING:
                self._hiding = ""
        elif name in HIDING and not tag.endswith("/>"):
            if closing:
                yield Signal.RESTART
            else:
                self._hiding = name
        elif name in ENDING or (closing and name == "s"):
            yield Signal.END
        elif name in ("br", "p", "div", "li"):
            yield "\n"
        elif tag[0] == "[" and name != "inst":
            yield tag
