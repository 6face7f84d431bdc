"""What each move in a fight is worth, in hit points saved, as a practised player judges from the view."""

import re

from ..content.numbers import FLOOR_SPELLS
from ..model.views import Action, MonsterView, View

Foes = tuple[MonsterView, ...]

_HAMPERS = {"trip": (3.0, 1.0), "blind": (5.0, 0.7), "disarm": (5.0, 0.45), "intimidate": (5.0, 0.5)}
"""For how many moves each stunt works, and how much of the foe's damage it stops."""
_HAMPERED = frozenset({"prone", "blinded", "disarmed", "cowed"})
_SPELLS = {"fireball": (12, True), "lightning": (13, False), "smite": (8, False)}
"""The damage, and whether it falls on every foe."""
_DAMAGE = re.compile(r"(\d+) (?:\w+ )?damage")
_SPECIAL = 4.0
"""What a move that does no damage is taken to cost."""


class Fight:
    def __init__(self, view: View) -> None:
        self.view, self.hero, self.foes = view, view.hero, view.room.monsters
        self.blow = self.hero.attack + 1
        self.power = FLOOR_SPELLS[view.floor - 1] if view.mode == "descent" else 0
        """What the floor adds to a spell."""
        self.boss = any(foe.breed == "boss" for foe in self.foes)
        self.incoming = sum(map(self.menace, self.foes))
        """What every turn that the fight goes on costs."""
        self.length = sum(map(self.lasts, self.foes))

    def menace(self, foe: MonsterView) -> float:
        """Its usual damage in a move."""
        odds = foe.threat / 100 or min(0.95, max(0.2, (11 + foe.attack - self.hero.defense) / 20))
        return max(0.5, (foe.attack + 1) * odds) * (1.3 if foe.breed == "boss" else 1)

    def coming(self, foe: MonsterView) -> float:
        """What its next move will cost."""
        intent = foe.intent
        if intent is None or intent.kind in ("idle", "unaware"):
            return 0
        if intent.kind == "wind_up":
            return self.menace(foe) / 2
        if intent.text.endswith(("to attack", "heavy blow")):
            return (intent.damage + 1) * foe.threat / 100
        return intent.damage or _SPECIAL

    def lasts(self, foe: MonsterView) -> float:
        """How many attacks it will take."""
        return max(1.0, foe.hp / self.blow) / max(0.25, foe.hit_chance / 100)

    def removing(self, foe: MonsterView) -> float:
        return self.lasts(foe) * self.incoming + self.coming(foe) / 2

    def harming(self, foe: MonsterView, damage: float, *, blow: bool = False) -> float:
        for condition, share in (("shielded", 0.35), ("warded", 0.5), ("distant", 0.5 if blow else 1)):
            damage *= share if condition in foe.conditions else 1
        if damage >= foe.hp:
            return self.removing(foe) + self.coming(foe) / 2
        # The one that does most harm for the time that it takes to kill goes first.
        urgency = self.menace(foe) / self.lasts(foe) * self.length / self.incoming
        return (
            damage / max(foe.hp, self.blow) * self.lasts(foe) * self.incoming * min(1.3, 0.6 + 0.4 * urgency)
        )

    def striking(self, foe: MonsterView) -> float:
        ambush = foe.intent is not None and foe.intent.kind == "unaware"
        worth = self.harming(foe, self.blow * (1.75 if ambush else 1), blow=True)
        answered = "blow" in foe.trait and ("Answers" in foe.trait or "Pricks" in foe.trait)
        prickly = answered and self.coming(foe) and _HAMPERED.isdisjoint(foe.conditions)
        return (worth - (2.5 if prickly else 0)) * foe.hit_chance / 100

    def hampering(self, foe: MonsterView, stunt: str) -> float:
        moves, share = _HAMPERS[stunt]
        later = min(moves - (stunt == "trip"), self.length) * share * self.menace(foe)
        opening = 0.3 * min(2, self.lasts(foe)) * self.incoming * (stunt in ("trip", "intimidate"))
        return self.coming(foe) + (later + opening) * (1 if _HAMPERED.isdisjoint(foe.conditions) else 0.2)

    def guarding(self) -> float:
        heavy = [foe for foe in self.foes if foe.winding_at == self.hero.id and self.coming(foe)]
        return 0.55 * sum(map(self.coming, self.foes)) + 1.2 * sum(map(self.menace, heavy))

    def healing(self, amount: float) -> float:
        """It is worth a turn only when the next few might be the last."""
        danger = self.hero.hp <= max(self.hero.max_hp * 0.25, 2.2 * sum(map(self.coming, self.foes)))
        healed = min(amount, self.hero.max_hp - self.hero.hp)
        return healed * (1.5 if danger else 0.55 if self.boss and healed >= amount else 0)

    def using(self, action: Action, foe: MonsterView | None) -> float:
        """An ability. One that it does not know is taken for a fair spell."""
        name = action.command.removeprefix("use ").partition(" on ")[0]
        unseen = not any(map(self.coming, self.foes))
        match name:
            case "cleave":
                return sum(self.striking(each) for each in self.foes)
            case "shield wall" if "braced" not in self.hero.conditions and not unseen:
                saved = sum(map(self.coming, self.foes)) + min(2, self.length - 1) * self.incoming
                return 0.5 * saved + self.striking(max(self.foes, key=lambda each: each.hp))
            case "vanish" if not unseen:
                return sum(map(self.coming, self.foes)) + 2 * self.incoming
            case "slumber" if foe and self.coming(foe):
                return (
                    self.coming(foe)
                    + min(4, self.length - self.lasts(foe)) * self.menace(foe)
                    + self.incoming / 2
                )
            case "rebuke" if foe:
                return self.hampering(foe, "intimidate") if foe.breed == "boss" else self.removing(foe)
            case "mend":
                return self.healing(14 + self.power) if action.target == self.hero.id else 0
            case "shield wall" | "vanish" | "slumber" | "pilfer":
                return 0
        damage, all_ = _SPELLS.get(name, (8, foe is None))
        fresh = [
            each
            for each in self.foes
            if "fire" not in each.trait.lower() or name != "fireball" or "Burns" in each.trait
        ]
        return sum(
            self.harming(each, self.power + damage / (2 if all_ and "burning" in each.conditions else 1))
            for each in (fresh if all_ else [foe] if foe else [])
        )

    def working(self, action: Action) -> float:
        """A prop, by what it promises, or a trap."""
        promise, strongest = action.detail, max(self.foes, key=lambda each: each.hp)
        if action.command.startswith("spring "):
            return sum(
                self.harming(foe, 8)
                for foe in self.foes
                if foe.id == action.target or foe.name.lower() in action.command
            )
        if "foe" not in promise and "party" not in promise:
            return 0
        foes = self.foes if "every foe" in promise else (strongest,)
        found = _DAMAGE.search(promise)
        damage = (int(found[1]) if found else 0) + 5 * ("burning" in promise or "poisons" in promise)
        worth = sum(self.harming(foe, damage) for foe in foes) - 4 * ("to you" in promise)
        for word, stunt in (
            ("floors", "trip"),
            ("blinds", "blind"),
            ("chills", "disarm"),
            ("confuses", "trip"),
            ("wards", "disarm"),
        ):
            worth += sum(self.hampering(foe, stunt) for foe in foes) if word in promise else 0
        return worth + (sum(map(self.coming, foes)) if "stuns" in promise else 0)
