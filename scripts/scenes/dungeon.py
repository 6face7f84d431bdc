"""The five kinds of room in a dungeon: torches, rough stone and a jailer's comforts."""

from . import fires, furniture, relics, riches
from .architecture import Wear, grating, structure
from .materials import plain
from .palette import Ramp
from .plan import Plan, fill
from .solids import Light, Moonbeam, Prop, group, single
from .stage import BACK, CEILING


def empty(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    night = plain(Ramp.BLUE, 0, glow=0.4)
    return group([
        structure(plan.exits, Wear(moss=1.2, puddles=True), seed),
        fill(0.18, 0),
        fires.torch(1.05).at(1.6 * hand, 2.05, BACK),
        fires.sconce().at(-1.6 * hand, 2.05, BACK),
        single(Moonbeam(0.85)).at(-2.1 * hand, CEILING + 0.5, 4.5, tilt=9, roll=19 * hand),
        single(Light(0.55, 1.7, 0)).at(-0.9 * hand, 1.7, 3.7),
        relics.broken_pillar().shaded(1.6).at(-1.95 * hand, 0, 4.7, 20 if hand > 0 else 185),
        relics.rubble(9, 0.8, seed).shaded(1.4).at(1.9 * hand, 0, 4.9),
        relics.rubble(8, 0.7, seed + 1).shaded(1.6).at(-1.75 * hand, 0, 2.85),
        relics.creepers(seed).at(1.7 * hand, 3.05, 3.4),
        relics.cobweb(0.6).at(-2.45 * hand, 2.72, 2.6, 90 - 90 * hand),
        plan.on_blank("m", grating(0.85, 0.5, night).at(0, 2.3, 0) + relics.shackles().at(0, 1.7, 0)),
        plan.on_blank("l", relics.creepers(seed + 1).at(0, 3, -0.06)),
        plan.on_blank("l", relics.rubble(6, 0.6, 2).at(0, 0, -0.3)),
        plan.on_blank("r", relics.shackles().at(0, 2, 0)),
    ])  # fmt: skip


def sparse(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    barrel, crate, sack = furniture.barrel(), furniture.crate(), furniture.sack()
    second_barrel = barrel.at(0.45, 0.35, 0, roll=90) if plan.exits in ("m", "mr") else barrel
    return group([
        structure(plan.exits, Wear(moss=0.9), seed),
        fill(0.22, 0),
        single(Light(0.55, 1.5, 2.4)).at(-0.4 * hand, 2.1, 3.2),
        *(fires.torch().at(x, 2.05, BACK) for x in (-1.6, 1.6)),
        barrel.at(-2.15 * hand, 0, 5),
        second_barrel.at(-1.75 * hand, 0, 4.05, 50 * hand),
        crate.at(1.95 * hand, 0, 4.6, 15 + 9 * seed),
        crate.at(2 * hand, 0.71, 4.65, -20 - 7 * seed, size=0.72),
        sack.at(1.72 * hand, 0, 3.8, roll=6),
        relics.bones(seed).at(1.65 * hand, 0, 2.85, 25 * hand),
        (furniture.jug() if seed % 2 else relics.rubble(6, 0.5, seed)).at(-1.6 * hand, 0, 2.9),
        relics.chain(0.9).at(-1.5 * hand, 3.1, 3.3),
        relics.cobweb(0.55).at(2.45 * hand, 2.72, 2.6, 90 + 90 * hand),
        plan.on_blank("m", furniture.casks() + relics.shackles().at(0, 2.5, 0)),
        plan.on_blank("l", furniture.ladder().at(-0.35, 0, 0)),
        plan.on_blank("r", relics.gibbet().at(0.45, 1.4, -0.5)),
    ])  # fmt: skip


def furnished(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        structure(plan.exits, Wear(), seed),
        fill(0.27, 0.7),
        fires.chandelier().at(0, 2.78, 4.1),
        furniture.rug(Ramp.RED, 2.3, 1.9).at(0, 0, 3.75),
        furniture.bookcase().at(1.85 * hand, 0, BACK),
        furniture.banner((Ramp.MOSS, Ramp.BLUE, Ramp.RED)[seed % 3]).at(-1.8 * hand, 3.05, BACK),
        furniture.table().at(-1.75 * hand, 0, 4.3, -12 * hand),
        furniture.chair().at(1.75 * hand, 0, 3.85, 50 * hand),
        fires.candelabrum(1.35).at(2.3 * hand, 0, 4.5),
        furniture.jug().at(-1.75 * hand, 0, 2.95),
        plan.on_blank("m", fires.hearth() + furniture.coat_of_arms(Ramp.BLUE).at(0, 2.1, 0, size=0.85)),
        plan.on_blank("l", furniture.bookcase(1.3)),
        plan.on_blank("r", furniture.coat_of_arms(Ramp.RED).at(0, 1.9, 0)),
        plan.on_blank("r", furniture.barrel().at(0.7, 0, -0.4)),
    ])  # fmt: skip


def treasure(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        structure(plan.exits, Wear(chequered=True, brightness=0.85), seed),
        fill(0.4, 0.2),
        *(fires.torch(1).at(x, 2.05, BACK) for x in (-1.35, 1.35)),
        *(furniture.banner(Ramp.BLUE, 0.6, 1.7).at(x, 3.15, BACK) for x in (-2.08, 2.08)),
        riches.hoard(0.95, 0.95, seed).at(-1.95 * hand, 0, 5),
        riches.hoard(0.75, 0.6, seed + 1).at(1.85 * hand, 0, 5.1),
        riches.chest().at(1.68 * hand, 0, 3.85, 12 * hand),
        riches.urn().at(-1.75 * hand, 0, 3.8),
        riches.hoard(0.75, 0.3, seed + 2).at(-1.75 * hand, 0, 2.7),
        riches.crown().at(1.45 * hand, 0.02, 3, roll=8 * hand),
        riches.hoard(0.5, 0.2, seed + 3).at(2.1 * hand, 0, 2.65),
        riches.goblet().at(-1.3 * hand, 0, 3.3),
        plan.on_blank("m", riches.kings_ransom(seed).at(0, 0, -0.3)),
        plan.on_blank("lr", furniture.coat_of_arms(Ramp.BLUE).at(0, 2, 0) + riches.hoard(0.8, 0.7, seed + 4)),
    ])  # fmt: skip


def boss(plan: Plan) -> Prop:
    hand, seed = plan.hand, plan.seed
    return group([
        structure(plan.exits, Wear(smouldering=True, brightness=0.55), seed),
        fill(0.55, 0),
        *(fires.brazier().at(x, 0, 4.4) for x in (-1.85, 1.85)),
        *(furniture.banner(Ramp.GREY, 0.66, 1.9).shaded(0.5).at(x, 3.2, BACK) for x in (-1.7, 1.7)),
        riches.trophy().at(0, 2.56, BACK),
        relics.skull_heap().at(-1.6 * hand, 0, 2.9, -25 * hand, size=0.85),
        relics.bones(seed).at(1.7 * hand, 0, 2.85, 25 * hand),
        relics.chain(0.8).at(-1.55 * hand, 3.1, 3.2),
        relics.chain(0.5).at(1.35 * hand, 3.1, 3),
        plan.on_blank("m", riches.throne()),
        plan.on_blank("l", group(riches.impaled_skull().at(x, 0, -0.3, 55, 0, x * 8) for x in (-0.75, 0.1))),
        plan.on_blank("r", relics.gibbet().at(0.45, 1.4, -0.5)),
    ])  # fmt: skip


KINDS = (empty, sparse, furnished, treasure, boss)
