"""What statuses do to their bearer, who may be a hero or a monster."""

from ..model.interactions import Deed, Stat
from ..model.state import Foe, Game, Hero
from ..model.world import World

Creature = Hero | Foe


def bonus(world: World, bearer: Creature, stat: Stat) -> int:
    total = 0
    for name in bearer.statuses:
        total += world.statuses[name].modifiers.get(stat, 0)
    return total


def attack(world: World, bearer: Creature, base: int) -> int:
    """What strengthens counts first, then what halves, and then what weakens."""
    if not bearer.statuses:
        return base
    statuses = [world.statuses[name] for name in bearer.statuses]
    changes = [status.modifiers.get("attack", 0) for status in statuses]
    base += sum(change for change in changes if change > 0)
    for status in statuses:
        base = base * status.attack_share // 100
    return max(0, base + sum(change for change in changes if change < 0))


def forbidding(world: World, bearer: Creature, deed: Deed) -> str | None:
    """The status that keeps its bearer from this."""
    for name in bearer.statuses:
        if deed in world.statuses[name].forbids:
            return name
    return None


def heedless(world: World, foe: Foe) -> bool:
    """Whether it has not noticed the party."""
    return bool(foe.statuses) and forbidding(world, foe, "notice") is not None


def dormant(world: World, foe: Foe) -> list[str]:
    """The statuses that any noise will end."""
    return [
        name for name, left in foe.statuses.items() if not left and "notice" in world.statuses[name].forbids
    ]


def share_taken(world: World, who: str, bearer: Creature, *elements: str) -> int:
    """The percentage that it takes of damage that counts as all of these."""
    tables = [world.statuses[name].takes for name in bearer.statuses]
    if who in world.monsters:
        tables += [world.traits[name].takes for name in world.monsters[who].traits]
    share = 100
    for table in tables:
        for element in ("all", *elements) if table else ():
            share = share * table.get(element, 100) // 100
    return share


def scaled(damage: int, share: int) -> int:
    """Only what is proof against it takes none."""
    return max(1, (damage * share + 50) // 100) if share and damage else 0


def immune(world: World, who: str, name: str) -> bool:
    return who in world.monsters and any(name in world.traits[it].immune for it in world.monsters[who].traits)


def pinning(game: Game, hero: Hero) -> str | None:
    """The status that keeps a hero from leaving. It needs a foe to do the holding."""
    status = forbidding(game.world, hero, "leave")
    return status if status and game.hostiles(hero.room) else None


def passing(bearer: Creature) -> list[str]:
    """The statuses that will wear off."""
    return [name for name, left in bearer.statuses.items() if left]


def gain(world: World, bearer: Creature, name: str) -> None:
    status = world.statuses[name]
    bearer.statuses = {**bearer.statuses, name: status.turns}
    if (status.reels or "notice" in status.forbids) and isinstance(bearer, Foe):
        bearer.winding_at = None


def lose(bearer: Creature, name: str) -> None:
    bearer.statuses = {other: left for other, left in bearer.statuses.items() if other != name}


def wear_off(bearer: Creature, names: list[str]) -> list[str]:
    """Counts one move against each of these, and returns those that ended."""
    ended = [name for name in names if bearer.statuses.get(name) == 1]
    bearer.statuses = {
        name: left - (name in names) for name, left in bearer.statuses.items() if name not in ended
    }
    return ended
