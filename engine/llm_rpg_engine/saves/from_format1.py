"""Format 1's worlds and states, in today's terms. It had in code what a world now holds as data.

These tables say what that code did, so they stay as they are when the content changes.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from ..model import conditions as c
from ..model import effects as fx
from ..model import world as new
from ..model.balance import Balance, Level, StuntKind
from ..model.interactions import DEATH, TURN, WOUNDED, WOUNDS, Interaction, Status, Trait, Trigger
from ..model.state import Foe, Hero, State
from . import format1 as old

_STUNTS: dict[StuntKind, str] = {
    "trip": "prone",
    "blind": "blinded",
    "disarm": "disarmed",
    "intimidate": "cowed",
}
_BREEDS: dict[str, tuple[tuple[str, ...], str]] = {
    "grunt": ((), "Fights plainly, and scares easily"),
    "runner": (("runner",), "Runs for help when hurt, unless a stunt holds it"),
    "stinger": (("venomous",), "Poisons with its blows, and is easily blinded"),
    "armored": ((), "Hard to hit, until it is on its back"),
    "brute": (("heavy",), "Winds up heavy blows, which a guard or a stunt answers"),
    "leech": (("thirsty",), "Heals on the wounds that it deals, unless cowed"),
    "boss": (("heavy", "wrathful"), "Winds up heavy blows, and rages at half health"),
}
_GOALS: dict[str, Callable[[str], c.Condition]] = {
    "FIND_ITEM": c.Has,
    "KILL_ENTITY": c.Dead,
    "UNLOCK_DOOR": c.IsOpen,
    "REACH_ROOM": c.Visited,
}
OCCASIONS = {
    "poisoned": ("afflicted", "poisoned"),
    "sickened": ("harmed", "poisoned"),
    "enraged": ("afflicted", "enraged"),
}
"""The occasions for a tip that are now one status's case of a general event."""


def upgrade_world(world: old.World) -> new.World:
    balance = world.balance
    kept: dict[str, Any] = {
        name: getattr(balance, name) for name in Balance.__struct_fields__ if hasattr(balance, name)
    }
    kept["levels"] = tuple(Level(**asdict(level)) for level in balance.levels)
    steps = tuple(
        new.QuestStep(id=step.id, description=step.description, when=(_GOALS[step.kind](step.target),))
        for step in world.quest.steps
    )
    return new.World(
        **_but(world, "rooms", "items", "monsters", "features", "quest", "balance", "tips"),
        rooms={key: _room(room) for key, room in world.rooms.items()},
        items={key: _item(item) for key, item in world.items.items()},
        monsters={key: _monster(monster) for key, monster in world.monsters.items()},
        features={key: _feature(feature) for key, feature in world.features.items()},
        quest=new.Quest(**_but(world.quest, "steps"), steps=steps),
        balance=Balance(**kept, stunts=_STUNTS, stagger="staggered"),
        rules=tuple(
            Interaction(on=(Trigger(DEATH, door.seal),), do=(fx.Unbar(door.id),))
            for door in world.features.values()
            if door.seal
        ),
        statuses=_statuses(balance),
        traits=_traits(balance),
        tips=tuple(map(_tip, world.tips)),
    )


def upgrade_state(state: old.State, world: new.World) -> State:
    """It takes the game's world to tell an enraged boss from a runner that has run."""
    heroes = [
        Hero(**_but(hero, "poison"), statuses={"poisoned": hero.poison} if hero.poison else {})
        for hero in state.heroes
    ]
    foes = {key: _foe(foe, boss=world.monsters[key].boss) for key, foe in state.foes.items()}
    return State(**_but(state, "heroes", "foes"), heroes=heroes, foes=foes)


def _but(value: Struct, *left_out: str) -> dict[str, Any]:
    return {name: each for name, each in asdict(value).items() if name not in left_out}


