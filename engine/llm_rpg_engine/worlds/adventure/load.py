"""From the text of an adventure file to a world that is proved winnable."""

from typing import get_args

from msgspec.structs import replace

from llm_rpg_engine.content.themes import DEFAULT_VOICE, builtin_themes
from llm_rpg_engine.model.world import (
    COMPASS,
    DIRECTIONS,
    Biome,
    Exit,
    Feature,
    Monster,
    Room,
    SceneKind,
    World,
)
from llm_rpg_engine.worlds.build import Unproved, build
from llm_rpg_engine.worlds.draft import Draft, scenery_of

from .catalog import THING_KEYS, Catalog
from .document import Table, read_document
from .form import Form, Keys
from .layout import place_rooms, read_ways
from .mistakes import Mistakes
from .names import LISTENERS, Names
from .proof import Sources, explain
from .props import read_props
from .quest import QUEST_KEYS, TIP_KEYS, read_endings, read_quest, read_tip
from .rules import MAX_RULES, RULE_KEYS, check_flags, read_rule, read_voice
from .text import decode
from .things import FEATURE_KEYS, ITEM_KEYS, MONSTER_KEYS, read_features, read_items, read_monster

FORMATS = (1, 2)
MAX_ENTRIES = 100
MAX_SCENERY = 20
MAX_WOUNDS = 10

_ENTRY_KEYS = {
    "room": Keys((*THING_KEYS, *COMPASS, "scene", "scenery"), ("up", "down", "biome", "props")),
    "item": ITEM_KEYS,
    "monster": MONSTER_KEYS,
} | {str(kind): keys for kind, keys in FEATURE_KEYS.items()}
_TOP_KEYS = Keys(
    (
        "format",
        "title",
        "voice",
        "start",
        "wounds",
        "quest",
        *(k for k in _ENTRY_KEYS if k != "person"),
        "tip",
    ),
    ("biome", "person", "rule", "ending"),
)


def load_adventure(data: bytes, source: str) -> World:
    """Raises `AdventureError` with every mistake found. `source` names the file in its message."""
    mistakes = Mistakes(source)
    draft, sources = read_draft(decode(data, mistakes), mistakes)
    mistakes.raise_any()
    try:
        return build(draft)
    except Unproved as problem:
        explain(problem, sources)
        raise mistakes.error() from None


def read_draft(text: str, mistakes: Mistakes) -> tuple[Draft, Sources]:
    """Notes whatever can be seen to be wrong without playing, and raises only if no draft can be made."""
    document = read_document(text, mistakes)
    top = Form(document, "", _TOP_KEYS, mistakes, _format(document, mistakes))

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

    voice = top.choice("voice", list(builtin_themes())) or DEFAULT_VOICE
    biome = top.choice("biome", get_args(Biome)) or builtin_themes()[voice].biome
    rooms = {}
    for entry in catalog.of("room"):
        here, (x, y, z) = entry.id, squares.get(entry.id, (0, 0, 0))
        rooms[here] = Room(
            **entry.naming,
            x=x,
            y=y,
            z=z,
            scene=entry.form.choice("scene", get_args(SceneKind)) or _scene(here, monsters, features),
            exits={
                direction: Exit(to=there, door=doors.get(frozenset((here, there))))
                for direction in DIRECTIONS
                if (there := ways[here].get(direction))
            },
            scenery=scenery_of(here, entry.form.pairs("scenery", MAX_SCENERY)),
            biome=entry.form.choice("biome", get_args(Biome)) or biome,
        )
    endings = read_endings(top)
    names = Names(catalog, rooms.values(), endings)
    quest, steps = read_quest(quests[0], catalog, names, title, start)
    written = [(form, read_rule(form, names)) for form in top.entries("rule", Keys(RULE_KEYS), MAX_RULES)]
    written += [(it.form, rule) for kind in LISTENERS for it in catalog.of(kind) for rule in read_voice(it)]
    draft = Draft(
        title=title,
        voice=voice,
        start=start,
        rooms=rooms,
        items=items,
        monsters=monsters,
        features=features,
        places=places,
        quest=replace(quest, endings=endings),
        rules=[rule for _, rule in written],
        tips=tuple(read_tip(form, catalog) for form in top.entries("tip", TIP_KEYS, MAX_ENTRIES)),
        wounds=top.number("wounds", 0, MAX_WOUNDS),
    )
    for entry in catalog.of("room"):
        read_props(entry, draft)
    check_flags(
        [
            (form, key, some)
            for form, it in written
            for key, some in (("if", it.when), ("do", it.do), ("fail", it.fail))
        ]
        + [(steps[step.id], "when", step.when) for step in quest.steps]
    )
    return draft, Sources(catalog, quests[0], steps, [form for form, _ in written])


def _format(document: Table, mistakes: Mistakes) -> int:
    """Comes before the rest, since a newer format's keys would all look like mistakes."""
    if not document.fields:
        mistakes.add(0, "", "The file is empty. An adventure needs a title, a [quest] and rooms.")
    stated = document.fields.get("format")
    known = [each for each in FORMATS if stated is None or stated.value in (each, str(each))]
    if stated and not known:
        mistakes.add(stated.line, "format", "This version of the game reads only format = 1 and format = 2.")
    mistakes.raise_any()
    return known[0]


def _scene(room: str, monsters: dict[str, Monster], features: dict[str, Feature]) -> SceneKind:
    kinds = [feature.kind for feature in features.values() if feature.room == room and feature.kind != "door"]
    if any(monster.boss and monster.spawn == room for monster in monsters.values()):
        return "boss"
    if "chest" in kinds:
        return "treasure"
    return "furnished" if len(kinds) > 1 else "sparse" if kinds else "empty"
