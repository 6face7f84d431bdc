"""Each biome's palette, as ramps from dark to light. Shading picks a step of a ramp, as in pixel art."""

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
    # Only the biomes that use these two define them.
    GLOW = 11
    ROSE = 12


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
TOP_STEP = 7


class Palette:
    """The dungeon's ramps, but for those that a biome gives."""

    def __init__(self, own: dict[Ramp, str]) -> None:
        ramps = _RAMPS | own
        colours = list(dict.fromkeys(colour for ramp in ramps.values() for colour in ramp.split()))
        self.colours = bytes.fromhex("".join(colours))
        # index[ramp, step] is a place among the colours.
        self.index = np.zeros((len(Ramp), TOP_STEP + 1), np.uint8)
        for ramp, steps in ramps.items():
            self.index[ramp] = [colours.index(colour) for colour in steps.split()]


DUNGEON = Palette({})
CRYPT = Palette({
    Ramp.COLD: "07060b 120f1e 1e1932 2e2749 443c66 635c88 8f8db0 c9cbe0",
    Ramp.GREY: "07060b 120f1e 26212f 3b3544 575060 7c7580 a8a19f d8d2c4",
    Ramp.WARM: "07060b 17111b 2b222f 463942 6a5756 977f6e c9ad88 f3e2b8",
    Ramp.RED: "07060b 120f1e 221536 352052 4f2f76 7348a0 a678cf dfbdf5",
    Ramp.GLOW: "2a1440 451c63 672b8c 9147b8 b06be0 d7a4ff ecd4ff ffffff",
    Ramp.ROSE: "07060b 1a1117 35121b 5a1a28 86243a b23a4c d9707a f5b8b0",
})  # fmt: skip
WRECK = Palette({
    Ramp.COLD: "07060b 0a161c 0f262d 163b41 205657 347a72 5fa894 b0e2c8",
    Ramp.GREY: "07060b 0f1518 1d2424 303730 494c3d 68694f 939169 c9c696",
    Ramp.WARM: "07060b 171314 2c201a 48321f 6c4a27 976931 c79646 f2cd7c",
    Ramp.MOSS: "07060b 0a161c 10291f 1a4226 2a6230 468539 7cb04e c6e08a",
    Ramp.GLOW: "0a161c 0e3038 124c54 187072 24998e 4cc4a8 94ebc8 e4fff0",
    Ramp.ROSE: "07060b 1a1117 3a1a2c 642742 963a56 c85a68 ee8d84 ffc9b0",
})  # fmt: skip
STATION = Palette({
    Ramp.COLD: "07060b 0c111d 141e31 1f304a 2e4868 456a8e 6f9cbb b5dcec",
    Ramp.GREY: "07060b 0c111d 1d232f 313a48 4c5867 717f8c a3b0b7 e0e9e8",
    Ramp.WARM: "07060b 15131a 292529 433c3a 655a4f 8f8068 c0ac86 f0e0b4",
    Ramp.MOSS: "07060b 0a1a17 0f2e20 154a2a 1f7036 36a147 74d66a cdffab",
    Ramp.GLOW: "0c111d 0c2740 0e4166 12658f 1a92bb 3cc3e3 8fecfa f0ffff",
})  # fmt: skip
