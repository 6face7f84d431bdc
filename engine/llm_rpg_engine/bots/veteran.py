"""The best of the bots, which uses its class, the room and talk, and lesser ones with one knack."""

from collections.abc import Iterator

from ..model.lines import Order
from ..model.views import Action, ItemView, View
from .players import Careful, chore
from .weighing import Fight

KNACKS = frozenset({"abilities", "stunts", "props", "talk", "sneak", "rest", "missiles"})
_KNACK_OF = {"ability": "abilities", "stunt": "stunts", "prop": "props", "talk": "talk"}
_SAFE_SNEAK = 70
"""In percent."""
_DEAR = 4.0
"""What a use of an ability, or a bomb, has to save beyond the best free move, before the boss is met."""


class Veteran(Careful):
    """`knacks` may also name single abilities. A `merciful` one would rather kill nothing but the boss."""

    def __init__(self, knacks: frozenset[str] = KNACKS, *, merciful: bool = False) -> None:
        super().__init__()
        self._knacks, self._merciful = knacks, merciful
        self._passed: set[str] = set()
        self._fought = ""
        self._sneaking: tuple[str, set[str]] = ("", set())
        """The room that it last tried to sneak out of, and past whom."""

    def choose(self, view: View) -> str:
        if view.status != "playing" or view.hero.hp <= 0:
            return "look"
        if view.hero.choice:
            # Half of all heroes take each perk, so that the figures hold for any choice.
            return view.hero.choice[(view.turn + view.hero.xp) // 5 % 2].command
        self._scout.notice(view)
        if self._sneaking[0] != view.room.id:
            self._passed |= self._sneaking[1]
        self._sneaking = ("", set())
        if view.room.monsters:
            return self._unseen(view) or self._best(view)
        return self._at_leisure(view) or self._walk(view)

    def rest(self, view: View, *, danger_ahead: bool) -> str | None:
        hero, offered = view.hero, {action.command for action in view.actions}
        health = hero.hp / hero.max_hp
        for action in view.actions:
            if self._knows(action) and action.command.startswith("use mend"):
                friend = next(each for each in view.party if each.id == action.target)
                if friend.hp / friend.max_hp <= (0.75 if danger_ahead else 0.5):
                    return action.command
        spent = sum(it.uses - it.left for it in hero.abilities if not it.item)
        weary = health <= 0.6 or spent >= 2 if danger_ahead else health <= 0.55 and hero.rests > 1
        if weary and "rest" in offered and "rest" in self._knacks:
            return "rest"
        return super().rest(view, danger_ahead=danger_ahead)

    def moves(self, fight: Fight) -> Iterator[tuple[float, str]]:
        """Each move that it knows of, with its worth."""
        view, foes = fight.view, {foe.id: foe for foe in fight.foes}
        desperate = view.hero.hp <= 0.6 * fight.length * fight.incoming
        dear = 0 if fight.boss or desperate else _DEAR
        gentle = 0.02 if self._merciful and not fight.boss else 1
        for action in view.actions:
            verb, foe, odds = action.command.split()[0], foes.get(action.target), (action.chance or 100) / 100
            if not self._knows(action):
                continue
            if verb == "attack" and foe:
                softening = foe.hp > max(foe.max_hp / 2, 2 * fight.blow + 2)
                worth = fight.striking(foe) * (0.7 if action.detail.endswith("blow") else 1)
                yield worth * (1 if softening else gentle), action.command
            elif verb == "defend":
                yield fight.guarding() * gentle / 2 ** (gentle < 1), action.command
            elif action.group == "stunt" and foe:
                worth = fight.removing(foe) if action.detail else fight.hampering(foe, verb) * gentle
                yield odds * worth, action.command
            elif action.group == "talk" and foe:
                wavers = 0.6 if foe.breed == "boss" else 1
                yield odds * wavers * fight.removing(foe) - 4 * (verb == "bribe"), action.command
            elif action.group == "ability":
                kind = 1 if action.command.startswith(("use rebuke", "use mend", "use vanish")) else gentle
                yield odds * fight.using(action, foe) * kind - dear, action.command
            elif action.group == "prop":
                yield odds * fight.working(action) * gentle, action.command
            elif verb == "throw" and foe and "missiles" in self._knacks:
                item = next(
                    it for it in view.inventory if action.command.startswith(f"throw {it.name.lower()} at")
                )
                yield odds * _thrown(fight, item, foe.id) * gentle - dear, action.command
            elif verb == "use":
                item = next(it for it in view.inventory if it.id == action.target)
                yield fight.healing(item.modifiers.get("hp", 0)), action.command

    def _knows(self, action: Action) -> bool:
        knack = _KNACK_OF.get(action.group)
        return knack is None or knack in self._knacks or action.command.partition(" on ")[0] in self._knacks

    def _best(self, view: View) -> str:
        self._fought = view.room.id
        return max(self.moves(Fight(view)), key=lambda move: move[0])[1]

    def _unseen(self, view: View) -> str | None:
        """What to do among monsters that have not noticed, if not to fall on them."""
        foes, offered = view.room.monsters, {action.command: action for action in view.actions}
        if any(not foe.intent or foe.intent.kind != "unaware" for foe in foes):
            return None
        for action in view.actions:
            worth_it = any(foe.id == action.target and foe.has_key for foe in foes)
            if worth_it and action.command.startswith("use pilfer") and self._knows(action):
                return action.command
        fighting = view.room.id == self._fought
        if (
            "sneak" not in self._knacks
            or (fighting and not self._merciful)
            or any(foe.has_key or foe.breed == "boss" for foe in foes)
        ):
            return None
        passed, errand = all(foe.id in self._passed for foe in foes), chore(view)
        if errand and (passed or self._merciful):
            return errand
        direction, _ = self._scout.next_step(view, set(offered))
        sneak = offered.get(f"sneak {direction}")
        if self._scout.combing or direction is None or f"go {direction}" not in offered:
            return None
        if passed or (self._merciful and not sneak):
            return self._walk(view)
        hurt = view.hero.hp * 2 < view.hero.max_hp
        if sneak and (self._merciful or (not errand and (sneak.chance or 0) >= _SAFE_SNEAK - 20 * hurt)):
            self._sneaking = (view.room.id, {foe.id for foe in foes})
            return sneak.command
        return None

    def _at_leisure(self, view: View) -> str | None:
        for person in view.room.people:
            if person.has_key and person.stance == "wary":
                appeals = [
                    it for it in view.actions if it.target == person.id and it.group in ("talk", "ability")
                ]
                best = max(appeals, key=lambda it: it.chance or 100, default=None)
                return best.command if best else f"attack {person.name.lower()}"
        health = view.hero.hp / view.hero.max_hp
        for action in view.actions if "props" in self._knacks else ():
            timely = health <= 0.6 if action.detail.startswith("heals") else health >= 0.7
            if action.group == "prop" and timely and (action.chance or 0) >= 60:
                return action.command
        return chore(view) or self.rest(view, danger_ahead=False)


class Favoured(Veteran):
    """A veteran whose game master rules every trick easy, and lets anything in the room be its means."""

    def __init__(self) -> None:
        super().__init__()
        self._rulings: dict[str, Order] = {}
        self._worn: set[tuple[str, str]] = set()
        self._tried: list[str] = []

    def move(self, view: View) -> str | Order:
        chests = [
            it for it in view.room.features if it.kind == "chest" and it.locked and it.id not in self._tried
        ]
        if chests and not view.room.monsters and view.hero.hp * 2 > view.hero.max_hp:
            self._tried.append(chests[0].id)
            return _ruling("force", chests[0].name)
        line = self.choose(view)
        if order := self._rulings.get(line):
            self._worn.add((view.room.id, order.other))
            self._tried.append(order.target)
        return order or line

    def moves(self, fight: Fight) -> Iterator[tuple[float, str]]:
        yield from super().moves(fight)
        view, self._rulings = fight.view, {}
        room = view.room
        things = (*room.scenery, *(it.name for it in room.features), *(it.name for it in room.items))
        means = next((name.lower() for name in things if (room.id, name.lower()) not in self._worn), "")
        for action in view.actions:
            foe = next((each for each in fight.foes if each.id == action.target), None)
            aim = "harm" if action.command.startswith("attack ") else action.command.split()[0]
            if foe and (aim == "harm" or action.group == "stunt"):
                odds = foe.hit_chance if aim == "harm" else (action.chance or 0) + 20 * bool(means)
                odds = min(70, odds - 15 * self._tried.count(foe.name.lower()))
                harm = fight.harming(foe, fight.blow * (1.5 if means else 1))
                self._rulings[line := f"{aim}: {foe.id}"] = _ruling(aim, foe.name, means)
                yield odds / 100 * (harm if aim == "harm" else fight.hampering(foe, aim)) - 0.3, line


def _ruling(aim: str, target: str, means: str = "") -> Order:
    return Order("improvise", target.lower(), means, aim, word="easy")


def _thrown(fight: Fight, item: ItemView, foe_id: str) -> float:
    foe = next(each for each in fight.foes if each.id == foe_id)
    if item.kind == "weapon":
        return 0
    return (
        fight.harming(foe, item.modifiers["damage"] + 1)
        if "damage" in item.modifiers
        else fight.hampering(foe, "blind")
    )