def _foe(foe: old.Foe, *, boss: bool) -> Foe:
    statuses = {_STUNTS[stunt]: left for stunt, left in foe.effects.items()}
    statuses |= {"staggered": 1} if foe.staggered else {}
    statuses |= {"enraged": 0} if foe.roused and boss else {}
    return Foe(**_but(foe, "effects", "staggered", "roused"), statuses=statuses, ran=foe.roused and not boss)


def _room(room: old.Room) -> new.Room:
    scenery = tuple(
        new.Thing(id=f"{room.id}{number}", name=name, description=description, aliases=tuple(aliases))
        for number, (names, description) in enumerate(room.scenery.items())
        for name, *aliases in [names.split("|")]
    )
    exits: dict[new.Direction, new.Exit] = {way: new.Exit(**asdict(to)) for way, to in room.exits.items()}
    return new.Room(**_but(room, "exits", "scenery"), exits=exits, scenery=scenery)


def _item(item: old.Item) -> new.Item:
    numbers: dict[Any, int] = dict(item.modifiers)
    use: list[fx.Effect] = [fx.Heal(numbers.pop("hp"))] if "hp" in numbers else []
    use += [fx.Cure("poisoned")] if numbers.pop("cure", 0) else []
    damage = numbers.pop("damage", 0)
    return new.Item(**_but(item, "modifiers"), modifiers=numbers, use=tuple(use), damage=damage)


def _monster(monster: old.Monster) -> new.Monster:
    traits, manner = _BREEDS[monster.breed]
    tags = (monster.breed,) if monster.breed in ("boss", "armored") else ()
    return new.Monster(**asdict(monster), traits=traits, manner=manner, tags=tags)


def _feature(feature: old.Feature) -> new.Feature:
    lock = c.Has(feature.key) if feature.key else c.Dead(feature.seal) if feature.seal else None
    return new.Feature(**_but(feature, "key", "seal"), lock=lock, rumours=feature.kind == "prisoner")


def _tip(tip: old.Tip) -> new.Tip:
    event, *about = OCCASIONS.get(tip.when, (tip.when,))
    when = c.Happened(event, (*about, *filter(None, [tip.about])))
    return new.Tip(text=tip.text, when=None if tip.when == "start" else when)


def _statuses(balance: old.Balance) -> dict[str, Status]:
    def stunned(stunt: StuntKind, *forbids: Any, **more: Any) -> Status:
        return Status(turns=balance.stunt_moves[stunt], reels=True, forbids=(*forbids, "run"), **more)

    fear = -balance.cowed_stats
    return {
        "prone": stunned("trip", "strike", modifiers={"defense": -balance.prone_defense}),
        "blinded": stunned("blind", modifiers={"aim": -balance.blind_aim}),
        "disarmed": stunned("disarm", "weapon", "wind_up", attack_share=50),
        "cowed": stunned("intimidate", "wind_up", "wounds", modifiers={"attack": fear, "defense": fear}),
        "poised": Status(turns=2, modifiers={"aim": 5, "stunt": 5, "persuade": 3}),
        "staggered": Status(turns=1, forbids=("strike",)),
        "enraged": Status(modifiers={"attack": balance.rage_attack, "haste": 1}),
        "poisoned": Status(
            turns=balance.poison_turns, rules=_on(TURN, fx.Hurt(balance.poison_damage, whom="it"))
        ),
    }


def _traits(balance: old.Balance) -> dict[str, Trait]:
    return {
        "heavy": Trait(winds_up=balance.wind_up_after),
        "runner": Trait(runs=True),
        "venomous": Trait(rules=_on(WOUNDS, fx.Inflict("poisoned"))),
        "thirsty": Trait(rules=_on(WOUNDS, fx.Feed())),
        "wrathful": Trait(rules=_on(WOUNDED, fx.Inflict("enraged", whom="it"), c.HalfBeaten())),
    }


def _on(moment: str, effect: fx.Effect, *when: c.Condition) -> tuple[Interaction, ...]:
    return (Interaction(on=(Trigger(moment),), when=when, do=(effect,)),)
