"""Packing The Descent's stages, and unpacking the one that a party has reached."""

from zlib import compress, decompress

from msgspec import msgpack
from msgspec.structs import replace

from .world import World

_decode = msgpack.Decoder(World).decode


def packed(stage: World) -> bytes:
    return compress(msgpack.encode(stage))


def unpacked(world: World, path: tuple[int, ...]) -> World:
    """The stage at the end of a path, given any stage of the same game.

    It knows the items of the stages on the way too, since the party may have brought any of them.
    """
    assert world.stage
    *passed, here = [_decode(decompress(world.stage.packed[number])) for number in path]
    assert here.stage
    items = {key: replace(item, kept=False) for each in passed for key, item in each.items.items()}
    return replace(
        here,
        items=items | here.items,
        statuses={name: status for each in (*passed, here) for name, status in each.statuses.items()},
        stage=replace(here.stage, path=path, packed=world.stage.packed),
        ranked=world.ranked,
        language=world.language,
    )
