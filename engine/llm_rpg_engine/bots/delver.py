"""What any bot needs for The Descent: to run a quest's errands, and to spend its coins and its nights."""

from collections.abc import Callable

from ..model.lines import Order
from ..model.views import CampView, Deal, ItemView, View
from ..rules.options import worth
from .players import Bot, chore

_ERRANDS = ("unlock ", "open strongbox", "bait ", "dispel ", "break ")
_FIT = 0.6
"""The share of its health at which it will risk some, or train in place of sleeping."""
_LOST = 3
"""After so many visits to a room, it does what it would rather not."""


class Delver(Bot):
    """Leaves each floor's rooms and fights to a fresh bot of the given kind."""

    def __init__(self, make_bot: Callable[[], Bot]) -> None:
        super().__init__()
        self._make_bot, self._bot, self._start = make_bot, make_bot(), ""
        self._walked: list[str] = []

    def move(self, view: View) -> str | Order:
        if view.map[0].id != self._start:
            self._bot, self._start, self._walked = self._make_bot(), view.map[0].id, []
        if self._walked[-1:] != [view.room.id]:
            self._walked.append(view.room.id)
        if view.camp and not view.hero.choice:
            return chore(view) or self._in_camp(view, view.camp)
        line = self._bot.move(view)
        leaving = isinstance(line, str) and line.startswith(("go ", "sneak ", "wait"))
        if not leaving or view.room.monsters:
            return self._while_unseen(view) or line if leaving else line
        doors = [f"go {way.direction}" for way in view.room.exits if way.door and not way.leads_to]
        ready = self._bot.rest(view, danger_ahead=True) if line in doors and line != "go down" else None
        return self._errand(view) or ready or line

    def _while_unseen(self, view: View) -> str | None:
        """It does not sneak out of a room in which there is work to do."""
        return self._errand(view) if self._walked.count(view.room.id) > 1 else None

    def _errand(self, view: View) -> str | None:
        lost = self._walked.count(view.room.id) > _LOST
        wanted = (*_ERRANDS, "force ") if lost else _ERRANDS
        for action in view.actions:
            if action.command.startswith(wanted) and action.group in ("prop", "explore"):
                return action.command
        wary = [person for person in view.room.people if person.stance == "wary"]
        return f"attack {wary[0].name.lower()}" if wary and lost else None

    def _in_camp(self, view: View, camp: CampView) -> str:
        guests = {person.id for person in view.room.people if person.name != camp.trader}
        greetings = [it.command for it in view.actions if it.target in guests]
        health = min(friend.hp / friend.max_hp for friend in view.party)
        night = [
            it.command for it in view.actions if it.command.startswith("spar " if health > _FIT else "sleep ")
        ]
        wands = {ability.item for ability in view.hero.abilities}
        spare = [it for it in camp.bids if _is_spare(it.item) and it.item.id not in wands]
        wanted = sorted((it for it in camp.wares if _gain(view, it) > 0), key=lambda it: -_gain(view, it))
        if commands := [*greetings, *night, *(deal.command for deal in (*spare, *wanted) if deal.command)]:
            return commands[0]
        # Half of all parties take each way, so that the figures hold for either.
        way = camp.ways[sum(view.map[0].id.encode()) % 2]
        together = all(friend.room_id == view.room.id for friend in view.party)
        return way.command if together or not way.final else "wait"


def _is_spare(item: ItemView) -> bool:
    return item.sort != "consumable" or not item.modifiers.keys() & {"hp", "damage"}


def _gain(view: View, deal: Deal) -> float:
    item = deal.item
    if item.sort in ("weapon", "armor"):
        worn = [worth(it.modifiers) for it in view.inventory if it.equipped and it.sort == item.sort]
        return worth(item.modifiers) - sum(worn)
    return item.modifiers.get("hp", 0) / 20
