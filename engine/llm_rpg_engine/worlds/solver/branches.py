"""Following a command's rules without a state: each condition splits the ways that it can go in two.

This is the solver's half of each condition and effect; `rules/` has the other.
"""

from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from ...model import conditions as c
from ...model import effects as fx
from ...model.interactions import ENTER
from ...model.state import Game
from ...rules.interactions import MAX_MOMENTS, is_spent
from .effort import Effort
from .relevance import deadly_wounds, relevant, subject

WON = 1
ANYONE = -1
_STEPS_TO_SPLIT = 15
_STEPS_TO_READ = 40
_STEPS_TO_CHANGE = 50


class Branch(Struct, frozen=True, gc=False):
    """One way that a command can go: what it takes, and what it has done so far. Each is a set of bits."""

    rooms: int
    """Where the hero may be at the start."""
    needs: int = 0
    lacks: int = 0
    adds: int = 0
    dels: int = 0
    to: int = 0
    """The room that the hero has been taken to."""
    who: int = ANYONE
    """The classes that the hero may be of."""
    mishap: bool = False
    """A player may bring it about, and a plan cannot count on it."""
    refused: bool = False
    """A rule's `else` has ruled out the command's usual meaning."""
    lost: bool = False
    failed: bool = False
    """A roll failed."""
    rule: int | None = None
    """The last rule that changed something."""
    moments: tuple[tuple[str, str], ...] = ()

    @property
    def over(self) -> bool:
        return self.lost or bool(self.adds & WON)

    def changing(self, adds: int = 0, dels: int = 0) -> "Branch":
        """Leaves out what is known to change nothing."""
        adds, dels = self.adds & ~dels | adds, self.dels & ~adds | dels
        return replace(self, adds=adds & ~self.needs, dels=dels & ~self.lacks)


Split = tuple[list[Branch], list[Branch]]
"""The branches in which something holds, and those in which it does not."""


