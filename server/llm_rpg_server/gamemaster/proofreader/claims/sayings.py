"""Claims made in a set phrase or by implication: "one goblin fewer", "first blood is yours"."""

from collections import defaultdict
from collections.abc import Iterator

from ..cast import NOBODY, Cast, Ids
from ..facts import INVENTED, Claim
from ..lexicon import LEXICON, read_lists
from ..outline import Outline, Pattern, Word, read_pattern

# Nearly every sentence has these, so they are no use for finding the patterns worth trying.
_COMMON = frozenset({"^", "$", "be", "<possessive>", "HERO", "HERO's", "'a'", *LEXICON.grammar})


def _read_sayings() -> dict[str, list[tuple[int, str, Pattern]]]:
    """Each saying, filed under the labels of its most telling term."""
    lists = read_lists("sayings")
    groups = {name: words for name, words in lists.items() if name.isupper()}
    entries = [(name, text) for name, texts in lists.items() if name not in groups for text in texts]
    filed = defaultdict(list)
    for number, (meaning, text) in enumerate(entries):
        pattern = read_pattern(text, groups)
        for label in min((term.labels for term in pattern), key=_breadth):
            filed[label].append((number, meaning, pattern))
    return dict(filed)


def _breadth(labels: frozenset[str]) -> int:
    return sum(
        50 if label in _COMMON else 1 if label.strip("'").islower() and label[0] not in "#@<" else 20
        for label in labels
    )


_SAYINGS = _read_sayings()
_TELLING = frozenset(_SAYINGS)


def told(outline: Outline, cast: Cast) -> Iterator[tuple[str, Claim]]:
    likely = {entry[0]: entry for label in _TELLING & outline.labels for entry in _SAYINGS[label]}
    for number in sorted(likely):
        _, meaning, pattern = likely[number]
        if words := outline.find(pattern):
            saying = " ".join(word.text for word in words).strip()
            if meaning == "hero_rose":
                yield from ((saying, Claim("alive", word.ids)) for word in words if word.ids)
            elif claim := _claim(meaning, words, cast):
                yield saying, claim


def _claim(meaning: str, words: list[Word], cast: Cast) -> Claim | None:
    named = NOBODY.union(*(word.ids for word in words))
    heroes, foes = named & cast.heroes or cast.heroes, named & cast.monsters or cast.monsters
    things = named - cast.heroes - cast.monsters or None
    if cast.fighters and (claim := _of_a_fight(meaning, heroes, foes, cast)):
        return claim
    for stunt in cast.stunts:
        if meaning in (f"{stunt.stunt}_worked", f"{stunt.stunt}_failed"):
            failed = meaning.endswith("_failed")
            return Claim("tricked", frozenset({stunt.stunt}), frozenset({stunt.monster}), denied=failed)
    if cast.rummaged and meaning in ("nothing_found", "more_found"):
        return INVENTED if meaning == "more_found" else Claim("reveal", denied=True)
    return {
        "hero_hurt": Claim("hurt", None, heroes),
        "hero_dead": Claim("dead", None, heroes),
        "hero_healed": Claim("heal", None, heroes),
        "hero_moved": Claim("move", heroes),
        "hero_stayed": Claim("move", heroes, denied=True),
        "foe_left": Claim("leave", foes) if foes else None,
        "wound_up": Claim("wind up", foes) if foes else None,
        "foe_rose": Claim("floored", None, foes, denied=True) if len(foes) == 1 else None,
        "foe_followed": Claim("arrive", foes) if foes else None,
        "foe_floored": Claim("down", None, foes) if foes else None,
        "foe_joined": Claim("arrive") if len(cast.monsters) == 1 else None,
        "foe_calm": Claim("enrage", foes, denied=True) if len(foes) == 1 else None,
        "missile_back": Claim("take", heroes) if cast.thrown else None,
        "enraged": Claim("enrage", foes) if foes else None,
        "poisoned": Claim("poison", None, heroes) if cast.fighters else None,
        "levelled": Claim("level", heroes),
        "not_revived": Claim("revive", None, heroes, denied=True),
        "not_poisoned": Claim("poison", cast.monsters, heroes, denied=True),
        "not_given": Claim("give", denied=True),
        "not_wound_up": Claim("wind up", foes, denied=True) if cast.winding else None,
        "foe_absent": Claim("meet", denied=True),
        "opened": Claim("opened", None, things),
        "not_opened": Claim("open", None, things, denied=True),
        "drunk": Claim("use") if cast.items("consumable") else None,
        "not_drunk": Claim("use", denied=True),
        "worn": Claim("wear", heroes, things) if things else None,
        "kept": Claim("keep", heroes, things) if things else None,
        "not_taken": Claim("take", None, things, denied=True),
        "lost": Claim("drop", None, things),
        "stranger": None if cast.monsters or cast.folk else INVENTED,
    }.get(meaning)


def _of_a_fight(meaning: str, heroes: Ids, foes: Ids, cast: Cast) -> Claim | None:
    return {
        "foe_dead": Claim("dead", None, foes),
        "foe_lives": Claim("died", None, foes, denied=True) if len(cast.living) == 1 else None,
        "foe_wounded": Claim("wounded", None, foes),
        "foe_disarmed": Claim("disarm", None, foes),
        "hero_hit": Claim("hit", heroes, foes),
        "hero_missed": Claim("miss", heroes),
        "hero_struck": Claim("hurt", None, heroes),
        "hero_spared": Claim("caught", None, heroes, denied=True),
        "hero_unhurt": Claim("scathed", None, heroes, denied=True),
        "hero_stands": Claim("died", None, heroes, denied=True) if len(heroes) == 1 else None,
        "somebody_hit": Claim("hit"),
        "nobody_hit": Claim("hit", denied=True),
    }.get(meaning)
