"""Writes an outline as an adventure file, and says the file's mistakes in the outline's terms."""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import tomlkit
from tomlkit.items import Item

from ..worlds.adventure import Mistake
from ..worlds.adventure.mistakes import quoted
from .exits import Exits
from .numbers import ITEMS, ROLLS, monster_numbers, with_amount
from .parts import Detail, Named, Outline, Person, Rule

Keys = Mapping[str, object]
Entry = tuple[str, str, Keys]
"""Its heading in the file, what the outline calls it, and its keys."""

WIDTH = 100
PREFACE = """\
# A model drafted this adventure, and the engine drew its map and set its numbers.
# Change what you like, and then prove it again in the workshop or with `llm-rpg check`.
"""

_LINE = re.compile(r"\b(?:on )?line (\d+)")


@dataclass(frozen=True)
class Written:
    source: str
    origins: list[tuple[int, str]]
    """The line on which each entry begins, and what the outline calls it."""

    def flaw(self, mistake: Mistake) -> str:
        cause = _LINE.sub(lambda found: f"({self._origin(int(found[1]))})", mistake.cause)
        key = re.sub(r'".*"', "", mistake.place).partition(", ")[2]
        where = ", ".join(part for part in (self._origin(mistake.line) or mistake.place, key) if part)
        return f"{where}: {cause}" if where else cause

    def _origin(self, line: int) -> str:
        return self.origins[max(0, bisect_right(self.origins, line, key=lambda each: each[0]) - 1)][1]


def write(outline: Outline, exits: Exits, strength: float = 1.0) -> Written:
    parts, origins, line = [], [], 1
    for heading, origin, keys in _entries(outline, exits, strength):
        parts.append(f"{heading}\n{tomlkit.dumps(_table(keys))}")
        origins.append((line, origin))
        line += parts[-1].count("\n") + 1
    return Written("\n".join(parts), origins)


def _table(keys: Keys) -> tomlkit.TOMLDocument:
    """Whatever is empty is left out."""
    table = tomlkit.document()
    for key, value in keys.items():
        if isinstance(value, dict):
            for words, text in value.items():
                table.add(tomlkit.key([key, words]), _wrapped(text, len(key + words) + 3))
        elif value is not None and value not in ("", (), []):
            table.add(key, _wrapped(value, len(key)))
    return table


def _wrapped(value: object, indent: int) -> Item:
    """Text that is too long for its line goes on lines of its own, which read as one."""
    value = _one_line(value)
    if not isinstance(value, str) or indent + len(f' = "{value}"') <= WIDTH:
        return tomlkit.item(value)
    lines = textwrap.wrap(value, WIDTH - 3, break_long_words=False, break_on_hyphens=False)
    escaped = tomlkit.string("\n".join(lines), multiline=True).as_string().removeprefix('"""')
    return tomlkit.value(f'"""\n{escaped.lstrip()}')


def _one_line(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_one_line(each) for each in value]
    return " ".join(value.split()) if isinstance(value, str) else value


def _details(details: Iterable[Detail]) -> dict[str, object]:
    return {" ".join(each.words.split()): _one_line(each.text) for each in details}


def _entries(outline: Outline, exits: Exits, strength: float) -> Iterator[Entry]:
    def named(kind: str, section: str, it: Named, keys: Keys) -> Entry:
        naming = {"name": it.name, "description": it.description}
        return f"[[{kind}]]", f"{section} {quoted(it.name)}", {**naming, **keys}

    yield PREFACE, "", {"format": 2, "title": outline.title, "voice": outline.voice}
    yield "[quest]", "the whole adventure", {"description": outline.opening, "defeat": outline.defeat}
    for step in outline.steps:
        keys: Keys = {"description": step.description, "when": step.when}
        yield "[[quest.step]]", f"steps {quoted(step.description)}", keys
    for room, ways in zip(outline.rooms, exits, strict=True):
        keys = {str(way): beyond for way, beyond in ways.items()}
        yield named("room", "rooms", room, {**keys, "scenery": _details(room.scenery)})
    for door in outline.doors:
        yield named("door", "doors", door, {"between": door.between, **_lock(door.key)})
    for box in outline.containers:
        kind, lock = ("chest", _lock(box.key)) if box.locked or box.key else ("furniture", {})
        yield named(kind, "containers", box, {"in": box.place, **lock})
    for person in outline.people:
        yield named("person", "people", person, _speaking(person))
    for monster in outline.monsters:
        keys = {"breed": monster.breed, "figure": monster.figure, "peaceful": monster.peaceful or None}
        fighting = {**keys, "armed": monster.armed, **monster_numbers(monster, strength)}
        yield named("monster", "monsters", monster, {**_speaking(monster), **fighting})
    for item in outline.items:
        yield named("item", "items", item, {**ITEMS.get(item.kind, {"kind": item.kind}), "in": item.place})
    for number, rule in enumerate(outline.rules, 1):
        yield "[[rule]]", f"rule {number} {quoted(''.join(rule.on[:1]))}", _rule(rule, strength)
    for ending in outline.endings:
        keys = {"name": ending.name, "text": ending.text, "won": ending.won}
        yield "[[ending]]", f"endings {quoted(ending.name)}", keys


def _lock(key: str) -> Keys:
    return {"key": key} if key.strip() else {"locked": True}


def _speaking(person: Person) -> Keys:
    voice = {"persona": person.persona, "greeting": person.greeting, "topics": _details(person.topics)}
    return {"proper": person.proper or None, "in": person.place, **voice}


def _rule(rule: Rule, strength: float) -> Keys:
    """A failed roll only ever hurts, so that luck alone closes no way."""
    risky = rule.risk != "none"
    return {
        "on": rule.on[0] if len(rule.on) == 1 else rule.on,
        "if": rule.when,
        "once": rule.once or None,
        "roll": ROLLS[rule.risk] or None,
        "do": [with_amount(effect, strength) for effect in rule.do],
        "text": rule.text,
        "else": rule.refusal if rule.when else "",
        "fail": [with_amount("hurt", strength)] if risky else [],
        "fail_text": rule.fail_text if risky else "",
    }
