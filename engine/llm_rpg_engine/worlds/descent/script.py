"""Putting a quest's or a camp's script on a floor: its foes, its things and its rules."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from ...content import kinds
from ...content.descent import Band, Piece, Script
from ...english.names import capital, the
from ...grammar import sense_of
from ...model.conditions import Condition
from ...model.interactions import ENTER, Interaction, Prop, Trigger
from ...model.stages import LATE
from ...model.theme import Words
from ...model.world import Item, ItemKind, Monster, Quest, Thing, World
from ..build import build
from ..generate.cast import enthrone, muster
from ..generate.floor import Floor
from ..generate.stock import Stock, naming
from .wares import finest

_SLOT = re.compile(r"\{(\w+)\}")
_FLAG = re.compile(r"((?:not )?(?:flag|set) )(\w+)")
_TEXTS, _PHRASES = ("text", "fail_text", "else"), ("if", "do", "fail")


class Staging:
    """What a script's keys stand for on one floor. Its flags are its own, by `name`."""

    def __init__(self, name: str, stock: Stock, rooms: Mapping[str, str]) -> None:
        self.name, self.stock = name, stock
        self.ids = dict(rooms)
        self.things: dict[str, Thing] = {}
        self.slots: dict[str, str] = {}
        self._props: dict[str, Prop] = {}
        self.bands: dict[str, list[str]] = {}
        """Each foe's monsters, the leader first."""

    def muster(self, key: str, band: Band, floor: Floor) -> None:
        stock, room, before = self.stock, self.ids[band.room], set(self.stock.monsters)
        first = enthrone(stock, floor) if band.boss else muster(stock, room, band.fight, floor.depth)[0]
        self.bands[key] = [first, *(each for each in stock.monsters if each not in before and each != first)]
        for each in self.bands[key] if band.peaceful else ():
            stock.monsters[each] = replace(stock.monsters[each], stance="peaceful", starts=())
        leader = stock.monsters[first]
        leader = replace(leader, max_hp=leader.max_hp * band.hp // 100, temper=band.temper or leader.temper)
        stock.monsters[first] = titled(replace(leader, xp=leader.xp * band.hp // 100), band.title)
        self._note(key, stock.monsters[first])

    def dress(self, script: Script, depth: int, doorways: Mapping[str, tuple[str, str]]) -> None:
        """Everything is named before anything is described, as one thing's words may name another."""
        for key, piece in script.thing.items():
            if piece.sort == "loot":
                self._note(key, self.stock.items[self._loot(piece, depth)])
            else:
                self._note(key, Thing(id=next(self.stock.ids), **naming(self._words(piece))))
        for key, piece in sorted(script.thing.items(), key=lambda entry: entry[1].sort in doorways):
            if piece.sort != "loot":
                self._place(key, piece, doorways)
        self.stock.rules += [self.rule(entry) for entry in script.rule]

    def build(self, seed: int, quest: Quest) -> World:
        draft = self.stock.draft(seed, self.ids["entrance"], quest)
        draft.props |= self._props
        return build(draft)

    def text(self, text: str) -> str:
        def filled(slot: re.Match[str]) -> str:
            words = self.slots[slot[1].lower()]
            return capital(words) if slot[1][0].isupper() else words

        return _SLOT.sub(filled, text)

    def flag(self, name: str) -> str:
        return name if name in ("", LATE) else f"{self.name}_{name}"

    def conditions(self, phrases: Iterable[str]) -> tuple[Condition, ...]:
        return kinds.conditions(self._phrases(phrases))

    def rule(self, entry: Mapping[str, Any], on: tuple[Trigger, ...] = ()) -> Interaction:
        on = on or tuple(map(self._trigger, entry["on"]))
        worded = {key: self.text(entry[key]) for key in _TEXTS if key in entry}
        phrased = {key: self._phrases(entry[key]) for key in _PHRASES if key in entry}
        rule = kinds.rule({**entry, **worded, **phrased}, on)
        return replace(rule, speaker=on[0].thing) if on[0].verb in ("talk", "ask") else rule

    def _note(self, key: str, thing: Thing) -> None:
        self.ids[key], self.things[key], self.slots[key] = thing.id, thing, the(thing)

    def _words(self, piece: Piece) -> Words:
        theme = self.stock.theme
        if piece.like:
            return theme.features[piece.like]
        look = piece.looks.get(theme.voice, piece)
        return replace(look, proper=piece.proper, aliases=look.aliases or piece.aliases)

    def _loot(self, piece: Piece, depth: int) -> str:
        place = self.ids.get(piece.place, "")
        if piece.kind:
            return self.stock.item(piece.kind, place)
        return finest(self.stock, piece.pool, depth, place)

    def _place(self, key: str, piece: Piece, doorways: Mapping[str, tuple[str, str]]) -> None:
        stock, place, words = self.stock, self.ids.get(piece.place, ""), self._words(piece)
        words = replace(words, description=self.text(words.description))
        if piece.sort in ("gate", "ward"):
            lock, seal = self.ids.get(piece.key, ""), self.ids.get(piece.seal, "")
            self.ids[key] = door = stock.door(words, *doorways[piece.sort], key=lock, seal=seal)
            stock.features[door] = replace(stock.features[door], barred=not (lock or seal))
        elif piece.sort == "person":
            self.ids[key] = person(stock, words, place or self.ids["nowhere"], piece.persona)
            self.things[key] = stock.features[self.ids[key]]
        elif piece.sort == "scenery":
            room, thing = stock.rooms[place], Thing(id=self.ids[key], **naming(words))
            description = f"{room.description} {self.text(piece.seen)}".strip()
            stock.rooms[place] = replace(room, description=description, scenery=(*room.scenery, thing))
            if piece.promise:
                self._props[thing.id] = Prop(figure=piece.figure, promise=self.text(piece.promise))
        else:
            kind: ItemKind = "key" if piece.sort == "key" else "thing"
            item = Item(id=self.ids[key], kind=kind, kept=True, **naming(words))
            stock.items[item.id] = item
            if place:
                stock.places[item.id] = place

    def _phrases(self, phrases: Iterable[str]) -> list[str]:
        """With ids for keys. To `rouse` a leader is to anger its whole band."""
        found = []
        for phrase in map(self.text, phrases):
            keyword, *rest = phrase.split()
            if flag := _FLAG.fullmatch(phrase):
                found.append(flag[1] + self.flag(flag[2]))
            elif keyword == "rouse":
                found += [f"anger {each}" for each in self.bands[rest[0]]]
            else:
                found.append(" ".join([keyword, *(self.ids.get(word, word) for word in rest)]))
        return found

    def _trigger(self, text: str) -> Trigger:
        match text.split():
            case ["enter", room]:
                return Trigger(ENTER, self.ids[room])
            case ["ask", whom, "about", topic]:
                return Trigger("ask", self.ids[whom], words=(topic,))
            case ["talk", whom]:
                return Trigger("talk", self.ids[whom])
            case ["use", item, "on", thing]:
                return Trigger("use", self.ids[item], self.ids[thing])
            case [verb]:
                return Trigger(verb)
        verb, _, key = text.rpartition(" ")
        return Trigger(sense_of(verb), self.ids[key], typed=verb)


def person(stock: Stock, words: Words, room: str, persona: str) -> str:
    key = stock.feature("person", words, room)
    stock.features[key] = replace(stock.features[key], persona=persona)
    return key


def titled(monster: Monster, title: str) -> Monster:
    """So that a quest can tell it from others of its kind."""
    if not title or monster.proper:
        return monster
    return replace(monster, name=f"{title} {monster.name}", aliases=(*monster.aliases, title))
