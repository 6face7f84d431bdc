"""The Descent: four floors and the camps between them. `model/stages.py` says how they make one game.

Below the first floor there are two of each, one for each way down. Every stage is proved winnable for a party
that brings nothing, and what a party brings can only help, so the whole is winnable by any way.
"""

from random import Random

from msgspec.structs import asdict, replace

from ...content.descent import MODES, QUESTS, SETTING
from ...content.kinds import STATUSES
from ...content.numbers import DEEPER_SNEAKING, DESCENT_BALANCE
from ...content.themes import builtin_themes
from ...model.interactions import Calling
from ...model.packing import packed, unpacked
from ...model.theme import Theme
from ...model.world import World
from .camps import camp
from .floors import FLOORS, Level, level

__all__ = ["generate_descent"]


def generate_descent(seed: int, first: Theme) -> World:
    """The seed sets the order of the looks that follow the `first`."""
    rng, themes = Random(seed), list(builtin_themes().values())
    rng.shuffle(themes)
    themes.sort(key=lambda theme: theme.voice != first.voice)
    levels, stages = _levels(seed, rng, themes), list[World]()
    above, sold = levels[-1].staging.stock, dict[str, int]()
    for each in levels:
        assert each.world.stage
        # The camps come after the floors, and the one below floor N is the Nth.
        onward = (
            {} if each.quest.last else {each.staging.ids["below"]: len(levels) + each.world.stage.floor - 1}
        )
        stages.append(replace(each.world, stage=replace(each.world.stage, onward=onward)))
    for depth in range(1, FLOORS):
        below = {number: levels[number] for number in (2 * depth - 1, 2 * depth)}
        world, above = camp(seed, rng, levels[: 2 * depth - 1], below, above, sold)
        stages.append(world)
    stages = [_as_a_stage(it) for it in stages]
    assert stages[0].stage
    whole = replace(stages[0].stage, packed=tuple(map(packed, stages)))
    classes = {key: _riskier(calling) for key, calling in stages[0].classes.items()}
    return unpacked(replace(stages[0], stage=whole, classes=classes), (0,))


def _as_a_stage(world: World) -> World:
    tactics = DESCENT_BALANCE.tactics
    assert tactics and world.stage
    need = tactics.sneak_need + DEEPER_SNEAKING * (world.stage.floor - 1)
    return replace(
        world,
        title=f"{MODES['descent'][0]}: {world.title}",
        balance=replace(DESCENT_BALANCE, tactics=replace(tactics, sneak_need=need)),
        statuses=world.statuses | {tactics.outnumbered: STATUSES[tactics.outnumbered]},
    )


def _riskier(calling: Calling) -> Calling:
    abilities = [
        replace(it, rule=replace(it.rule, **asdict(risk))) if (risk := SETTING.risk.get(it.name)) else it
        for it in calling.abilities
    ]
    return replace(calling, abilities=tuple(abilities))


def _levels(seed: int, rng: Random, themes: list[Theme]) -> list[Level]:
    """The first floor, and then each lower one's two ways. No kind of quest comes twice."""
    names = rng.sample([name for name, quest in QUESTS.items() if not quest.last], 2 * FLOORS - 3)
    names += rng.sample([name for name, quest in QUESTS.items() if quest.last], 2)
    levels: list[Level] = []
    for number, name in enumerate(names):
        depth, way = (number + 3) // 2, SETTING.way[(number - 1) % 2 if number else 0]
        above = levels[-1].staging.stock if levels else None
        levels.append(
            level(seed, rng, themes[depth - 1], name, way, depth, levels[: max(0, 2 * depth - 3)], above)
        )
    return levels
