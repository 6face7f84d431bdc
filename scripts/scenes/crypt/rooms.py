"""The five kinds of room in a crypt."""

from .. import furniture, relics, riches
from ..palette import Ramp
from ..plan import Plan, fill
from ..solids import Light, Mist, Moonbeam, Prop, group, single
from ..stage import BACK, CEILING
from . import props
from .vault import vault


def empty(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        vault(plan),
        fill(0.3, 0),
        single(Mist(0.5, 0.03)),
        single(Moonbeam(0.8)).at(-1.9 * hand, CEILING + 0.5, 4.5, tilt=9, roll=17 * hand),
        single(Light(0.7, 1.8, 0)).at(-0.7 * hand, 2, 3.9),
        props.candles(7, 0.3, seed, 1.1).at(1.6 * hand, 0, 4.5),
        props.headstone().at(-1.75 * hand, -0.05, 4.3, -15 * hand, 6, 7 * hand),
        props.wreath().at(-1.35 * hand, 0, 4, -15 * hand),
        relics.rubble(7, 0.6, seed).shaded(1.5).at(1.8 * hand, 0, 2.9),
        relics.cobweb(0.6).at(-2.45 * hand, 2.72, 2.6, 90 - 90 * hand),
        plan.on_blank("m", props.angel().at(0, 0, -0.4, size=1.1)),
    ])  # fmt: skip


def sparse(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        vault(plan),
        fill(0.3, 0),
        single(Mist(0.4, 0.015)),
        props.candle_stand(1.35).at(1.25 * hand, 0, 4.75),
        props.candles(9, 0.36, seed).at(-1.55 * hand, 0, 3.7),
        props.coffin().at(-2.1 * hand, 0, 4.6, -22 * hand, 10),
        props.funeral_urn().at(1.95 * hand, 0, 4.2),
        relics.skull_heap().at(1.6 * hand, 0, 3, 25 * hand, size=0.8),
        relics.bones(seed).at(-1.6 * hand, 0, 2.8, -25 * hand),
        props.wreath().at(1.35 * hand, 0, 4.1, 20 * hand),
        props.bell(0.5).at(-1.2 * hand, 3.2, 3.5),
        relics.cobweb(0.55).at(2.45 * hand, 2.72, 2.6, 90 + 90 * hand),
        plan.on_blank("m", props.ossuary()),
    ])  # fmt: skip


def furnished(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        vault(plan),
        fill(0.36, 0.4),
        props.sarcophagus().at(-1.65 * hand, 0, 4.4, 90 + 38 * hand),
        props.mourner().at(1.95 * hand, 0, 4.6, 25 * hand),
        props.candle_stand().at(-1.25 * hand, 0, 5.25),
        props.candles(11, 0.42, seed, 1.3).at(1.5 * hand, 0, 3.6),
        props.wreath().at(-1.65 * hand, 0, 3.05, -20 * hand, size=0.85),
        *(props.bell(drop).at(x * hand, 3.4, 4) for x, drop in ((0.9, 0.4), (1.3, 0.6))),
        plan.on_blank("m", props.altar().at(0, 0, -0.45) + props.rose_window().at(0, 2.35, 0, size=1.15)),
    ])  # fmt: skip


def treasure(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    grave_goods = riches.hoard(0.6, 0.3, seed).at(-0.6, 0, -1) + furniture.sword().at(
        0.75, 0, -0.95, roll=-10
    )
    return group([
        vault(plan, marble=True),
        fill(0.42, 0.2),
        *(props.candle_stand(0.95).at(x, 0, 5.1) for x in (-1.35, 1.35)),
        riches.chest().at(1.68 * hand, 0, 3.85, 12 * hand),
        riches.hoard(0.8, 0.6, seed).at(-1.95 * hand, 0, 4.6),
        riches.urn().at(-1.65 * hand, 0, 3.7),
        riches.hoard(0.6, 0.22, seed + 2).at(-1.8 * hand, 0, 2.75),
        props.royal_skull().at(1.45 * hand, 0, 2.9, 20 * hand, size=1.2),
        riches.goblet().at(1.9 * hand, 0, 2.95),
        plan.on_blank("m", props.sarcophagus().at(0, 0, -0.45) + grave_goods),
        plan.on_blank("m", furniture.coat_of_arms(Ramp.ROSE).at(0, 2.2, 0, size=1.1)),
    ])  # fmt: skip


def boss(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        vault(plan, marble=True, brightness=0.5),
        fill(0.5, 0),
        single(Mist(0.45, 0.012)),
        *(props.ghost_fire().at(x, 0, 4.3) for x in (-1.85, 1.85)),
        props.watching_skull().at(0, 2.5, BACK),
        relics.skull_heap().at(-1.6 * hand, 0, 2.9, -25 * hand, size=0.85),
        relics.bones(seed).at(1.7 * hand, 0, 2.85, 25 * hand),
        *(relics.cobweb(0.6).at(2.45 * way, 2.72, 2.6, 90 + 90 * way) for way in (-1, 1)),
        plan.on_blank("m", props.open_tomb().at(0, 0, -0.7)),
    ])  # fmt: skip


KINDS = (empty, sparse, furnished, treasure, boss)
