"""A whole theme, as a good model would answer."""


def entries(names):
    return [f"{name}: frost furs every edge" for name in names.split(", ")]


def by_role(roles, names):
    return dict(zip(roles.split(), entries(names), strict=True))


MONSTERS = by_role(
    "grunt runner stinger armored brute leech boss",
    "ice miner, signal mote, rime crawler, Plated Sentinel, ore hauler, heat wisp, Overseer Vex",
)
STATION = {
    "title": "Frostfall Mine",
    "monsters": {role: {"entry": entry, "figure": "robot"} for role, entry in MONSTERS.items()},
    "quest": "Get past Overseer Vex and reach the surface.",
    "places": by_role(
        "entrance boss exit weapon_vault potion_vault", "thaw bay, Core Shaft, Glacier Top, Tool Cage, Clinic"
    ),
    "rooms": entries(
        "Pump Hall, Slag Chute, Bunkhouse, Assay Office, Winch Deck, Ice Gallery, Boiler Pit, Sorting Floor, "
        "Lamp Store, Cart Yard, Vent Loft"
    ),
    "items": by_role(
        "red_key blue_key green_key light_weapon plain_weapon heavy_weapon fine_weapon light_armor "
        "heavy_armor potion elixir antidote bomb trophy",
        "ruby token, cobalt fob, jade pass, ice pick, pry bar, rock drill, plasma cutter, thermal vest, "
        "blast suit, warming gel, miner's café, purge pill, mining charge, foreman's badge",
    ),
    "features": by_role(
        "weapon_chest potion_chest boss_door exit_door prisoner",
        "gun locker, medical cooler, blast hatch, lift cage, Doctor Ilse",
    ),
    "furniture": entries("ore cart, footlocker, fuse box, spoil heap, hammock, drum, map drawer"),
    "victory": "Sunlight at last.",
    "defeat": "The ice keeps you.",
    "greeting": "Quietly, now.",
}
