"""A game as facts and moves: every command that could matter, in every way that it can go."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from ...model import commands as c
from ...model.commands import Command
from ...model.effects import End
from ...model.interactions import BEATEN, DEATH, MOMENTS, TURN, Trigger
from ...model.world import Feature
from ...rules.interactions import grip, needs_life, waiting_for
from ...rules.options import command_for
from .branches import WON, Branch, Brancher
from .relevance import subject

Usual = Callable[[list[Branch]], Iterable[Branch]]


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


class Mover:
    def __init__(self, brancher: Brancher, droppable: Iterable[str]) -> None:
        self._b, self._world, self._droppable = brancher, brancher.world, set(droppable)
        self.moves: list[Move] = []
        self.perilous = 0
        """The rooms that it can lose the game to walk into."""
        self.deadline = 0
        """The first turn that can end the game in defeat."""
        for item in self._droppable:
            brancher.allow_dropping(item)
        for walk_or_deed in (
            self._walks,
            self._features,
            self._items,
            self._fights,
            self._rules,
            self._quest,
        ):
            walk_or_deed()
        self._clock()

    def _add(self, command: Command | None, branches: Iterable[Branch], **more: object) -> None:
        for branch in branches:
            for each in self._b.settle(branch) if branch.moments else (branch,):
                if each.lost:
                    self.perilous |= branch.to
                elif each.adds or each.dels or each.to:
                    move = Move(command, each.rooms, each.needs, each.lacks, each.adds, each.dels, each.to)
                    move = replace(move, failed=each.failed, rule=each.rule, **more)
                    self.moves.append(replace(move, strolls=False) if each.to != branch.to else move)

    def _try(
        self, command: Command, attempt: Trigger, where: list[Branch], usual: Usual | None, **more: object
    ) -> None:
        """As the rules do: the first rule that can run takes the command over."""
        for number in waiting_for(self._world, attempt):
            if number in self._b.numbers:
                ran, where = self._b.run(where, number)
                rule = self._world.rules[number]
                trigger = next((each for each in rule.on if each.thing == attempt.thing), None)
                self._add(command, ran, turns=int(rule.takes_turn), trigger=trigger if not usual else None)
        if usual:
            self._add(command, usual(where), **more)

    def _beside(self, thing: str, branches: list[Branch]) -> Iterator[tuple[str, Branch]]:
        """Each room in which a thing may be lying or standing, with what it takes to find it there."""
        b = self._b
        spots = b.spots(thing)
        if thing in self._world.features and self._world.features[thing].kind == "door":
            for room, fixtures in self._world.fixtures.items():
                if self._world.features[thing] in fixtures:
                    yield from ((room, each) for each in b.standing_in(branches, b.room[room])[0])
            return
        for spot in spots:
            mobile = thing in self._world.items or len(spots) > 1
            there = b.given(branches, b.fact("at", thing, spot))[0] if mobile else branches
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
        parts = [each for rule in world.rules for each in (*rule.when, *rule.do, *rule.fail)]
        parts += [each for step in world.quest.steps for each in step.when]
        mentioned = {subject(each) for each in parts} | world.fences
        for room in world.rooms.values():
            for direction, way in room.exits.items():
                door = world.features[way.door] if way.door else None
                here = [Branch(b.room[room.id])]
                if door and (door.lock or door.barred or door.id in mentioned):
                    here = b.given(here, b.fact("open", door.id))[0]

                def walk(branches: list[Branch], to: str = way.to) -> list[Branch]:
                    return [b.arrive(each, to) for each in branches]

                guarded = way.door in world.thresholds
                self._try(c.Go(direction), Trigger("go", way.door or ""), here, walk, strolls=not guarded)

    def _features(self) -> None:
        b = self._b
        for feature in self._world.features.values():
            if feature.id not in b.subjects or feature.kind == "person":
                continue
            verb = {"furniture": "search", "prisoner": "talk"}.get(feature.kind, "open")
            command = {"search": c.Search, "talk": c.Talk, "open": c.Open}[verb](feature.id)
            for room, there in self._beside(feature.id, [b.anywhere]):

                def open_(branches: list[Branch], room: str = room, it: Feature = feature) -> list[Branch]:
                    if it.kind in ("door", "chest") and not it.key:
                        branches = b.given(branches, b.fact("barred", it.id))[1]
                    ready = b.holding(branches, [it.lock] if it.lock else [])[0]
                    return [b.opening(each, it.id, room) for each in ready]

                # Walking into a door opens it, so that takes no turn of its own.
                self._try(
                    command, Trigger(verb, feature.id), [there], open_, turns=int(feature.kind != "door")
                )

    def _items(self) -> None:
        b = self._b
        for key, item in self._world.items.items():
            if key not in b.subjects:
                continue

            def put(fact: int, key: str = key) -> Usual:
                return lambda branches: [b.put(each, key, fact) for each in branches]

            take, drop, use = Trigger("take", key), Trigger("drop", key), Trigger("use", key)
            self._try(c.Take(key), take, self._reaching(take), put(b.fact("has", key)))
            held = self._reaching(drop)
            if item.kind == "consumable" and key not in self._world.keys:
                self._try(c.Use(key), use, held, put(0))
            for room in b.room if key in self._droppable else ():
                self._try(
                    c.Drop(key), drop, b.standing_in(held, b.room[room])[0], put(b.fact("at", key, room))
                )

    def _fights(self) -> None:
        b = self._b
        for key in self._world.monsters:
            if key not in b.subjects:
                continue
            for room, there in self._beside(key, b.given([b.anywhere], b.fact("dead", key))[1]):

                def slay(branches: list[Branch], room: str = room, key: str = key) -> list[Branch]:
                    return [
                        replace(b.opening(each, key, room), moments=((BEATEN, key), (DEATH, key)))
                        for each in branches
                    ]

                self._try(c.Attack(key), Trigger("attack", key), [there], slay)

    def _rules(self) -> None:
        triggers = [each for number in sorted(self._b.numbers) for each in self._world.rules[number].on]
        attempts = {
            Trigger(each.verb, each.thing, each.other, words): None
            for each in triggers
            for words in ([(word,) for word in each.words] if each.words else [each.words])
            if each.verb not in MOMENTS
        }
        for attempt in attempts:
            self._try(command_for(attempt), attempt, self._reaching(attempt), None)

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
        b, world, last = self._b, self._world, 0
        timed = [(int(each.thing), n) for n in b.numbers for each in world.rules[n].on if each.verb == TURN]
        for turn in sorted({turn for turn, _ in timed if turn > b.game.state.turn}):
            now = b.fact("turn", str(turn))
            tick = replace(b.anywhere, needs=last, lacks=now, adds=now, moments=((TURN, str(turn)),))
            self._add(c.Wait(), [tick], at_turn=turn)
            last = now
        fatal = [
            turn
            for turn, number in timed
            for effect in (*world.rules[number].do, *world.rules[number].fail)
            if isinstance(effect, End) and not world.quest.endings[effect.ending].won
            if turn > b.game.state.turn
        ]
        self.deadline = min(fatal, default=0)
        self.turns = sorted({turn for turn, _ in timed if turn > b.game.state.turn})
        """The turns still to come on which something that matters may happen."""
