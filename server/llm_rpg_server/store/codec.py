"""The save format: a CRC-32 of the rest, one byte of format version, and MessagePack."""

from collections.abc import Callable
from typing import Generic, TypeVar
from zlib import crc32

import msgspec

from llm_rpg_engine.saves import FORMAT as SAVE_FORMAT

from ..faults import Fault

T = TypeVar("T")

_encode = msgspec.msgpack.Encoder().encode
_VERSION = bytes([SAVE_FORMAT])


def pack(value: object) -> bytes:
    body = _VERSION + _encode(value)
    return crc32(body).to_bytes(4) + body


def is_format_1(blob: object) -> bool:
    return isinstance(blob, bytes) and blob[4:5] == b"\1"


class Unpacker(Generic[T]):
    def __init__(self, kind: type[T], what: str) -> None:
        self._decode: Callable[[bytes], T] = msgspec.msgpack.Decoder(kind).decode
        self._what = what

    def __call__(self, blob: object) -> T:
        if not isinstance(blob, bytes) or len(blob) < 6 or crc32(blob[4:]).to_bytes(4) != blob[:4]:
            raise self._damaged("its checksum is wrong")
        if blob[4] > SAVE_FORMAT:
            raise Fault(
                "newer_save",
                f"This game was saved in format {blob[4]}, and this server reads only up to {SAVE_FORMAT}. "
                "It was left untouched; the host should upgrade llm-rpg.",
            )
        try:
            return self._decode(blob[5:])
        except msgspec.DecodeError as error:
            raise self._damaged(str(error)) from error

    def _damaged(self, cause: str) -> Fault:
        return damaged(f"{self._what} cannot be read ({cause})")


def damaged(cause: str) -> Fault:
    return Fault(
        "damaged_save",
        f"This game's save is damaged: {cause}. It was left untouched; the host can restore a backup.",
    )
