from typing import get_args

import numpy as np
import pytest
from PIL import Image, ImageDraw

from llm_rpg_engine.model.world import Biome, SceneKind
from scripts.scenes.__main__ import ROOMS
from scripts.scenes.catalog import SCENES
from scripts.scenes.stage import arch_outline

PICTURES = {
    f"{biome}_{kind}_{exits}".rstrip("_"): exits
    for biome in get_args(Biome)
    for kind in get_args(SceneKind)
    for exits in ("", "l", "m", "r", "lm", "lr", "mr", "lmr")
}


def pixels(name):
    with Image.open(ROOMS / f"{name}.png") as picture:
        return np.asarray(picture.convert("RGB"))


def share_in_darkness(name, side):
    opening = Image.new("1", (320, 180))
    ImageDraw.Draw(opening).polygon(arch_outline(side), fill=1)
    return (pixels(name)[np.asarray(opening)].max(axis=1) < 0x20).mean()


def test_each_biome_has_forty_different_pictures():
    assert {file.stem for file in ROOMS.iterdir()} == set(PICTURES) == set(SCENES)
    assert len({pixels(name).tobytes() for name in PICTURES}) == 40 * len(get_args(Biome))


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_sixteen_by_nine_and_keeps_to_its_palette(name):
    with Image.open(ROOMS / f"{name}.png") as picture:
        assert (picture.size, picture.mode) == ((320, 180), "P")
        assert bytes(picture.getpalette()) == SCENES[name].palette.colours


@pytest.mark.parametrize(("name", "exits"), PICTURES.items())
def test_arches_are_just_where_the_name_says(name, exits):
    assert "".join(side for side in "lmr" if share_in_darkness(name, side) > 0.4) == exits


@pytest.mark.parametrize("biome", get_args(Biome))
def test_the_script_renders_the_committed_picture(biome):
    name = f"{biome}_sparse_lmr"
    rendered = np.asarray(SCENES[name].render().convert("RGB"))
    # Processors round differently, which can tip a pixel that lies on a dithering threshold.
    assert (rendered != pixels(name)).any(axis=2).mean() < 0.01
