"""Which statuses a world must store: those that its things name, and those that any of them may lead to."""

from collections.abc import Iterable, Iterator
from functools import cache

from ..model.effects import Cure, Effect, Inflict
from ..model.interactions import Interaction, Perk, Status, Trap
from ..model.world import Item, Monster
from .kinds import CLASSES, STATUSES, TRAITS
from .numbers import BALANCE

Part = Interaction | Item | Monster | Trap | Perk


def statuses_of(*parts: Part) -> dict[str, Status]:
    """With those that the rules and the classes need in any world."""
    names = dict.fromkeys((*_always(), *(name for part in parts for name in _named(part))))
    return {each: STATUSES[each] for name in names for each in _with_sequels(name)}


@cache
def _always() -> tuple[str, ...]:
    tactics = BALANCE.tactics
    assert tactics
    perks = [perk for it in CLASSES.values() for perk in (it, *(each for pair in it.perks for each in pair))]
    names = [*BALANCE.stunts.values(), BALANCE.stagger, BALANCE.improvising.advantage]
    names += [tactics.unaware, tactics.exposed, *tactics.rest_prices]
    return tuple(dict.fromkeys((*names, *(name for perk in perks for name in _named(perk)))))


@cache
def _with_sequels(name: str) -> tuple[str, ...]:
    names = [name]
    for each in names:
        names += [other for other in _in_rules(STATUSES[each].rules) if other not in names]
    return tuple(names)


@cache
def _of_trait(name: str) -> tuple[str, ...]:
    trait = TRAITS[name]
    borne = (trait.bears.status,) if trait.bears else ()
    return (*borne, *_in_rules((*trait.rules, *(move.rule for move in trait.moves))))


def _named(part: Part) -> Iterable[str]:
    match part:
        case Interaction():
            return _in_rules((part,))
        case Monster():
            return (*part.starts, *(status for trait in part.traits for status in _of_trait(trait)))
        case Trap():
            return _in_effects(part.do)
        case Perk():
            return _in_rules((*part.rules, *(each.rule for each in part.abilities)))
        case Item():
            rules = (*part.rules, part.ability.rule) if part.ability else part.rules
            return (*_in_effects((*part.use, *part.fail, *part.burst)), *_in_rules(rules))


def _in_rules(rules: Iterable[Interaction]) -> Iterator[str]:
    return _in_effects(effect for rule in rules for effect in (*rule.do, *rule.fail))


def _in_effects(effects: Iterable[Effect]) -> Iterator[str]:
    return (effect.status for effect in effects if isinstance(effect, Inflict | Cure))
