"""A whole theme, as a good model would answer for any dungeon."""

from llm_rpg_engine.content.catalog import GEAR, MONSTERS, PROPS, TRAPS


def entries(names):
    return [f"{name}: frost furs every edge" for name in names.split(", ")]


def by_role(roles, names):
    return dict(zip(roles.split(), entries(names), strict=True))


def frosted(kinds):
    return {key: f"Rime {key.replace('_', ' ')}: frost furs every edge" for key in kinds}


STATION = {
    "title": "Frostfall Mine",
    "biome": "station",
    "setting": "A mine under a glacier.",
    "monsters": {key: {"entry": entry, "figure": "robot"} for key, entry in frosted(MONSTERS).items()},
    "quest": "Get past the overseer and reach the surface.",
    "places": by_role(
        "entrance boss exit weapon_vault potion_vault", "thaw bay, Core Shaft, Glacier Top, Tool Cage, Clinic"
    ),
    "rooms": entries(
        "Pump Hall, Slag Chute, Bunkhouse, Assay Office, Winch Deck, Ice Gallery, Boiler Pit, Sorting Floor, "
        "Lamp Store, Cart Yard, Vent Loft"
    ),
    "items": frosted(GEAR) | by_role("red_key blue_key green_key", "ruby token, cobalt fob, miner's café"),
    "features": by_role(
        "weapon_chest potion_chest boss_door exit_door prisoner",
        "gun locker, medical cooler, blast hatch, lift cage, Doctor Ilse",
    ),
    "props": frosted(PROPS),
    "traps": frosted(TRAPS),
    "furniture": entries("ore cart, footlocker, fuse box, spoil heap, hammock, drum, map drawer"),
    "victory": "Sunlight at last.",
    "defeat": "The ice keeps you.",
    "greeting": "Quietly, now.",
}
