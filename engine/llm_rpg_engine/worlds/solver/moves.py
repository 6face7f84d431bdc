"""A game as facts and moves: every command that could matter, in every way that it can go."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from ...english.words import stems
from ...model import commands as c
from ...model.commands import Command
from ...model.conditions import In
from ...model.effects import End
from ...model.interactions import BEATEN, DEATH, MOMENTS, TURN, Interaction, Trigger
from ...model.world import Feature
from ...rules.interactions import grip, needs_life, waiting_for
from ...rules.options import command_for
from .branches import ANYONE, WON, Branch, Brancher
from .relevance import conditions_of, subject

Usual = Callable[[list[Branch]], Iterable[Branch]]

_STEPS_TO_ADD = 40


class Move(Struct, frozen=True, gc=False):
    command: Command | None
    """None for what comes about by itself, as a quest step does."""
    rooms: int
    needs: int
    lacks: int
    adds: int
    dels: int
    to: int = 0
    turns: int = 1
    who: int = ANYONE
    """The classes whose plans can count on it. With none, it is a mishap."""
    failed: bool = False
    """Its roll failed."""
    rule: int | None = None
    """The last rule by which it changed something."""
    at_turn: int = 0
    """It is what this turn brings, and the command is to wait for it."""
    trigger: Trigger | None = None
    """The author's wording of the command."""
    strolls: bool = False
    """It is a walk to the next room that can be walked back as it is."""
    order: int = 0
    """Its place among the moves, of which those that can be made earliest come first."""


