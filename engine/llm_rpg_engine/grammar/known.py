"""The names that the speaker knows, as far as the grammar needs them."""

import re
from functools import lru_cache

from msgspec import Struct


class KnownNames(Struct, frozen=True, gc=False):
    words: frozenset[str] = frozenset()
    """The words of every name in sight."""
    bound: tuple[str, ...] = ()
    """Names that the grammar would cut in two, such as "ball and chain", longest first."""
    speaker: str | None = None
    friends: frozenset[str] = frozenset()
    armor: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()
    foes: frozenset[str] = frozenset()
    """The words and kinds of the armor, the keys and the living monsters in sight."""
    verbs: frozenset[str] = frozenset()
    """The adventure's own verbs, which the grammar has no wording for. See `senses.own_verbs`."""

    def bind_names(self, text: str) -> str:
        """Makes one word of each such name in flattened text."""
        for name in self.bound:
            if all(word in text for word in name.split()):
                text = _spellings(name).sub(one_word(name), text)
        return text


@lru_cache(maxsize=256)
def _spellings(name: str) -> re.Pattern[str]:
    return re.compile(r"\b" + r"\W{1,3}".join(map(re.escape, name.split())) + r"\b")


def one_word(name: str) -> str:
    return name.replace(" ", "_")
