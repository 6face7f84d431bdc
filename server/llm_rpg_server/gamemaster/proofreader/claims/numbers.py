"""Numbers, in digits or words."""

from collections.abc import Iterator

from msgspec import Struct, structs

from ...scene import Scene
from ..cast import Cast
from ..lexicon import LEXICON, read_lists
from ..tokens import words_of

_WORDS = read_lists("grammar")["number"]
_VALUES = dict(zip(_WORDS, [*range(2, 21), *range(30, 101, 10), 1000, 12, 1], strict=True))
_FIELDS = {
    "damage": ("damage",),
    "xp": ("xp",),
    "experience": ("xp",),
    "level": ("level",),
    "point": ("damage", "healed", "hp", "max_hp", "xp"),
}
_HEALTH = ("damage", "healed", "hp", "max_hp")


def value_of(word: str) -> int | None:
    if word.isdecimal():
        return int(word)
    if "-" not in word:
        return _VALUES.get(word)
    parts = word.split("-")
    return sum(_VALUES[part] for part in parts) if all(part in _VALUES for part in parts) else None


def wrong_number(tokens: list[str], scene: Scene, cast: Cast) -> str | None:
    """The first number that the scene does not bear out. One in words counts if it measures something."""
    for at, token in enumerate(tokens):
        if (value := value_of(token)) is None:
            continue
        measure = _measure(tokens, at)
        if measure:
            allowed = set(_figures(scene, cast, _FIELDS.get(measure, _HEALTH)))
        elif token.isdecimal():
            allowed = {*_figures(scene, cast, None), *filter(None, map(value_of, words_of(scene.account)))}
            allowed.update(int(word) for word in cast.described if word.isdecimal())
        else:
            continue
        if value not in allowed:
            return token
    return None


def _measure(tokens: list[str], at: int) -> str:
    if at and tokens[at - 1] == "level":
        return "level"
    following = [LEXICON.singulars.get(word, word) for word in tokens[at + 1 : at + 4] if word != "more"]
    if following[:2] == ["point", "of"]:
        following = following[2:]
    words = following[0].split() if following and "measure" in LEXICON.nouns.get(following[0], ()) else [""]
    return "" if words[0] == "level" or (words[0] == "point" and tokens[at] == "one") else words[0]


def _figures(scene: Scene, cast: Cast, fields: tuple[str, ...] | None) -> Iterator[int]:
    """The values of those fields in the events, the heroes and the monsters at hand."""
    state = scene.after.state
    records: list[Struct] = [*scene.events, *state.heroes, *(state.foes[key] for key in cast.monsters)]
    records += [event.roll for event in scene.events if hasattr(event, "roll")]
    for record in records:
        for name, value in structs.asdict(record).items():
            if type(value) is int and (fields is None or name in fields):
                yield value
