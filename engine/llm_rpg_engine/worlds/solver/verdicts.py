"""The two questions that the solver answers."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from ...model.commands import Attack, Go, Open
from ...model.conditions import IsClass
from ...model.effects import End
from ...model.state import Game
from .branches import ANYONE, WON, Brancher
from .clock import IDLE, Clock
from .dead_ends import DeadEnds
from .effort import HINT_STEPS, Effort, TooLarge
from .moves import Move, Mover
from .relevance import conditions_of
from .safety import divide, possible, union, useful
from .search import Search, Spot


class Verdict(Struct, frozen=True, kw_only=True):
    plan: list[Move] | None = None
    """A way to win from the start, if there is one."""
    dead_end: list[Move] | None = None
    """A way into a state that cannot be won."""
    deadline: int = 0
    """The turn that ends the game before the plan can win it."""
    calling: str | None = None
    """The class that cannot win, if the world tells classes apart. It is empty for any that is not named."""
    helped: bool = False
    """The way into the dead end takes a friend."""
    locks: tuple[str, ...] = ()
    """Those that a hero can walk up to, and never open."""
    steps: tuple[str, ...] = ()
    """The quest steps that can never be done."""
    shed: tuple[str, ...] = ()
    """The items that matter, and whose putting down may do more than picking them up undoes."""

    @property
    def sound(self) -> bool:
        faults = self.deadline or self.locks or self.steps
        return self.plan is not None and self.dead_end is None and not faults


def prove(game: Game, droppable: Iterable[str], effort: Effort) -> Verdict:
    """For a new game, in which only these of the items that matter may be put down.

    Heroes of every class may make the moves that lead astray. From there, each has to win alone.
    """
    world = game.world
    callings = ["", *sorted({each.calling for each in conditions_of(world) if isinstance(each, IsClass)})]
    problem = _Problem(game, world.start, callings, droppable, effort)
    locks, steps = problem.out_of_reach()
    found = Verdict(locks=locks, steps=steps, shed=problem.shed())
    winners = {name: problem.search.alone(1 << index) for index, name in enumerate(callings)}
    plans: dict[Search, tuple[list[Move] | None, bool]] = {}
    for winner in winners.values():
        plans[winner] = plans.get(winner) or problem.plan(winner)
    late = {it for it, (_, in_time) in plans.items() if problem.mover.deadline and not in_time}
    losers = [name for name, it in winners.items() if plans[it][0] is None or it in late]
    way, in_time = plans[winners[losers[0] if losers else ""]]
    found = replace(found, plan=way, deadline=0 if in_time else problem.mover.deadline)
    if not found.sound:
        return replace(found, calling=losers[0] if 0 < len(losers) < len(callings) else None)
    astray = problem.dead_end(problem.search, winners)
    if astray is None:
        return found
    trail, losers = astray
    if all(move.who in (ANYONE, 0) for move in trail):
        return replace(found, dead_end=trail, calling=losers[0] if len(losers) < len(callings) else None)
    # A way that one hero can go alone is the easier to understand.
    name, bit = losers[0], 1 << callings.index(losers[0])
    alone = problem.dead_end(problem.search.only(lambda move: bool(move.who & bit or not move.who)), winners)
    if alone is None or name not in alone[1]:
        return replace(found, dead_end=trail, calling=name, helped=True)
    return replace(found, dead_end=alone[0], calling=name if len(alone[1]) < len(callings) else None)


def plan(game: Game, hero_id: str, steps: int = HINT_STEPS) -> list[Move] | None:
    """A way for this hero to win from here, if one is found within so many steps of work.

    A fight is one move, and so is a wait for a turn to come.
    """
    hero, effort = game.hero(hero_id), Effort(steps)
    loose: tuple[str, ...] = ()
    way = None
    with suppress(TooLarge):
        # Following an item to every floor is dear, so it is done only where nothing else will serve.
        for _ in range(2):
            problem = _Problem(game, hero.room, [hero.calling], loose, effort)
            search = problem.search.alone(1)
            way, in_time = problem.plan(search)
            loose = problem.shed()
            if (way is not None and in_time) or not loose:
                break
        for wish in _wishes(game) if way and in_time else ():
            if all(map(wish, way or ())):
                break
            better, in_time = problem.plan(search.only(wish))
            if better is not None and in_time:
                return better
    return way


def _wishes(game: Game) -> list[Callable[[Move], bool]]:
    """The ways to win, best first: to the winning ending that is written first, and picking no fight."""
    world = game.world
    best = next((End(name) for name, ending in world.quest.endings.items() if ending.won), None)

    def ends_well(move: Move) -> bool:
        rule = world.rules[move.rule] if best and move.adds & WON and move.rule is not None else None
        return rule is None or best in (*rule.do, *rule.fail)

    def keeps_peace(move: Move) -> bool:
        return (
            not isinstance(move.command, Attack) or game.state.foes[move.command.monster].stance == "hostile"
        )

    return [lambda move: ends_well(move) and keeps_peace(move), ends_well, keeps_peace]


class _Problem:
    def __init__(
        self, game: Game, room: str, callings: Sequence[str], droppable: Iterable[str], effort: Effort
    ) -> None:
        self._game, self._effort = game, effort
        self._brancher = brancher = Brancher(game, callings, effort)
        self.mover = Mover(brancher, brancher.subjects.intersection(droppable))
        self.start = Spot(brancher.initial, brancher.room[room])
        self._moves, self._ever = possible(self.mover.moves, *self.start, effort)
        safe, risky = divide(useful(self._moves, effort), brancher.initial, self.mover.perilous, effort)
        self.search = Search(safe, risky, effort)

    def out_of_reach(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The locks and the quest steps that would defeat anyone, even if nothing were ever lost."""
        b, world = self._brancher, self._game.world
        rooms = self.start.room | union(move.to for move in self._moves)
        seen = {each.id: each for key, bit in b.room.items() if bit & rooms for each in world.fixtures[key]}
        locks = [
            key for key, it in seen.items() if self._game.locked(it) and not b.fact("open", key) & self._ever
        ]
        steps = [step.id for step in world.quest.steps if not b.fact("done", step.id) & self._ever]
        return tuple(locks), tuple(steps)

    def shed(self) -> tuple[str, ...]:
        b, world = self._brancher, self._game.world
        lacked = union(move.lacks for move in self.mover.moves)
        return tuple(
            key
            for key, item in world.items.items()
            if key in b.subjects
            and not item.kept
            and (b.fact("has", key) & lacked or item.damage or ("take", key) in world.triggers)
        )

    def plan(self, search: Search) -> tuple[list[Move] | None, bool]:
        """A way to win, and whether it keeps time with the turns on which something happens."""
        legs = search.winning_legs(self.start)
        if legs is None:
            return None, True
        way, now = self.tidy(search.walk(self.start, legs)), (self._game.state.turn, self.start)
        clock = Clock(search, self.mover.turns, self._effort)
        if not self.mover.turns or clock.fits(now, way):
            return way, True
        quickest = clock.quickest(now)
        return quickest or way, quickest is not None

    def dead_end(self, search: Search, winners: dict[str, Search]) -> tuple[list[Move], list[str]] | None:
        astray = DeadEnds(search, self._effort).find(self.start, winners)
        return astray and (self.tidy(search.walk(self.start, astray[0])), astray[1])

    def tidy(self, moves: list[Move]) -> list[Move]:
        """Leaves out what needs no command: quest steps, and opening a door to walk through it."""
        rooms = {bit: self._game.world.rooms[key] for key, bit in self._brancher.room.items()}
        told: list[Move] = []
        for move in moves:
            if isinstance(move.command, Go) and move.strolls and told and not told[-1].turns:
                door = rooms[move.rooms].exits[move.command.direction].door
                told = told[:-1] if door and told[-1].command == Open(door) else told
            if move.command or not any(each.turns for each in told):
                told.append(move if move.command else IDLE)
        return told
