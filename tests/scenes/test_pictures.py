import numpy as np
import pytest
from PIL import Image, ImageDraw

from scripts.scenes.__main__ import ROOMS
from scripts.scenes.paint import paint
from scripts.scenes.palette import PALETTE
from scripts.scenes.rooms import SCENES
from scripts.scenes.stage import arch_outline

PICTURES = {
    f"dungeon_{kind}_{exits}".rstrip("_"): exits
    for kind in ("empty", "sparse", "furnished", "treasure", "boss")
    for exits in ("", "l", "m", "r", "lm", "lr", "mr", "lmr")
}


def pixels(name):
    with Image.open(ROOMS / f"{name}.png") as picture:
        return np.asarray(picture.convert("RGB"))


def share_in_darkness(name, side):
    opening = Image.new("1", (320, 180))
    ImageDraw.Draw(opening).polygon(arch_outline(side), fill=1)
    return (pixels(name)[np.asarray(opening)].max(axis=1) < 0x20).mean()


def test_there_are_forty_different_pictures():
    assert {file.stem for file in ROOMS.iterdir()} == set(PICTURES) == set(SCENES)
    assert len({pixels(name).tobytes() for name in PICTURES}) == 40


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_sixteen_by_nine_and_keeps_to_the_palette(name):
    with Image.open(ROOMS / f"{name}.png") as picture:
        assert (picture.size, picture.mode) == ((320, 180), "P")
        assert bytes(picture.getpalette()) == PALETTE


@pytest.mark.parametrize(("name", "exits"), PICTURES.items())
def test_arches_are_just_where_the_name_says(name, exits):
    assert "".join(side for side in "lmr" if share_in_darkness(name, side) > 0.4) == exits


def test_the_script_renders_the_committed_picture():
    furnish, plan = SCENES["dungeon_sparse_lmr"]
    rendered = np.asarray(paint(furnish(plan)).convert("RGB"))
    # Processors round differently, which can tip a pixel that lies on a dithering threshold.
    assert (rendered != pixels("dungeon_sparse_lmr")).any(axis=2).mean() < 0.01
