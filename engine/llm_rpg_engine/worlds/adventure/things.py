"""An adventure's items, monsters and features."""

from typing import Any

from msgspec.structs import replace

from llm_rpg_engine.content.catalog import BREEDS, MONSTERS
from llm_rpg_engine.content.numbers import BOSS_WEAKNESS
from llm_rpg_engine.content.themes import FIGURES
from llm_rpg_engine.english.names import listing
from llm_rpg_engine.model.balance import STUNTS
from llm_rpg_engine.model.conditions import Dead, Has
from llm_rpg_engine.model.effects import Cure, Effect, Heal
from llm_rpg_engine.model.world import Feature, FeatureKind, Item, ItemKind, Monster

from .catalog import MAX_COPIES, THING_KEYS, Catalog, Entry
from .form import NEEDS_FORMAT_2, Form, Keys
from .layout import Ways
from .mistakes import quoted
from .rules import VOICE_KEYS

_GEAR = {"attack": (-5, 10), "defense": (-5, 10), "stunt": (-5, 10)}
_MODIFIERS: dict[ItemKind, dict[str, tuple[int, int]]] = {
    "weapon": _GEAR,
    "armor": _GEAR,
    "consumable": {"hp": (1, 100), "damage": (1, 100), "cure": (0, 1)},
    "key": {},
    "thing": {},
}
_STATS = ("hp", "attack", "defense", "xp", "leash")
_EFFECTS = (*_GEAR, *_MODIFIERS["consumable"])

PEOPLE = ("cat", "dog", "farmer", "gentleman", "lady", "monk")
"""What the page can draw for a person, besides any monster's figure."""

ITEM_KEYS = Keys((*THING_KEYS, "kind", "in", "color", *_EFFECTS))
MONSTER_KEYS = Keys(
    (*THING_KEYS, "in", "breed", "figure", "armed", "weakness", *_STATS), ("peaceful", *VOICE_KEYS)
)
FEATURE_KEYS: dict[FeatureKind, Keys] = {
    "furniture": Keys((*THING_KEYS, "in")),
    "chest": Keys((*THING_KEYS, "in", "key"), ("locked",)),
    "door": Keys((*THING_KEYS, "between", "key", "seal"), ("locked",)),
    "prisoner": Keys((*THING_KEYS, "in", "speech", "rumours"), ("topics", "persona")),
    "person": Keys((*THING_KEYS, "in", "figure", *VOICE_KEYS)),
}


def read_items(catalog: Catalog) -> tuple[dict[str, Item], dict[str, str]]:
    """The items, and the place of each that has one."""
    items, places = {}, {}
    for entry in catalog.of("item"):
        form = entry.form
        kind: ItemKind | None = form.choice("kind", list(_MODIFIERS), required=True)
        if kind == "thing" and form.format == 1:
            form.complain("kind", NEEDS_FORMAT_2)
        modifiers = _modifiers(form, kind) if kind else {}
        use: list[Effect] = [Heal(modifiers.pop("hp"))] if "hp" in modifiers else []
        use += [Cure("poisoned")] if modifiers.pop("cure", 0) else []
        damage = modifiers.pop("damage", 0)
        color = form.choice("color", ("red", "blue", "green")) or ""
        if color and kind != "key":
            form.complain("color", "Only a key has a color.")
        item = Item(
            **entry.naming,
            kind=kind or "key",
            modifiers=modifiers,
            use=tuple(use),
            damage=damage,
            color=color,
        )
        items[item.id] = item
        for index, name in enumerate(form.texts("in", MAX_COPIES)):
            copy = replace(item, id=next(catalog.ids)) if index else item
            items[copy.id], entry.copies = copy, index + 1
            if holder := catalog.resolve(
                form, "in", name, "room", "furniture", "chest", "monster", "prisoner"
            ):
                places[copy.id] = holder.id
    return items, places


def _modifiers(form: Form, kind: ItemKind) -> dict[Any, int]:
    allowed = _MODIFIERS[kind]
    for key in _EFFECTS:
        if key in form and key not in allowed:
            takes = listing(allowed) or "no numbers"
            form.complain(key, f"This does nothing for an item of kind {quoted(kind)}, which takes {takes}.")
    if kind == "consumable":
        drunk = "hp" in form or form.flag("cure")
        if drunk == ("damage" in form):
            form.complain(
                "kind", "A consumable is either drunk (give it hp or cure) or thrown (give it damage)."
            )
    values = {
        key: int(form.flag(key)) if key == "cure" else form.number(key, *bounds)
        for key, bounds in allowed.items()
    }
    return {key: value for key, value in values.items() if value}


