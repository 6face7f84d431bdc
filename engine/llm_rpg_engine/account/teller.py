"""One account in the making: the events still to tell, and the sentences so far."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from llm_rpg_engine.english.names import Named, a, capital, is_plural, listing, the
from llm_rpg_engine.model.events import Event
from llm_rpg_engine.model.state import Game, Hero
from llm_rpg_engine.model.world import Item, Monster, Thing

from .phrasebook import Phrase, conjugate, phrasebook

Wanted = TypeVar("Wanted")

_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_TITLED = re.compile(
    r"(?P<before>[\w'-]+),? the .+"
    r"|(?:Abbot|Baron|Brother|Captain|Count|Doctor|King|Lady|Lord|Queen|Sister) (?P<after>[\w'-]+)"
)


class Teller:
    def __init__(self, before: Game, after: Game, events: Sequence[Event] = ()) -> None:
        self.before, self.after, self.world, self.events = before, after, after.world, events
        self.party = len(after.state.heroes) > 1 or len(before.state.heroes) > 1
        self.sentences: list[str] = []
        self.met: set[str] = set()
        """The monsters whose full names this account has given."""
        self._book = phrasebook(self.world.voice, self.party)
        self._used: list[Phrase] = []
        self._paces: dict[str, int] = {}
        self._subject = ("", 0)
        """The monster that last opened a sentence, and how many sentences there were after that."""
        self._group: set[str] = set()
        self._next = 0

    def take(self) -> Event | None:
        if self._next == len(self.events):
            return None
        self._next += 1
        return self.events[self._next - 1]

    def take_if(self, kind: type[Wanted], fits: Callable[[Wanted], bool]) -> Wanted | None:
        """The next event, if it belongs in the sentence being built."""
        event = self.events[self._next] if self._next < len(self.events) else None
        if isinstance(event, kind) and fits(event):
            self._next += 1
            return event
        return None

    def take_later(self, event: Event) -> bool:
        """Whether the event is still to come. If so, the caller tells it now instead."""
        if event not in self.untold():
            return False
        self.events = [*self.told(), *(later for later in self.untold() if later != event)]
        return True

    def told(self) -> Sequence[Event]:
        return self.events[: self._next]

    def untold(self) -> Sequence[Event]:
        return self.events[self._next :]

    def hero(self, hero_id: str) -> Hero:
        for hero in self.after.state.heroes:
            if hero.id == hero_id:
                return hero
        return self.before.hero(hero_id)

    def pace(self, key: str, count: int) -> None:
        """Chooses the wording by a count of occasions, so that each is heard before any returns."""
        self._paces[key] = count

    def new_line(self) -> None:
        if self.sentences and self.sentences[-1] != "\n":
            self.sentences.append("\n")

    def text(self) -> str:
        return " ".join(self.sentences).replace(" \n ", "\n").removesuffix(" \n")

    def say(self, key: str, hero_id: str = "", plural: bool = False, /, **slots: object) -> None:
        self._fill(self._choose(key), hero_id, plural, slots)

    def say_of_foe(self, key: str, monster_id: str, hero_id: str = "", /, **slots: object) -> None:
        self._of_foe(self._choose(key), monster_id, hero_id, slots)

    def recite(self, text: str, hero_id: str, monster_id: str, thing: Thing | None) -> None:
        """Says a phrase that content brings with it."""
        if not text:
            return
        phrase, slots = conjugate(text, self.party), dict[str, object](thing=the(thing) if thing else "it")
        if monster_id and "{foe" in text:
            self._of_foe(phrase, monster_id, hero_id, slots)
        else:
            self._fill(phrase, hero_id, bool(thing and is_plural(thing)), slots | {"foe": "nobody"})

    def _of_foe(self, phrase: Phrase, monster_id: str, hero_id: str, slots: dict[str, object]) -> None:
        """Names a monster as a person would: in full, then by a word, then as "it"."""
        foe = self.world.monsters[monster_id]
        plural, is_subject = is_plural(foe), phrase.singular.startswith("{Foe} ")
        # Midway through a fight, a personal name needs no title.
        familiar = foe.proper and self.before.state.foes[monster_id].hp < foe.max_hp
        if monster_id not in self.met and not familiar:
            slots["foe"] = the(foe)
            self.met.add(monster_id)
        elif is_subject and not (foe.proper or plural) and self._subject == (monster_id, len(self.sentences)):
            slots["foe"] = "it"
        else:
            slots["foe"] = self._short_name(foe)
        self._fill(phrase, hero_id, plural, slots)
        if is_subject:
            self._subject = (monster_id, len(self.sentences))

    def status_key(self, occasion: str, who: str, status: str) -> str | None:
        """A status's own words for this, or else the plain ones. None if it has nothing to say."""
        plain = f"{'foe' if who in self.world.monsters else 'hero'}_{occasion}"
        key = f"{status}:{plain}" if f"{status}:{plain}" in self._book else plain
        return key if self._book[key] else None

    def say_of_status(self, occasion: str, who: str, status: str, /, **slots: object) -> None:
        if key := self.status_key(occasion, who, status):
            say = self.say_of_foe if who in self.world.monsters else self.say
            say(key, who, status=status, **slots)

    def say_of_thing(self, key: str, thing: Thing, hero_id: str = "", /, **slots: object) -> None:
        self.say(key, hero_id, is_plural(thing), thing=the(thing), **slots)

    def say_of_all(
        self, key: str, things: Sequence[Named], hero_id: str = "", known: bool = False, /, **slots: object
    ) -> None:
        """Says nothing of no things. `known` things are "the", and others "a"."""
        if things:
            plural = len(things) > 1 or is_plural(things[0])
            self.say(key, hero_id, plural, things=counted(things, the if known else a), **slots)

    def say_of_group(self, key: str, monster_ids: Sequence[str], /, **slots: object) -> None:
        """Monsters that were just listed are not listed again."""
        if len(monster_ids) > 1 and set(monster_ids) == self._group:
            self.say(key, "", True, things=f"{'both' if len(monster_ids) == 2 else 'all'} of them", **slots)
        elif len(monster_ids) == 1 and monster_ids[0] in self.met:
            foe = self.world.monsters[monster_ids[0]]
            self.say(key, "", is_plural(foe), things=self._short_name(foe), **slots)
        else:
            self.say_of_all(key, [self.world.monsters[each] for each in monster_ids], "", True, **slots)
        self._group = set(monster_ids)

    def items(self, ids: Sequence[str]) -> list[Item]:
        return [self.world.items[item] for item in ids]

    def _choose(self, key: str) -> Phrase:
        # The turn picks the wording: neighbouring turns differ, and nothing secret shapes the choice.
        phrases = self._book[key]
        start = self._paces.get(key, self.before.state.turn) % len(phrases)
        phrase = phrases[start]
        if phrase in self._used:
            phrase = min(phrases[start:] + phrases[:start], key=self._used.count)
        self._used.append(phrase)
        return phrase

    def _fill(self, phrase: Phrase, hero_id: str, plural: bool, slots: dict[str, object]) -> None:
        """Names go in as values, so nothing in them is read as a slot."""
        if hero_id and self.party:
            slots["hero"] = self.hero(hero_id).name
        for slot, twin in phrase.capitals:
            slots[twin] = capital(str(slots[slot]))
        self.sentences.append((phrase.plural if plural else phrase.singular).format_map(slots))

    def _short_name(self, foe: Monster) -> str:
        """ "the snitch" or "Grumlock", unless another monster in the account would answer to it."""
        head = _personal(foe.name) if foe.proper else foe.name.partition(" of ")[0].rpartition(" ")[2]
        for event in self.events:
            other = getattr(event, "attacker", None) or getattr(event, "monster", "")
            if other != foe.id and other in self.world.monsters and head in self.world.monsters[other].name:
                return the(foe)
        return head if foe.proper else f"the {head}"


def _personal(name: str) -> str:
    """A name without its title: "Captain Brine" is "Brine", and "Grumlock the Jailer" is "Grumlock"."""
    found = _TITLED.fullmatch(name)
    return found["before"] or found["after"] if found else name


def counted(things: Sequence[Named], article: Callable[[Named], str] = a) -> str:
    """Lists things, with namesakes as one entry: "a rusty sword and two healing potions"."""
    if len(things) == 1:
        return article(things[0])
    counts = Counter(thing.name for thing in things)
    distinct = {thing.name: thing for thing in things}.values()
    return listing(article(t) if counts[t.name] == 1 else _several(t, counts[t.name]) for t in distinct)


def points(count: int) -> str:
    return "1 hit point" if count == 1 else f"{count} hit points"


def _several(thing: Named, count: int) -> str:
    number = _COUNTS[count - 2] if count - 2 < len(_COUNTS) else count
    if a(thing).startswith("some "):
        return f"{number} lots of {thing.name}"
    head, of, rest = thing.name.partition(" of ")
    if head.endswith("y") and head[-2:-1] not in "aeiou":
        head = head[:-1] + "ie"
    elif head.endswith(("s", "x", "ch", "sh")):
        head += "e"
    return f"{number} {head}s{of}{rest}"
