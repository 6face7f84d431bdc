"""Checks an outline as any adventure file is checked, and eases its fights until they are fair."""

from collections.abc import Iterator
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from ..bots.follower import follow_hints
from ..content.kinds import CLASSES
from ..creation import new_game
from ..model.effects import End
from ..model.world import World
from ..worlds.adventure import AdventureError, load_adventure
from ..worlds.adventure.mistakes import quoted
from ..worlds.solver import plan
from .exits import Exits, exits_of
from .parts import Outline
from .writing import write

FEWEST_ROOMS, MOST_ROOMS = 6, 14
MOST_ENDINGS = 5
STRENGTHS = (1.0, 0.85, 0.7, 0.55, 0.4)
GAMES, LOSSES = 10, 1
"""The fights are fair if, on the way to each winning ending, bots of every class in turn lose no more."""


class Flawed(ValueError):
    def __init__(self, flaws: list[str]) -> None:
        super().__init__(flaws)
        self.flaws = flaws
        """Each names its place in the outline."""


class Finished(Struct, frozen=True):
    source: str
    """An adventure file that is proved."""
    title: str
    opening: str
    rooms: int
    endings: int
    strength: float
    """Below 1 if the fights were eased."""


def prove(outline: Outline) -> None:
    """Raises `Flawed` unless it is a whole adventure, which has no dead end and no ending out of reach."""
    if not FEWEST_ROOMS <= len(outline.rooms) <= MOST_ROOMS:
        raise Flawed([f"rooms: There are {len(outline.rooms)}. Write {FEWEST_ROOMS} to {MOST_ROOMS}."])
    exits, flaws = exits_of(outline)
    flaws += _lacks(outline)
    if not exits:
        raise Flawed(flaws)
    try:
        _, world = _load(outline, exits, STRENGTHS[0])
    except Flawed as flawed:
        raise Flawed(flaws + flawed.flaws) from None
    if flaws := flaws or list(_unreached(world)):
        raise Flawed(flaws)


def ease(outline: Outline) -> Finished:
    """The file of an outline that passed `prove`, at the greatest strength that is fair. Raises `Flawed`."""
    exits, _ = exits_of(outline)
    for strength in STRENGTHS:
        source, world = _load(outline, exits, strength)
        wins = [name for name, ending in world.quest.endings.items() if ending.won]
        unfair = next((name for name in wins if not _is_fair(world, name)), None)
        if unfair is None:
            quest = world.quest
            return Finished(
                source, world.title, quest.description, len(world.rooms), len(quest.endings), strength
            )
    cause = "A player who makes for this ending dies too often. Put fewer monsters and harms in the way."
    raise Flawed([f"endings {quoted(unfair or '')}: {cause}"])


def _load(outline: Outline, exits: Exits, strength: float) -> tuple[str, World]:
    written = write(outline, exits, strength)
    try:
        return written.source, load_adventure(written.source.encode(), "")
    except AdventureError as error:
        raise Flawed(list(dict.fromkeys(map(written.flaw, error.mistakes)))) from None


def _lacks(outline: Outline) -> Iterator[str]:
    if not outline.people:
        yield "people: There is nobody to talk to."
    if all(monster.peaceful for monster in outline.monsters):
        yield "monsters: There is no fight. Add a monster that is not peaceful."
    if not any(rule.do and not rule.do[-1].casefold().startswith("end ") for rule in outline.rules):
        yield "rules: There is no puzzle. Add a rule that opens a door or gives an item."
    if not 2 <= len(outline.endings) <= MOST_ENDINGS or not any(each.won for each in outline.endings):
        yield f"endings: Write 2 to {MOST_ENDINGS}, of which at least one is won."


def _making_for(world: World, goal: str) -> World:
    """The world in which this ending alone is a win, so that the solver and the hints lead there."""
    endings = {name: replace(ending, won=name == goal) for name, ending in world.quest.endings.items()}
    return replace(world, quest=replace(world.quest, endings=endings))


def _unreached(world: World) -> Iterator[str]:
    ends = {each.ending for rule in world.rules for each in rule.do if isinstance(each, End)}
    for name in world.quest.endings:
        game = new_game(seed=0, adventure=_making_for(world, name))
        if name not in ends:
            yield f'endings {quoted(name)}: No rule leads here. Add one that does "end {name}".'
        elif plan(game, game.hero_ids[0]) is None:
            cause = "Its rule's conditions never all hold, or an earlier rule always runs in its place."
            yield f"endings {quoted(name)}: This can never be reached. {cause}"


def _is_fair(world: World, ending: str) -> bool:
    aimed, losses = _making_for(world, ending), 0
    for seed, calling in zip(range(GAMES), cycle(["", *CLASSES]), strict=False):
        trial = follow_hints(new_game(seed=seed, adventure=aimed, calling=calling))
        if trial.ending == "stuck":
            cause = "A player who follows the hints never gets here. Make the way to it simpler."
            raise Flawed([f"endings {quoted(ending)}: {cause}"])
        losses += trial.ending == "lost"
        if losses > LOSSES:
            return False
    return True