def read_monster(entry: Entry, catalog: Catalog) -> Monster:
    form = entry.form
    breed = form.choice("breed", BREEDS) or "grunt"
    usual, room = MONSTERS[breed], catalog.find(form, "in", "room", required=True)
    leash = form.number("leash", 0, 3, usual.leash)
    weakness = form.choice("weakness", STUNTS)
    armed = form.flag("armed", usual.armed)
    if weakness == "disarm" and not armed:
        form.complain("weakness", "Only a monster with armed = true can be disarmed.")
    if "boss" in usual.tags and leash:
        form.complain("leash", "A boss keeps to its room, so its leash can only be 0.")
    return Monster(
        **entry.naming,
        breed=usual.breed,
        max_hp=form.number("hp", 1, 500, usual.max_hp),
        attack=form.number("attack", 1, 20, usual.attack),
        defense=form.number("defense", 0, 15, usual.defense),
        xp=form.number("xp", 0, 1000, usual.xp),
        spawn=room.id if room else "",
        leash=leash,
        traits=usual.traits,
        tags=usual.tags,
        manner=usual.manner,
        # What holds no weapon and has no words is taken for a beast.
        temper=usual.temper if armed or any(key in form for key in VOICE_KEYS) else None,
        stance="peaceful" if form.flag("peaceful") else "hostile",
        persona=form.text("persona", ""),
        figure=form.choice("figure", FIGURES)
        or next((w for w in entry.name.lower().split() if w in FIGURES), ""),
        armed=armed,
        stunts=usual.stunts | ({weakness: BOSS_WEAKNESS} if weakness else {}),
    )


def read_features(
    catalog: Catalog, items: dict[str, Item], ways: Ways
) -> tuple[dict[str, Feature], dict[frozenset[str], str]]:
    """The features, and the door between each pair of rooms that has one."""
    features: dict[str, Feature] = {}
    doors: dict[frozenset[str], str] = {}
    for kind in FEATURE_KEYS:
        for entry in catalog.of(kind):
            form = entry.form
            if kind == "door":
                room = _hang_door(entry, catalog, ways, doors)
            else:
                room = catalog.find(form, "in", "room", required=True)
            key, seal = catalog.find(form, "key", "item"), catalog.find(form, "seal", "monster")
            if key and items[key.id].kind != "key":
                form.complain("key", f'{quoted(key.name)} opens nothing unless it has kind = "key".')
            if key and seal:
                form.complain("seal", "A door has a key or a seal, not both.")
            if (barred := form.flag("locked")) and (key or seal):
                form.complain(
                    "locked", "This means that only a rule opens it, so it cannot have a key or a seal."
                )
            features[entry.id] = Feature(
                **entry.naming,
                kind=kind,
                room=room.id if room else "",
                lock=Has(key.id) if key else Dead(seal.id) if seal else None,
                barred=barred,
                rumours=kind == "prisoner" and form.flag("rumours", True),
                persona=form.text("persona", ""),
                speech=form.text("speech", ""),
                figure=form.choice("figure", (*PEOPLE, *FIGURES)) or "",
            )
    return features, doors


def _hang_door(door: Entry, catalog: Catalog, ways: Ways, doors: dict[frozenset[str], str]) -> Entry | None:
    form = door.form
    names = form.texts("between", MAX_COPIES)
    if len(names) != 2:
        form.complain("between", 'A door stands between two rooms: between = ["Hall", "Cellar"].')
        return None
    near, far = (catalog.resolve(form, "between", name, "room") for name in names)
    if near and far:
        if far.id not in ways[near.id].values():
            form.complain("between", f"No exit joins {quoted(near.name)} and {quoted(far.name)}.")
        elif (first := doors.setdefault(frozenset((near.id, far.id)), door.id)) != door.id:
            form.complain("between", f"The {catalog.entries[first].form.label} already stands there.")
    return near
