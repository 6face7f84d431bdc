"""The bots' characters. All explore and gear up alike; they differ in how they fight and heal."""

from ..model.balance import StuntKind
from ..model.lines import Order
from ..model.views import Action, ItemView, MonsterView, View
from ..rules.odds import EVEN
from ..rules.options import worth
from .scout import Scout

LOW_HEALTH = 0.5
DIRE_HEALTH = 0.25


class Bot:
    """Plays one hero through one game."""

    def __init__(self) -> None:
        self._scout = Scout()

    def choose(self, view: View) -> str:
        """The next line to type. A fallen hero, or one whose game has ended, can only look."""
        if view.status != "playing" or view.hero.hp <= 0:
            return "look"
        self._scout.notice(view)
        if view.room.monsters:
            return self.fight(view, min(view.room.monsters, key=lambda monster: monster.hp))
        return chore(view) or self.rest(view, danger_ahead=False) or self._walk(view)

    def move(self, view: View) -> str | Order:
        """A line, or what a game master made of one."""
        return self.choose(view)

    def fight(self, view: View, target: MonsterView) -> str:
        line = f"attack {target.name.lower()}"
        return line if any(action.command == line for action in view.actions) else "wait"

    def rest(self, view: View, *, danger_ahead: bool) -> str | None:
        return None

    def _walk(self, view: View) -> str:
        offered = {action.command for action in view.actions}
        fallen = [friend for friend in view.party if friend.hp <= 0 and view.hero.revives]
        if fallen and (direction := self._scout.step_towards(view, fallen[0].room_id)):
            return f"go {direction}" if f"go {direction}" in offered else "wait"
        direction, through_lock = self._scout.next_step(view, offered)
        potion = self.rest(view, danger_ahead=True) if through_lock else None
        return potion or (f"go {direction}" if f"go {direction}" in offered else "wait")


class Reckless(Bot):
    """Gears up, and only attacks."""


class Careful(Bot):
    """Gears up, heals, and defends against wind-ups."""

    def fight(self, view: View, target: MonsterView) -> str:
        for monster in view.room.monsters:
            if monster.winding_at == view.hero.id:
                return self.trick(view, monster) or "defend"
        # A potion costs a move, so it must outweigh the blows that it lets through.
        blows = sum((monster.attack + 1) * monster.threat / 100 for monster in view.room.monsters)
        potion = _best_potion(view)
        can_finish = len(view.room.monsters) == 1 and target.hp <= view.hero.attack + 1
        worst = sum(monster.attack + 2 for monster in view.room.monsters)
        dire = view.hero.hp <= max(view.hero.max_hp * DIRE_HEALTH, worst)
        if dire and not can_finish and potion and potion.modifiers["hp"] > blows:
            return f"use {potion.name.lower()}"
        return self.trick(view, target) or super().fight(view, target)

    def trick(self, view: View, target: MonsterView) -> str | None:
        """A stunt to try in place of attacking or defending."""
        return None

    def rest(self, view: View, *, danger_ahead: bool) -> str | None:
        potion = _best_potion(view)
        if potion and (danger_ahead or view.hero.hp <= view.hero.max_hp * LOW_HEALTH):
            return f"use {potion.name.lower()}"
        return None


class Tactician(Careful):
    """Careful, and tries whichever stunt suits the monster, for as long as its odds stay good."""

    def trick(self, view: View, target: MonsterView) -> str | None:
        best = max(_stunts(view, target), key=lambda stunt: stunt.chance or 0, default=None)
        return best.command if best and (best.chance or 0) >= EVEN else None


class OneTrick(Careful):
    """Careful, and opens every fight with the same stunt, which it repeats while its odds stay good."""

    def __init__(self, stunt: StuntKind) -> None:
        super().__init__()
        self._stunt = stunt
        self._tried_on: set[str] = set()

    def trick(self, view: View, target: MonsterView) -> str | None:
        for stunt in _stunts(view, target):
            worth_it = target.id not in self._tried_on or (stunt.chance or 0) >= EVEN
            if stunt.command.startswith(self._stunt) and worth_it:
                self._tried_on.add(target.id)
                return stunt.command
        return None


def _stunts(view: View, target: MonsterView) -> list[Action]:
    """The stunts on offer, unless the monster is already hampered or one blow from death."""
    if (
        not {"prone", "blinded", "disarmed", "cowed", "staggered"}.isdisjoint(target.conditions)
        or target.hp <= view.hero.attack + 1
    ):
        return []
    name = target.name.lower()
    return [it for it in view.actions if it.group == "stunt" and it.command.partition(" ")[2] == name]


def _best_potion(view: View) -> ItemView | None:
    """The strongest one of which nothing would be wasted."""
    missing = view.hero.max_hp - view.hero.hp
    potions = [
        item
        for item in view.inventory
        if item.kind == "consumable" and 0 < item.modifiers.get("hp", 0) <= missing
    ]
    return max(potions, key=lambda item: item.modifiers["hp"], default=None)


def _worth(item: ItemView) -> int:
    return worth(item.modifiers)


def chore(view: View) -> str | None:
    """Reviving, looting and dressing: whatever is left to do in a quiet room."""
    worn = {item.kind: _worth(item) for item in view.inventory if item.equipped}
    for item in sorted(view.inventory, key=_worth, reverse=True):
        if item.kind in ("weapon", "armor") and _worth(item) > worn.get(item.kind, 0):
            return f"equip {item.name.lower()}"
    for item in view.room.items:
        if item.kind in ("key", "consumable") or _worth(item) > worn.get(item.kind, 0):
            return f"take {item.name.lower()}"
    errands = {"search", *(f"revive {friend.name.lower()}" for friend in view.party)}
    for feature in view.room.features:
        if not feature.done and feature.kind in ("chest", "prisoner"):
            errands.add(f"{'open' if feature.kind == 'chest' else 'talk to'} {feature.name.lower()}")
    return next((action.command for action in view.actions if action.command in errands), None)
