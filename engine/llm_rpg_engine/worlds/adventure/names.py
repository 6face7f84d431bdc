"""What the names in a rule stand for."""

from collections.abc import Iterable

from llm_rpg_engine.content.kinds import CLASSES, STATUS_NAMES
from llm_rpg_engine.content.phrases import BadPhrase
from llm_rpg_engine.english.names import listing
from llm_rpg_engine.english.words import fold
from llm_rpg_engine.model.effects import HERO
from llm_rpg_engine.model.world import Room

from .catalog import Catalog, identity
from .mistakes import a_kind, nearest, quoted

MAX_AMOUNT = 10_000
THINGS = ("item", "monster", "person", "prisoner", "furniture", "chest", "door", "scenery")
LISTENERS = ("person", "prisoner", "monster")

_KINDS = {
    "item": ("item",),
    "room": ("room",),
    "monster": ("monster",),
    "lock": ("door", "chest"),
    "thing": tuple(kind for kind in THINGS if kind != "door"),
}


class Names:
    def __init__(self, catalog: Catalog, rooms: Iterable[Room], endings: Iterable[str]) -> None:
        self._catalog, self._endings = catalog, list(endings)
        self._written: dict[str, list[tuple[str, str]]] = {}
        """For each name and alias as it is written, the kind and the id of whatever has it."""
        for entry in catalog.entries.values():
            for name in (entry.name, *entry.naming["aliases"]):
                self._written.setdefault(name, []).append((entry.form.kind, entry.id))
        for piece in (piece for room in rooms for piece in room.scenery):
            for name in (piece.name, *piece.aliases):
                self._written.setdefault(name, []).append(("scenery", piece.id))
        self._typed: dict[str, list[tuple[str, str]]] = {}
        for name, things in self._written.items():
            self._typed.setdefault(identity(name), []).extend(things)

    def lookup(self, slot: str, name: str) -> str | int:
        """For `content.phrases`."""
        match slot:
            case "amount" if (
                name.isascii() and name.isdigit() and len(name) < 6 and 0 < int(name) <= MAX_AMOUNT
            ):
                return int(name)
            case "amount":
                raise BadPhrase(f"Expected a whole number from 1 to {MAX_AMOUNT}, but found {quoted(name)}.")
            case "flag":
                return fold(name) or name
            case "status":
                return STATUS_NAMES[_one_of(name, STATUS_NAMES, "status")]
            case "calling":
                return _one_of(name, tuple(CLASSES), "class")
            case "ending":
                return _one_of(name, self._endings, "ending")
            case "thing" if fold(name) in (HERO, "the hero"):
                return HERO
        found = self.all(name, _KINDS[slot])
        if len(found) > 1:
            raise BadPhrase(f"{len(found)} things are called {quoted(name)}, and this needs just one.")
        return found[0]

    def knows(self, name: str, kinds: tuple[str, ...]) -> bool:
        return any(kind in kinds for kind, _ in self._typed.get(identity(name), ()))

    def all(self, name: str, kinds: tuple[str, ...]) -> list[str]:
        """What has this name. Scenery in several rooms may share one, and an entry's own name comes first."""
        things = self._typed.get(identity(name), [])
        found = list(dict.fromkeys(key for kind, key in things if kind in kinds))
        entries = [self._catalog.entries[key] for key in found if key in self._catalog.entries]
        for entry in entries:
            if entry.copies > 1:
                raise BadPhrase(f"There are {entry.copies} of {quoted(entry.name)}, and this needs just one.")
        if found:
            return [entry.id for entry in entries if identity(entry.name) == identity(name)] or found
        wanted = "thing" if len(kinds) > len(LISTENERS) else listing(kinds, "or")
        if things:
            found_kind = things[0][0] if things[0][0] == "scenery" else a_kind(things[0][0])
            raise BadPhrase(f"This must name {a_kind(wanted)}, and {quoted(name)} is {found_kind}.")
        fitting = [each for each, things in self._written.items() if any(kind in kinds for kind, _ in things)]
        close = nearest(name, fitting)
        advice = f" Did you mean {quoted(close)}?" if close else ""
        raise BadPhrase(f"There is no {wanted} named {quoted(name)}.{advice}")


def _one_of(name: str, choices: Iterable[str], what: str) -> str:
    known = {fold(choice): choice for choice in choices}
    if fold(name) in known:
        return known[fold(name)]
    close = nearest(name, known.values())
    advice = f"Did you mean {quoted(close)}?" if close else f"Choose from {listing(known.values(), 'or')}."
    raise BadPhrase(f"There is no {what} named {quoted(name)}. {advice if known else ''}".strip())
