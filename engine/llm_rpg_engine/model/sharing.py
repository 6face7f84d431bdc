"""Keeps what games have in common in memory once: their words, and their classes, statuses and numbers.

Values are matched by their whole content, and none is ever changed, so sharing them cannot be seen.
"""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, TypeVar, cast

from msgspec import Struct, msgpack
from msgspec.structs import astuple, force_setattr

from .balance import Balance
from .conditions import Foes
from .effects import Heal, Hurt, Inflict
from .interactions import Ability, Calling, Prop, Status, Trait, Trap
from .rulings import Temper

T = TypeVar("T")

_SIMPLE = frozenset({Foes, Heal, Hurt, Inflict})
_COMMON = _SIMPLE | {Ability, Balance, Calling, Prop, Status, Temper, Trait, Trap}
"""These seldom name anything in a world, so many worlds have the same ones. The simple ones can be hashed."""


def shared(value: T) -> T:
    """An equal value, made of the parts that others have. A Struct has its fields exchanged in place."""
    return cast(T, _shared(value))


def _shared(value: Any) -> Any:
    kind: type = type(value)
    if kind is str:
        return _first_of(value)
    if kind is tuple:
        if value and all(type(part) in _SIMPLE for part in value):
            return _first_of(value)
        parts = tuple(map(_shared, value))
        return _first_of(parts) if all(type(part) is str for part in parts) else parts
    if kind is list:
        return list(map(_shared, value))
    if kind is dict:
        if all(type(each) is int for each in value.values()):
            return _numbers(tuple(value.items()))
        return {_first_of(key): _shared(each) for key, each in value.items()}
    if kind in _COMMON:
        return _decoded(msgpack.encode(value), kind)
    if isinstance(value, Struct):
        for name, field in zip(value.__struct_fields__, astuple(value), strict=True):
            if field or type(field) is dict:
                force_setattr(value, name, _shared(field))
    return value


@lru_cache(maxsize=16384)
def _first_of(value: Hashable) -> object:
    """Unlike `sys.intern` in some versions of Python, this forgets."""
    return value


@lru_cache(maxsize=1024)
def _numbers(pairs: tuple[tuple[Hashable, int], ...]) -> dict[Hashable, int]:
    return dict(pairs)


@lru_cache(maxsize=1024)
def _decoded(data: bytes, kind: type[Struct]) -> Struct:
    return msgpack.decode(data, type=kind)
