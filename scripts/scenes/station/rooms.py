"""The five kinds of room in a station."""

from ..architecture import against
from ..palette import Ramp
from ..plan import Plan, fill
from ..solids import Mist, Prop, group, single
from ..stage import BACK
from . import props
from .deck import deck, strip_light


def _lights(ramp: Ramp, power: float, warmth: float) -> Prop:
    return group(strip_light(ramp, power, warmth).at(x, 2.92, BACK) for x in (-1.45, 1.45))


def empty(plan: Plan) -> Prop:
    hand = plan.hand
    return group([
        deck(plan, Ramp.GLOW),
        fill(0.42, 0),
        strip_light(Ramp.GLOW, 1.15, 0.9).at(1.45 * hand, 2.92, BACK),
        strip_light(Ramp.COLD, 0, 0).at(-1.45 * hand, 2.8, BACK, roll=12 * hand),
        props.pod(occupied=True).at(-1.95 * hand, 0, 5.2, -12 * hand),
        props.screen(Ramp.FLAME, 0, 0.75).at(1.8 * hand, 1.55, BACK),
        props.canister().at(1.4 * hand, 0.17, 3.3, 30 * hand, roll=-90 * hand),
        props.cable((1.2 * hand, 3.3, 3.6), (1.7 * hand, 2, 3.5), (2.5 * hand, 3.2, 3.3)),
        plan.on_blank("m", props.window(1.9, 1.25).at(0, 1.3, 0)),
        plan.on_blank("l", props.pipes()),
        plan.on_blank("r", props.window(1.3, 0.9).at(0, 1.4, 0)),
    ])  # fmt: skip


def sparse(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        deck(plan, Ramp.GOLD),
        fill(0.3, 0),
        _lights(Ramp.WARM, 0.85, 2),
        props.container(Ramp.FLAME).at(1.9 * hand, 0, 4.6, 10 * hand + 3 * seed),
        props.container(Ramp.GLOW).at(1.95 * hand, 0.64, 4.7, -8 - 3 * seed, size=0.85),
        props.container(Ramp.GREY).at(-1.7 * hand, 0, 3, -20 * hand, size=0.6),
        props.pod(occupied=False).at(-1.5 * hand, 0, 5.25),
        props.pod(occupied=False).at(-2.25 * hand, 0, 4.95, -25 * hand),
        single(Mist(0.5, 0.025)),
        props.canister().at(1.65 * hand, 0, 3.2, size=0.85),
        props.screen(Ramp.MOSS, seed).at(1.8 * hand, 1.7, BACK),
        plan.on_blank("m", props.fan().at(0, 1.85, 0)),
        plan.on_blank("l", props.pod(occupied=False).at(-0.4, 0, -0.1)),
        plan.on_blank("r", props.pipes()),
    ])  # fmt: skip


def furnished(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        deck(plan, Ramp.GLOW),
        fill(0.36, 0.6),
        _lights(Ramp.GREY, 0.85, 1.3),
        props.console(seed).at(-1.8 * hand, 0, 4.7, -22 * hand),
        props.seat().at(-1.65 * hand, 0, 3.1, -60 * hand, size=0.8),
        props.tank().at(2.15 * hand, 0, 4.8),
        props.rack().at(1.45 * hand, 0, 5.35),
        props.fern(seed).at(1.7 * hand, 0, 3.1, size=0.8),
        props.screen(Ramp.FLAME, seed + 2, 0.8).at(-1.8 * hand, 2, BACK),
        plan.on_blank("m", props.window(1.9, 1.25).at(0, 1.35, 0)),
        plan.on_blank("m", props.container(Ramp.GREY).at(0, 0, -0.3)),
        plan.on_blank("l", group(props.rack().at(x, 0, -0.05) for x in (-0.55, 0.15))),
        plan.on_blank("r", group(props.screen(Ramp.GLOW, n, 1).at(0, 1.3 + 0.55 * n, 0) for n in (0, 1))),
    ])  # fmt: skip


def treasure(plan: Plan) -> Prop:
    hand = plan.hand
    return group([
        deck(plan, Ramp.GOLD, Ramp.GOLD, brightness=0.75),
        fill(0.45, 0.5),
        _lights(Ramp.GOLD, 0.6, 2.2),
        *(props.cells().at(x, 0, BACK) for x in (-1.85, 1.85)),
        props.strongbox().at(1.68 * hand, 0, 3.85, 12 * hand),
        props.ingots(5).at(-1.75 * hand, 0, 4.2, -15 * hand),
        props.ingots(3).at(-1.65 * hand, 0, 2.95, -10 * hand),
        props.ingots(2).at(1.65 * hand, 0, 2.9, 30 * hand),
        plan.on_blank("m", props.crystal().at(0, 0, -0.6)),
        plan.on_blank("lr", props.cells()),
    ])  # fmt: skip


def boss(plan: Plan) -> Prop:
    monitors = group(
        props.screen(Ramp.GLOW if (n + row + plan.seed) % 4 == 0 else Ramp.RED, n + row, 0.5).at(
            x, 1.05 + row * 0.55, 0
        )
        for n, x in enumerate((-2.2, -1.55, 1.55, 2.2))
        for row in range(3)
    )
    cables = group(
        props.cable((way * 0.3, 3.1, 5.3), (way * 1.2, 2.5, z + 0.6), (way * 2.3, 3.3, z))
        + props.cable((way * 1.1, 0.04, 5.4), (way * 1.1, 0.04, z), (way * 2.6, 0.04, z - 1))
        for way in (-1, 1)
        for z in (3.4, 4.2)
    )
    return group([
        deck(plan, Ramp.RED, Ramp.RED, brightness=0.42),
        fill(0.5, 0),
        _lights(Ramp.RED, 1.05, 3.3),
        against("m", monitors + props.eye().at(0, 2.95, 0)),
        cables,
        *(props.console(plan.seed + way).at(1.85 * way, 0, 4.2, 35 * way, size=0.8) for way in (-1, 1)),
        plan.on_blank("m", props.core().at(0, 0, -0.5)),
        plan.on_blank("lr", group(props.rack().at(x, 0, 0) for x in (-0.35, 0.35))),
    ])  # fmt: skip


KINDS = (empty, sparse, furnished, treasure, boss)
