"""Packing The Descent's stages, and unpacking the one that a party has reached."""

from zlib import compress, decompress

from msgspec import msgpack
from msgspec.structs import replace

from .sharing import shared
from .world import World

_decode = msgpack.Decoder(World).decode


def packed(stage: World) -> bytes:
    """Without the classes, which are the same in every stage."""
    return compress(msgpack.encode(replace(stage, classes={})))


def unpacked(world: World, path: tuple[int, ...], brought: tuple[str, ...] = ()) -> World:
    """The stage at the end of a path, given any stage of the same game, with the items brought from above."""
    assert world.stage
    *passed, here = [_decode(decompress(world.stage.packed[number])) for number in path]
    assert here.stage
    wanted = {*brought, *(guest.thing for guest in here.stage.guests)}
    items = {
        key: replace(it, kept=False) for each in passed for key, it in each.items.items() if key in wanted
    }
    statuses = {name: status for each in (*passed, here) for name, status in each.statuses.items()}
    return replace(
        shared(replace(here, items=items | here.items, statuses=statuses)),
        stage=replace(here.stage, path=path, brought=brought, packed=world.stage.packed),
        classes=world.classes,
        ranked=world.ranked,
        language=world.language,
    )