class Mover:
    def __init__(self, brancher: Brancher, droppable: Iterable[str]) -> None:
        self._b, self._world, self._droppable = brancher, brancher.world, set(droppable)
        self.moves: list[Move] = []
        self.perilous = 0
        """The rooms that a hero may be unable to walk back into."""
        for item in sorted(self._droppable):
            brancher.allow_dropping(item)
        self._timers = [
            (int(trigger.thing), self._world.rules[number])
            for number in brancher.numbers
            for trigger in self._world.rules[number].on
            if trigger.verb == TURN and int(trigger.thing) > brancher.game.state.turn
        ]
        self.turns = sorted({turn for turn, _ in self._timers})
        """The turns still to come on which something that matters may happen."""
        self.deadline = min((turn for turn, rule in self._timers if self._is_fatal(rule)), default=0)
        """The first of them that can end the game in defeat."""
        self._watched = {subject(each) for each in conditions_of(self._world)} | set(self._world.thresholds)
        self._heard: dict[tuple[str, str, tuple[str, ...]], list[int]] = {}
        for number in brancher.numbers:
            for each in self._world.rules[number].on:
                brancher.effort.spend(_STEPS_TO_ADD * len(each.words))
                for phrase in each.words:
                    self._heard.setdefault((each.verb, each.thing, stems(phrase)), []).append(number)
        self._stations = [
            (brancher.room[each.room], step)
            for step in self._world.quest.steps
            for each in step.when
            if isinstance(each, In) and not each.negated
        ]
        for kind in (self._walks, self._features, self._items, self._fights, self._rules, self._quest):
            kind()
        self._clock()

    def _add(self, command: Command | None, branches: Iterable[Branch], **more: object) -> None:
        for branch in branches:
            for each in self._arrived(self._b.settle(branch)) if branch.moments else (branch,):
                self._b.effort.spend(_STEPS_TO_ADD)
                if each.lost or each.mishap or each.to != branch.to:
                    self.perilous |= branch.to
                if not each.lost and (each.adds or each.dels or each.to):
                    move = Move(command, each.rooms, each.needs, each.lacks, each.adds, each.dels, each.to)
                    who = 0 if each.mishap else each.who
                    move = replace(move, who=who, failed=each.failed, rule=each.rule, **more)
                    self.moves.append(replace(move, strolls=False) if each.to != branch.to else move)

    def _arrived(self, branches: list[Branch]) -> list[Branch]:
        """A step that asks for the hero in a room is done on the way through it, like it or not."""
        for room, step in self._stations:
            done, undone = self._b.holding([each for each in branches if each.to == room], step.when)
            done = [each.changing(self._b.fact("done", step.id)) for each in done]
            branches = [*(each for each in branches if each.to != room), *done, *undone]
        return branches

    def _try(
        self,
        command: Command,
        attempts: list[Trigger],
        where: list[Branch],
        usual: Usual | None,
        **more: object,
    ) -> None:
        """As the rules do: the first rule that can run takes the command over."""
        numbers = {number for attempt in attempts for number in self._waiting_for(attempt)}
        for number in sorted(numbers & self._b.numbers):
            if not where:
                break
            ran, where = self._b.run(where, number)
            rule = self._world.rules[number]
            trigger = None if usual else next((it for it in rule.on if _is_like(it, attempts[0])), None)
            self._add(command, ran, turns=int(rule.takes_turn), trigger=trigger)
        if usual:
            self._add(command, usual([each for each in where if not each.refused]), **more)

    def _waiting_for(self, attempt: Trigger) -> list[int]:
        """As the rules' own, with an index for speech, since every phrase of every rule is tried."""
        if not attempt.words:
            self._b.effort.spend(len(self._world.triggers.get((attempt.verb, attempt.thing), ())))
            return waiting_for(self._world, attempt)
        said = stems(attempt.words[0])
        self._b.effort.spend(_STEPS_TO_ADD + len(said) ** 3)
        spans = {said[start:end] for end in range(len(said) + 1) for start in range(end)}
        return [
            number for span in spans for number in self._heard.get((attempt.verb, attempt.thing, span), ())
        ]

    def _beside(self, thing: str, branches: list[Branch]) -> Iterator[tuple[str, Branch]]:
        """Each room in which a thing may be lying or standing, with what it takes to find it there."""
        b = self._b
        if thing in self._world.features and self._world.features[thing].kind == "door":
            for room, fixtures in self._world.fixtures.items():
                if self._world.features[thing] in fixtures:
                    yield from ((room, each) for each in b.standing_in(branches, b.room[room])[0])
            return
        for spot in b.spots(thing):
            there = b.found_at(branches, thing, spot)
            for room in [spot] if spot in b.room else b.spots(spot):
                spilt = there if room == spot else b.given(there, b.fact("spilt", spot, room))[0]
                yield from ((room, each) for each in b.standing_in(spilt, b.room[room])[0])

    def _reaching(self, trigger: Trigger) -> list[Branch]:
        b = self._b
        branches = [b.anywhere]
        for key, where in ((trigger.thing, grip(trigger)), (trigger.other, "either")):
            if not key:
                continue
            is_item = key in self._world.items
            held = b.given(branches, b.fact("has", key))[0] if is_item and where != "lying" else []
            near = [] if is_item and where == "held" else [each for _, each in self._beside(key, branches)]
            branches = held + near
            if key in self._world.monsters and needs_life(trigger):
                branches = b.given(branches, b.fact("dead", key))[1]
        return branches

    def _walks(self) -> None:
        b, world = self._b, self._world
        changed = {subject(each) for rule in world.rules for each in (*rule.do, *rule.fail)}
        for room in world.rooms.values():
            for direction, way in room.exits.items():
                command, here, key = c.Go(direction), [Branch(b.room[room.id])], way.door or ""
                door = world.features.get(key)
                attempts, strolls = [Trigger("go", key)], key not in world.thresholds

                def walk(branches: list[Branch], to: str = way.to) -> list[Branch]:
                    return [b.arrive(each, to) for each in branches]

                if door and (door.lock or door.barred or key in world.fences | changed | self._watched):
                    here, shut = b.given(here, b.fact("open", key))
                    if self._is_opened_apart(door):

                        def barge(
                            branches: list[Branch], door: Feature = door, on: Usual = walk
                        ) -> Iterable[Branch]:
                            return on(self._unlock(branches, door, door.room))

                        self._try(command, [*attempts, Trigger("open", key)], shut, barge, strolls=strolls)
                self._try(command, attempts, here, walk, strolls=strolls)

    def _is_opened_apart(self, door: Feature) -> bool:
        """Whether opening it and then walking through can differ from walking straight through."""
        return bool(self.turns) or door.id in self._watched

    def _unlock(self, branches: list[Branch], feature: Feature, room: str) -> list[Branch]:
        b = self._b
        if feature.kind in ("door", "chest") and not feature.key:
            branches = b.given(branches, b.fact("barred", feature.id))[1]
        return b.opening(b.holding(branches, [feature.lock] if feature.lock else [])[0], feature.id, room)

    def _features(self) -> None:
        for feature in self._world.features.values():
            if feature.id not in self._b.subjects or feature.kind == "person":
                continue
            verb = {"furniture": "search", "prisoner": "talk"}.get(feature.kind, "open")
            command = {"search": c.Search, "talk": c.Talk, "open": c.Open}[verb](feature.id)
            turns = int(feature.kind != "door" or self._is_opened_apart(feature))
            for room, there in self._beside(feature.id, [self._b.anywhere]):
                unlock = partial(self._unlock, feature=feature, room=room)
                self._try(command, [Trigger(verb, feature.id)], [there], unlock, turns=turns)

    def _items(self) -> None:
        b = self._b
        for key, item in self._world.items.items():
            if key not in b.subjects:
                continue

            def put(fact: int, *, mishap: bool = False, key: str = key) -> Usual:
                return lambda branches: [b.put(replace(each, mishap=mishap), key, fact) for each in branches]

            take, drop = Trigger("take", key), Trigger("drop", key)
            self._try(c.Take(key), [take], self._reaching(take), put(b.fact("has", key)))
            held = self._reaching(drop)
            # A remedy is refused to a hero who has no need of it, and a missile needs a monster.
            if item.use and key not in self._world.keys:
                self._try(c.Use(key), [Trigger("use", key)], held, put(0, mishap=True))
            if key not in self._droppable:
                continue
            if item.damage and self._world.monsters:
                self._add(c.Throw(key, next(iter(self._world.monsters))), put(0, mishap=True)(held))
            for room in b.room:
                there, lying = b.standing_in(held, b.room[room])[0], b.fact("at", key, room)
                self._try(c.Drop(key), [drop], there, put(lying))
                # No rule stops it from being thrown down, or left by a hero who falls or departs.
                if waiting_for(self._world, drop):
                    self._add(c.Drop(key), put(lying, mishap=True)(there))

    def _fights(self) -> None:
        b = self._b
        for key in self._world.monsters:
            if key not in b.subjects:
                continue
            for room, there in self._beside(key, b.given([b.anywhere], b.fact("dead", key))[1]):

                def slay(branches: list[Branch], room: str = room, key: str = key) -> list[Branch]:
                    moments = ((BEATEN, key), (DEATH, key))
                    return [replace(each, moments=moments) for each in b.opening(branches, key, room)]

                self._try(c.Attack(key), [Trigger("attack", key)], [there], slay)

    def _rules(self) -> None:
        triggers = [each for number in sorted(self._b.numbers) for each in self._world.rules[number].on]
        attempts = {
            Trigger(each.verb, each.thing, each.other, words): None
            for each in triggers
            for words in ([(word,) for word in each.words] if each.words else [each.words])
            if each.verb not in MOMENTS
        }
        for attempt in attempts:
            self._try(command_for(attempt), [attempt], self._reaching(attempt), None)

    def _quest(self) -> None:
        b, quest = self._b, self._world.quest
        for step in quest.steps:
            done = b.fact("done", step.id)
            self._add(None, [each.changing(done) for each in b.holding([b.anywhere], step.when)[0]], turns=0)
        if quest.decisive:
            needs = sum(b.fact("done", step) for step in quest.decisive)
            self._add(None, [replace(b.anywhere, needs=needs, adds=WON)], turns=0)

    def _clock(self) -> None:
        """Turns come in order, and the proof lets each come at any time."""
        b, last = self._b, 0
        for turn in self.turns:
            now = b.fact("turn", str(turn))
            tick = replace(b.anywhere, needs=last, lacks=now, adds=now, moments=((TURN, str(turn)),))
            self._add(c.Wait(), [tick], at_turn=turn)
            last = now

    def _is_fatal(self, rule: Interaction) -> bool:
        endings = self._world.quest.endings
        return any(
            effect in self._b.deadly or (isinstance(effect, End) and not endings[effect.ending].won)
            for effect in (*rule.do, *rule.fail)
        )


def _is_like(trigger: Trigger, attempt: Trigger) -> bool:
    return (trigger.verb, trigger.thing, trigger.other) == (attempt.verb, attempt.thing, attempt.other)
