"""The one palette, as ramps from dark to light. Shading picks a step of a ramp, as a pixel artist would."""

from enum import IntEnum

import numpy as np


class Ramp(IntEnum):
    # Stone takes the colour of its light, so these four are in order of warmth.
    COLD = 0
    GREY = 1
    WARM = 2
    RED = 3
    WOOD = 4
    GOLD = 5
    MOSS = 6
    BLUE = 7
    BONE = 8
    FLAME = 9
    STONE = 10


_RAMPS = {
    Ramp.COLD: "07060b 11111d 1b1e30 283047 3a4761 53667f 7b93a8 b4cbd2",
    Ramp.GREY: "07060b 11111d 221d29 352d38 4d4249 6e6060 978778 cbbfa8",
    Ramp.WARM: "07060b 1a1117 2e1e21 48302a 6b4833 966840 c4924f efc77e",
    Ramp.RED: "07060b 1a1117 35121b 5a1a20 8a2723 bd4228 e8742e ffb347",
    Ramp.WOOD: "07060b 1a1117 301a17 4e2a1b 74401f a05e27 c4924f efc77e",
    Ramp.GOLD: "1a1117 301a17 4e2a1b 8a5216 c0831c e9b42e ffdf66 fff8d6",
    Ramp.MOSS: "07060b 11111d 19241f 283828 3e502e 5e7038 8d9850 cbbfa8",
    Ramp.BLUE: "07060b 11111d 1a1c44 252e6b 34499a 4f74c4 7b93a8 b4cbd2",
    Ramp.BONE: "07060b 1a1117 352d38 6e6060 978778 cbbfa8 efe6cc fff8d6",
    Ramp.FLAME: "35121b 5a1a20 8a2723 bd4228 e8742e ffb347 ffdf66 fff8d6",
}
_COLOURS = list(dict.fromkeys(colour for ramp in _RAMPS.values() for colour in ramp.split()))

PALETTE = bytes.fromhex("".join(_COLOURS))
# INDEX[ramp, step] is a place in the palette.
INDEX = np.array([[_COLOURS.index(colour) for colour in ramp.split()] for ramp in _RAMPS.values()], np.uint8)
TOP_STEP = INDEX.shape[1] - 1
