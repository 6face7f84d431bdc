"""From the text of an adventure file to a world that is proved winnable."""

from typing import get_args

from llm_rpg_engine.content.numbers import BALANCE
from llm_rpg_engine.content.themes import DEFAULT_VOICE, builtin_themes
from llm_rpg_engine.model.world import DIRECTIONS, Exit, Feature, Monster, Room, SceneKind, World

from .catalog import THING_KEYS, Catalog
from .document import Table, read_document
from .form import Form
from .layout import place_rooms, read_ways
from .mistakes import Mistakes
from .proof import prove
from .quest import QUEST_KEYS, TIP_KEYS, read_quest, read_tip
from .text import decode
from .things import FEATURE_KEYS, ITEM_KEYS, MONSTER_KEYS, read_features, read_items, read_monster

FORMAT = 1
MAX_ENTRIES = 100
MAX_SCENERY = 20
MAX_WOUNDS = 10

_ENTRY_KEYS = {
    "room": (*THING_KEYS, *DIRECTIONS, "scene", "scenery"),
    "item": ITEM_KEYS,
    "monster": MONSTER_KEYS,
} | {str(kind): keys for kind, keys in FEATURE_KEYS.items()}
_TOP_KEYS = ("format", "title", "voice", "start", "wounds", "quest", *_ENTRY_KEYS, "tip")


def load_adventure(data: bytes, source: str) -> World:
    """Raises `AdventureError` with every mistake found. `source` names the file in its message."""
    mistakes = Mistakes(source)
    document = read_document(decode(data, mistakes), mistakes)
    _check_format(document, mistakes)
    top = Form(document, "", _TOP_KEYS, mistakes)

    catalog = Catalog()
    for kind, keys in _ENTRY_KEYS.items():
        for form in top.entries(kind, keys, MAX_ENTRIES):
            catalog.enter(form)
    catalog.check_aliases()
    quests = top.entries("quest", QUEST_KEYS, 1)
    if not quests:
        top.complain("quest", "An adventure needs a [quest].")
    if not catalog.of("room"):
        top.complain("room", "An adventure needs at least two rooms, each under a [[room]] heading.")
    if not quests or not catalog.of("room"):
        mistakes.raise_any()

    title = top.text("title", limit=80)
    start = (catalog.find(top, "start", "room") or catalog.of("room")[0]).id
    ways = read_ways(catalog)
    squares = place_rooms(catalog, ways, start)
    items, places = read_items(catalog)
    monsters = {entry.id: read_monster(entry, catalog) for entry in catalog.of("monster")}
    features, doors = read_features(catalog, items, ways)
    quest, step_forms = read_quest(quests[0], catalog, title, start)

    rooms = {}
    for entry in catalog.of("room"):
        here, (x, y) = entry.id, squares.get(entry.id, (0, 0))
        rooms[here] = Room(
            **entry.naming,
            x=x,
            y=y,
            scene=entry.form.choice("scene", get_args(SceneKind)) or _scene(here, monsters, features),
            exits={
                direction: Exit(to=there, door=doors.get(frozenset((here, there))))
                for direction in DIRECTIONS
                if (there := ways[here].get(direction))
            },
            scenery=entry.form.pairs("scenery", MAX_SCENERY),
        )
    world = World(
        seed=0,
        title=title,
        voice=top.choice("voice", list(builtin_themes())) or DEFAULT_VOICE,
        start=start,
        rooms=rooms,
        items=items,
        monsters=monsters,
        features=features,
        places=places,
        quest=quest,
        balance=BALANCE,
        tips=tuple(read_tip(form, catalog) for form in top.entries("tip", TIP_KEYS, MAX_ENTRIES)),
        wounds=top.number("wounds", 0, MAX_WOUNDS),
    )
    mistakes.raise_any()
    prove(world, catalog, step_forms)
    mistakes.raise_any()
    return world


def _check_format(document: Table, mistakes: Mistakes) -> None:
    """Comes before the rest, since a newer format's keys would all look like mistakes."""
    if not document.fields:
        mistakes.add(0, "", "The file is empty. An adventure needs a title, a [quest] and rooms.")
    stated = document.fields.get("format")
    if stated and stated.value not in (FORMAT, str(FORMAT)):
        mistakes.add(stated.line, "format", f"This version of the game reads only format = {FORMAT}.")
    mistakes.raise_any()


def _scene(room: str, monsters: dict[str, Monster], features: dict[str, Feature]) -> SceneKind:
    kinds = [feature.kind for feature in features.values() if feature.room == room and feature.kind != "door"]
    if any(monster.breed == "boss" and monster.spawn == room for monster in monsters.values()):
        return "boss"
    if "chest" in kinds:
        return "treasure"
    return "furnished" if len(kinds) > 1 else "sparse" if kinds else "empty"
