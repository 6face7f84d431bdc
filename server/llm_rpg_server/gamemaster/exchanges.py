"""What was said lately, so that a model can follow a conversation."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from .provider.quoting import quoted


class Exchange(Struct, frozen=True):
    speaker: str
    line: str
    answer: str
    """The passage, or else the engine's account."""


def conversation(exchanges: Sequence[Exchange]) -> Iterator[str]:
    for each in exchanges:
        typed, told = quoted(each.line, 200), quoted(each.answer, 450)
        yield f"Earlier, {quoted(each.speaker)} typed {typed}, and was told {told}"
