"""The two questions that the solver answers."""

from collections.abc import Iterable

from msgspec import Struct

from ...model.commands import Go, Open
from ...model.state import Game
from .branches import Brancher
from .clock import Clock
from .effort import Effort, TooLarge
from .moves import Move, Mover
from .safety import divide, possible, useful
from .search import Search, Spot


class Verdict(Struct, frozen=True):
    plan: list[Move] | None = None
    """A way to win from the start, if there is one."""
    dead_end: list[Move] | None = None
    """A way into a state that cannot be won."""
    deadline: int = 0
    """The turn that ends the game before any win."""
    locks: tuple[str, ...] = ()
    """Those that a hero can walk up to, and never open."""
    steps: tuple[str, ...] = ()
    """The quest steps that can never be done."""
    shed: tuple[str, ...] = ()
    """The items whose absence some move asks for."""


def prove(game: Game, calling: str | None, droppable: Iterable[str], effort: Effort) -> Verdict:
    """For a new game, and a hero of this class who may put down only these of the items that matter."""
    problem = _Problem(game, game.world.start, calling, droppable, effort)
    brancher, ever, world = problem.brancher, problem.ever, game.world
    rooms = {world.start} | {
        key for key, bit in brancher.room.items() if any(m.to == bit for m in problem.moves)
    }
    locks = {
        each.id: None
        for room in world.rooms
        for each in world.fixtures[room]
        if room in rooms and game.locked(each) and not brancher.fact("open", each.id) & ever
    }
    steps = [step.id for step in world.quest.steps if not brancher.fact("done", step.id) & ever]
    lacked = {move.lacks & ~move.adds for move in (*problem.search.safe, *problem.search.risky)}
    shed = [key[1] for key, bit in brancher.facts.items() if key[0] == "has" and any(bit & m for m in lacked)]
    way, in_time = problem.plan()
    trail = problem.search.dead_end(problem.start) if way is not None and in_time else None
    return Verdict(
        way,
        None if trail is None else problem.tidy(problem.search.walk(problem.start, trail)),
        0 if in_time else problem.deadline,
        tuple(locks),
        tuple(steps),
        tuple(shed),
    )


def plan(game: Game, hero_id: str, effort: Effort | None = None) -> list[Move] | None:
    """A way for this hero to win from here. A fight is one move, and so is a wait for a turn to come."""
    hero, effort = game.hero(hero_id), effort or Effort()
    loose = [key for key, item in game.world.items.items() if not item.kept]
    try:
        way, _ = _Problem(game, hero.room, hero.calling, (), effort).plan()
        if way is None:
            way, _ = _Problem(game, hero.room, hero.calling, loose, effort).plan()
    except TooLarge:
        return None
    return way


class _Problem:
    def __init__(
        self, game: Game, room: str, calling: str | None, droppable: Iterable[str], effort: Effort
    ) -> None:
        self._game, self._effort = game, effort
        self.brancher = brancher = Brancher(game, calling, effort)
        mover = Mover(brancher, sorted(brancher.subjects.intersection(droppable)))
        self.start = Spot(brancher.initial, brancher.room[room])
        self.moves, self.ever = possible(mover.moves, *self.start, effort)
        safe, risky = divide(useful(self.moves, effort), brancher.initial, mover.perilous, effort)
        self.search = Search(safe, risky, effort)
        self.deadline, self._turns = mover.deadline, mover.turns

    def plan(self) -> tuple[list[Move] | None, bool]:
        """A way to win, and whether it is in time."""
        legs = self.search.winning_legs(self.start)
        if legs is None:
            return None, True
        way, now = self.search.walk(self.start, legs), (self._game.state.turn, self.start)
        clock = Clock(self.search, self._turns, self._effort)
        if not self.deadline or clock.fits(now, way):
            return self.tidy(way), True
        try:
            quickest = clock.quickest(now)
        except TooLarge:
            quickest = None
        return self.tidy(quickest or way), quickest is not None

    def tidy(self, moves: list[Move]) -> list[Move]:
        """Leaves out what needs no command: quest steps, and opening a door to walk through it."""
        rooms = {bit: self._game.world.rooms[key] for key, bit in self.brancher.room.items()}
        told: list[Move] = []
        for move in moves:
            if isinstance(move.command, Go) and told and not told[-1].turns:
                door = rooms[move.rooms].exits[move.command.direction].door
                told = told[:-1] if door and told[-1].command == Open(door) else told
            if move.command:
                told.append(move)
        return told