class Brancher:
    def __init__(self, game: Game, callings: Sequence[str], effort: Effort) -> None:
        """`callings` are the classes that a hero may be of. Each has a bit, in this order."""
        self.game, self.world, self.effort = game, game.world, effort
        self._calling = {name: 1 << index for index, name in enumerate(callings)}
        self._everyone = sum(self._calling.values())
        parts = sum(1 + len(it.on) + len(it.when) + len(it.do) + len(it.fail) for it in self.world.rules)
        effort.spend(_STEPS_TO_READ * (parts + len(game.state.places)))
        self.deadly = deadly_wounds(game)
        self.subjects, numbers = relevant(game)
        self.numbers = {number for number in numbers if not is_spent(game, number)}
        self.room = {key: 1 << index for index, key in enumerate(game.world.rooms)}
        self.anywhere = Branch((1 << len(self.room)) - 1)
        self.facts: dict[tuple[str, ...], int] = {("won",): WON}
        self.initial = 0
        self._places: dict[str, int] = {}
        """For each thing, the facts that say where it is."""
        self._spots: dict[str, dict[str, None]] = {}
        for number in sorted(self.numbers):
            for effect in (*self.world.rules[number].do, *self.world.rules[number].fail):
                if isinstance(effect, fx.Shift):
                    self._spots.setdefault(effect.thing, {})[effect.room] = None

    def fact(self, *key: str) -> int:
        if key not in self.facts:
            self.facts[key] = 1 << len(self.facts)
            self.initial |= self.facts[key] if self._is_so(*key) else 0
        return self.facts[key]

    def spots(self, thing: str) -> list[str]:
        """Every place that a thing is in, or that a rule may put it in."""
        self.effort.spend(len(self._spots.get(thing, ())))
        return list(dict.fromkeys(filter(None, [self._place(thing), *self._spots.get(thing, ())])))

    def allow_dropping(self, item: str) -> None:
        self._spots[item] = dict.fromkeys(self.room)

    def given(self, branches: Iterable[Branch], fact: int) -> Split:
        yes, no = list[Branch](), list[Branch]()
        for each in branches:
            self.effort.spend(2)
            if fact & (each.adds | each.needs & ~each.dels):
                yes.append(each)
            elif fact & (each.dels | each.lacks):
                no.append(each)
            else:
                self.effort.spend(_STEPS_TO_SPLIT)
                yes.append(replace(each, needs=each.needs | fact))
                no.append(replace(each, lacks=each.lacks | fact))
        return yes, no

    def standing_in(self, branches: Iterable[Branch], rooms: int) -> Split:
        yes, no = list[Branch](), list[Branch]()
        for each in branches:
            self.effort.spend(_STEPS_TO_SPLIT)
            for side, where in ((yes, rooms), (no, ~rooms)):
                if (each.to or each.rooms) & where:
                    side.append(each if each.to else replace(each, rooms=each.rooms & where))
        return yes, no

    def holding(self, branches: list[Branch], conditions: Iterable[c.Condition]) -> Split:
        failing: list[Branch] = []
        for condition in conditions:
            yes, no = self._test(branches, condition)
            branches, others = (no, yes) if condition.negated else (yes, no)
            failing += others
        return branches, failing

    def run(self, branches: list[Branch], number: int) -> Split:
        """The branches in which a rule has run, and those in which it could not."""
        rule, spent = self.world.rules[number], list[Branch]()
        if rule.uses:
            spent, branches = self.given(branches, self.fact("used", str(number)))
        ready, failing = self.holding(branches, rule.when)
        self.effort.spend(_STEPS_TO_SPLIT * (1 + len(rule.when)))
        ran = []
        for old in ready:
            tried = old.changing(self.fact("used", str(number))) if rule.uses else old
            outcomes = self._apply(tried, rule.do)
            outcomes += self._apply(replace(tried, failed=True), rule.fail) if rule.roll else []
            ran += [new if new == old else replace(new, rule=number) for new in outcomes]
        if rule.refusal:
            failing = [replace(each, refused=True) for each in failing]
        return ran, [*spent, *failing]

    def settle(self, branch: Branch, count: int = 0) -> list[Branch]:
        """As the rules do, lets each moment set off whatever waits for it."""
        if branch.over or count >= min(len(branch.moments), MAX_MOMENTS):
            return [branch]
        branches = [branch]
        for number, _ in self.world.triggers.get(branch.moments[count], ()):
            if number in self.numbers:
                ran, idle = self.run([each for each in branches if not each.over], number)
                branches = [*(each for each in branches if each.over), *ran, *idle]
        return [settled for each in branches for settled in self.settle(each, count + 1)]

    def arrive(self, branch: Branch, room: str) -> Branch:
        seen = self.fact("visited", room) if room in self.subjects else 0
        return replace(branch.changing(seen), to=self.room[room], moments=(*branch.moments, (ENTER, room)))

    def opening(self, branches: list[Branch], key: str, room: str) -> list[Branch]:
        """Opens, searches or kills a holder of items, which spill in this room unless they have before."""
        state, emptied = self.fact("dead" if key in self.world.monsters else "open", key), []
        if key not in self.game.state.places.values():
            return [each.changing(state) for each in branches]
        for elsewhere in (spot for spot in self.spots(key) if spot != room):
            before, branches = self.given(branches, self.fact("spilt", key, elsewhere))
            emptied += [each.changing(state) for each in before]
        return emptied + [each.changing(state | self.fact("spilt", key, room)) for each in branches]

    def found_at(self, branches: list[Branch], thing: str, spot: str) -> list[Branch]:
        mobile = thing in self.world.items or len(self.spots(thing)) > 1
        return self.given(branches, self.fact("at", thing, spot))[0] if mobile else branches

    def put(self, branch: Branch, thing: str, fact: int) -> Branch:
        """Takes a thing from wherever it is, and makes this true of it."""
        if thing not in self._places:
            held = self.fact("has", thing) if thing in self.world.items else 0
            self._places[thing] = held | sum(self.fact("at", thing, spot) for spot in self.spots(thing))
        places = self._places[thing]
        known = places & (branch.adds | branch.needs & ~branch.dels)
        return branch.changing(fact, (known or places) & ~fact)

    def _apply(self, branch: Branch, effects: Iterable[fx.Effect]) -> list[Branch]:
        branches = [branch]
        for effect in effects:
            self.effort.spend(_STEPS_TO_CHANGE * len(branches))
            if isinstance(effect, fx.Lasting):
                branches = [
                    new for old in branches for new in ([old] if old.over else self._change(old, effect))
                ]
            elif effect in self.deadly:
                # It ends a lone hero's game, but a party plays on.
                branches = [each if each.over else replace(each, mishap=True) for each in branches]
        return branches

    def _change(self, branch: Branch, effect: fx.Effect) -> list[Branch]:
        if isinstance(effect, fx.End):
            won = self.world.quest.endings[effect.ending].won
            return [replace(branch.changing(WON), mishap=False) if won else replace(branch, lost=True)]
        if isinstance(effect, fx.Shift) and effect.thing == fx.HERO:
            there, away = self.standing_in([branch], self.room[effect.room])
            return there + [self.arrive(each, effect.room) for each in away]
        if subject(effect) not in self.subjects:
            return [branch]
        match effect:
            case fx.Grant():
                return [self.put(branch, effect.item, self.fact("has", effect.item))]
            case fx.Spend():
                return [self.put(branch, effect.item, 0)]
            case fx.Shift(thing=thing):
                mortal = thing in self.world.monsters
                dead, living = self.given([branch], self.fact("dead", thing)) if mortal else ([], [branch])
                return dead + [self.put(each, thing, self.fact("at", thing, effect.room)) for each in living]
            case fx.Unbar(lock=lock):
                places = [(room, self.found_at([branch], lock, room)) for room in self.spots(lock)]
                return [each for room, there in places for each in self.opening(there, lock, room)]
            case fx.Bar():
                barred = 0 if self.world.features[effect.lock].key else self.fact("barred", effect.lock)
                return [branch.changing(barred, self.fact("open", effect.lock))]
            case fx.Set():
                return [branch.changing(self.fact("flag", effect.flag))]
            case fx.Clear():
                return [branch.changing(0, self.fact("flag", effect.flag))]
        raise TypeError(f"The solver does not know the lasting effect {effect!r}.")

    def _test(self, branches: list[Branch], condition: c.Condition) -> Split:
        match condition:
            case c.Has() | c.Visited() | c.IsOpen() | c.Flag() | c.Dead():
                return self.given(
                    branches, self.fact(str(condition.__struct_config__.tag), subject(condition))
                )
            case c.Beaten():
                return self.given(branches, self.fact("dead", condition.monster))
            case c.In():
                return self.standing_in(branches, self.room[condition.room])
            case c.IsClass():
                wanted = self._calling.get(condition.calling, 0)
                return self._among(branches, wanted), self._among(branches, self._everyone & ~wanted)
            case c.Fleeting() | c.Happened():
                return branches, branches
            case _:
                assert_never(condition)

    def _among(self, branches: list[Branch], callings: int) -> list[Branch]:
        self.effort.spend(_STEPS_TO_SPLIT * len(branches))
        return [replace(each, who=each.who & callings) for each in branches if each.who & callings]

    def _place(self, thing: str) -> str:
        game, world = self.game, self.world
        if thing in world.items:
            return "" if game.holds(thing) else game.state.places.get(thing, "")
        if thing in world.monsters:
            return game.state.foes[thing].room
        home = world.features[thing].room if thing in world.features else world.homes[thing]
        return game.state.moved.get(thing, home)

    def _is_so(self, kind: str, key: str, room: str = "") -> bool:
        state = self.game.state
        match kind:
            case "has":
                return self.game.holds(key)
            case "at":
                return self._place(key) == room
            case "dead":
                return state.foes[key].hp <= 0 or state.foes[key].yielded
        lists = {"open": state.opened, "visited": state.visited, "done": state.done}
        return key in (lists | {"flag": state.flags, "barred": state.barred}).get(kind, ())
