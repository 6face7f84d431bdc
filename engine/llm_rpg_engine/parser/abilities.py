"""Reads the names of a hero's abilities and perks, which may be any words at all."""

import re
from functools import lru_cache

from ..english.words import fold
from ..model.lines import Order, Reading
from ..model.state import Game
from ..rules.callings import choice, powers

_OPENING = r"(?P<before>^|[,;.] *| (?:and|then) )(?:i |ill |i will |i try to )?"
_INVOKING = r"(?:(?:use|cast|invoke|try|do) (?:my |an? |the )?)?"
_OWNERS = {"his": "him", "its": "it", "their": "them", "a": "", "the": ""}
_MORE = re.compile(r"[,;.?]| (?:and|then) ")
_PICKING = re.compile(
    r"(?:i |ill |i will |lets )?(?:(?:choose|take|pick|learn|go with) )?(?:the )?(.*?)(?: perk)?"
)


def read_perk(game: Game, hero_id: str, line: str) -> Reading | None:
    offered = choice(game.world, game.hero(hero_id))
    picked = _PICKING.fullmatch(fold(line)) if offered else None
    for perk in offered:
        # A perk also goes by what it teaches, unless that stands alone, as an order to use it would.
        if picked and (
            picked[1] == fold(perk.name)
            or (picked.start(1) and picked[1] in [fold(each.name) for each in perk.abilities])
        ):
            return Reading((Order("choose", fold(perk.name)),))
    return None


def with_abilities(game: Game, hero_id: str, line: str) -> Reading | str:
    """The reading of a line that is one ability. Otherwise the line, with any in it spelt canonically."""
    owned = powers(game, game.hero(hero_id))
    if not owned:
        return line
    for ability, *_ in owned:
        for before, slot, after in (alias.partition(" X ") for alias in ability.aliases):
            if (
                slot
                and "?" not in line
                and (whole := re.fullmatch(f"(?:i )?{before} ((?:\\w+ ){{1,3}}){after}s?", fold(line)))
            ):
                whom = whole[1].strip()
                return Reading((Order("use", fold(ability.name), _OWNERS.get(whom, whom)),))
    # An adventure's own "mend the roof" is no spell.
    taken = {trigger.typed for _, trigger in game.world.deeds.get("", ())}
    names = {
        fold(word): fold(it.name)
        for it, *_ in owned
        for word in (it.name, *it.aliases)
        if fold(word) not in taken and " X " not in word
    }
    pattern, plain = _pattern(tuple(names)), line.strip(" .!")
    if not names or not (found := pattern.search(plain)):
        return line
    if not found.start() and not _MORE.search(rest := plain[found.end() :]) and len(rest.split()) < 6:
        return Reading((Order("use", names[found["name"].lower()], fold(rest)),))
    return pattern.sub(
        lambda it: f"{it['before']}use {names[it['name'].lower()]}" + (" on " if it["aim"] else ""), plain
    )


@lru_cache(maxsize=256)
def _pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    aim = r"(?P<aim> (?!and |then )(?:(?:on|at|against|upon|into) )?)?"
    return re.compile(rf"{_OPENING}{_INVOKING}(?P<name>{name})\b(?: spell)?{aim}", re.IGNORECASE | re.ASCII)
