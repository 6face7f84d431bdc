"""The five kinds of room in a wreck."""

from .. import furniture, relics, riches
from ..plan import Plan, fill
from ..solids import Light, Moonbeam, Prop, group, single
from ..stage import BACK, CEILING
from . import props
from .hull import hull


def empty(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        hull(plan, flood=1.05),
        fill(0.3, 0),
        single(Moonbeam(0.85)).at(-2.1 * hand, CEILING + 0.5, 4.5, tilt=9, roll=19 * hand),
        single(Light(0.5, 1.7, 0)).at(-0.9 * hand, 1.7, 3.7),
        props.lantern(0.55, 1.2).at(1.65 * hand, 3.2, 4.8),
        props.porthole().at(-1.85 * hand, 2, BACK),
        props.coral(seed).at(-1.85 * hand, 0, 4.4, size=1.35),
        props.coral(seed + 1).at(1.75 * hand, 0, 2.9, size=0.7),
        props.kelp(seed, 1.3).at(2 * hand, 0, 4.9),
        props.kelp(seed + 1, -0.9).at(-1.7 * hand, 3.1, 3.3),
        furniture.barrel().at(1.3 * hand, 0.02, 4.2, 30 * hand, roll=-80 * hand, size=0.85),
        props.starfish().at(1.7 * hand, 1.3, BACK),
        plan.on_blank("m", props.breach(seed).at(0, 1.7, 0)),
        plan.on_blank("l", relics.shackles().at(0, 2, 0, size=0.9)),
        plan.on_blank("r", props.porthole().at(0, 1.9, 0)),
    ])  # fmt: skip


def sparse(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    barrel, crate = furniture.barrel(), furniture.crate()
    return group([
        hull(plan, flood=0.62),
        fill(0.3, 0),
        props.lantern(0.4, 1.6).at(-1.25 * hand, 3.2, 4.4),
        props.porthole(0.7).at(1.85 * hand, 2.05, BACK),
        props.net(1.3, 1.5).at(-1.95 * hand, 2.9, BACK - 0.15),
        barrel.at(-2.05 * hand, 0, 4.8),
        barrel.at(-1.55 * hand, 0, 4.3, 50, size=0.8),
        crate.at(1.85 * hand, -0.12, 4.5, 15 + 9 * seed, roll=-8 * hand),
        props.coil().at(-1.65 * hand, 0, 3),
        props.kelp(seed, -0.8).at(1.6 * hand, 3.1, 3.3),
        props.coral(seed).at(1.75 * hand, 0, 3, size=0.65),
        plan.on_blank("m", props.anchor().at(0.1, 0, -0.45, 0, 9, 7, 1.25)),
        plan.on_blank("m", props.starfish().at(0.7, 2.4, 0)),
        plan.on_blank("l", props.porthole().at(0, 1.9, 0)),
        plan.on_blank("r", furniture.ladder()),
    ])  # fmt: skip


def furnished(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        hull(plan, flood=0.38),
        fill(0.36, 0.5),
        props.lantern(0.3, 1.25).at(1.2 * hand, 3.25, 4.2),
        props.cannon().at(1.7 * hand, 0, 4.1, 90 - 125 * hand),
        props.shot().at(1.6 * hand, 0, 3),
        furniture.table().at(-1.7 * hand, 0, 4.4, -12 * hand),
        props.chart().at(-1.85 * hand, 1.75, BACK, roll=4 * hand),
        props.porthole().at(1.85 * hand, 1.9, BACK),
        props.coil().at(-1.7 * hand, 0, 2.95, 40 * seed),
        plan.on_blank("m", props.hammock(2.3).at(0, 2.6, -0.3) + furniture.casks().at(0, 0, -0.1, size=0.9)),
        plan.on_blank("l", props.wheel().at(0, 1.7, -0.1, size=0.8)),
        plan.on_blank("r", props.net(1.1, 1.5).at(0, 2.5, -0.1)),
    ])  # fmt: skip


def treasure(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        hull(plan, flood=0.95, brightness=0.9),
        fill(0.4, 0.2),
        *(props.lantern(0.45, 0.85).at(x, 3.2, 4.9) for x in (-1.45, 1.45)),
        riches.hoard(0.95, 0.85, seed).at(-1.9 * hand, 0, 4.9),
        riches.chest().at(1.68 * hand, -0.04, 3.85, 12 * hand, roll=-5 * hand),
        riches.hoard(0.6, 0.25, seed + 2).at(-1.75 * hand, 0, 2.8),
        relics.skull().at(-1.5 * hand, 0.12, 2.7, -20 * hand),
        riches.goblet().at(1.4 * hand, 0, 3, roll=15),
        props.coral(seed).at(2 * hand, 0, 4.9, size=1.6),
        props.kelp(seed, 0.9).at(-1.85 * hand, 0, 3.8),
        props.net(1.2, 1.2).at(2 * hand, 2.9, BACK - 0.15),
        plan.on_blank("m", riches.kings_ransom(seed).at(0, 0, -0.3, size=0.85) + props.chart().at(0, 1.9, 0)),
        plan.on_blank("lr", props.porthole().at(0, 1.9, 0)),
    ])  # fmt: skip


def boss(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    helm = props.wheel().at(0, 1.1, -0.9) + furniture.crate().at(0, 0, -0.65, size=0.9)
    return group([
        hull(plan, flood=1.2, brightness=0.52),
        fill(0.45, 0),
        *(props.lantern(0.3, 0.8, ghostly=True).at(x, 3.2, 3.9) for x in (-1.2, 1.2)),
        props.stern_window(0.95).at(-1.85 * hand, 1.2, BACK),
        props.colours().at(1.85 * hand, 2.75, BACK - 0.1),
        single(Light(0.7, 1, 1.2, casts_shadows=False)).at(1.6 * hand, 1.9, 4.4),
        props.tentacle().at(-1.6 * hand, 0, 4.2, 90 + 90 * hand, size=1.05),
        props.tentacle().at(1.55 * hand, 0, 3.4, 90 - 90 * hand, size=0.6),
        relics.skull_heap().at(-1.6 * hand, -0.05, 2.9, -25 * hand, size=0.8),
        props.kelp(seed, -0.8).at(1.9 * hand, 3.1, 3.2),
        plan.on_blank("m", props.stern_window(2).at(0, 1.2, 0) + helm),
        plan.on_blank("l", props.chart().at(0, 1.5, -0.05)),
        plan.on_blank("r", props.porthole().at(0, 1.9, 0)),
    ])  # fmt: skip


KINDS = (empty, sparse, furnished, treasure, boss)
