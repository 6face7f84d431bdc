"""Which thing an order is about, decided at the moment it runs."""

from collections.abc import Sequence
from typing import Literal

from ..english.names import listing, the
from ..english.words import fold, stem
from ..grammar.vocabulary import ALL, HIM, IT, ME, THEM
from ..model.lines import Order
from ..parser.canonical import spell, spell_in_full
from ..parser.nouns import Suits, bare, content_words, named
from ..parser.scope import Referent, scope
from ..parser.suggestions import offers_of, suggestions_for
from ..rules.refusals import NOT_HERE
from .run import Run, Stop

Blank = Literal["target", "other"]

_FILLERS = frozenset({"it", "them", "else", "here", "rest"})
_MOST_CHOICES = 6


def anything(_: Referent) -> bool:
    return True


def is_monster(referent: Referent) -> bool:
    return referent.place == "monster"


def is_foe(referent: Referent) -> bool:
    """A monster, whether or not it is fighting."""
    return referent.place in ("monster", "bystander")


def is_carried(referent: Referent) -> bool:
    return referent.place == "carried"


def choose(
    run: Run, order: Order, suits: Suits, *, blank: Blank = "target", none: str = "", assume: bool = True
) -> Referent | Stop:
    """The one thing meant, which may not suit the verb.

    Without a name it is the only thing that suits, if that is safe to `assume`. `none` says nothing does.
    """
    phrase = fold(order.target if blank == "target" else order.other)
    if phrase:
        found = _others(run, phrase, suits) if "other" in phrase.split() else _matches(run, phrase, suits)
        if not found:
            return _missing(run, order, phrase, suits, blank)
    else:
        found = [referent for referent in scope(run.game, run.hero_id) if suits(referent)]
        if not found:
            return Stop(none or f"There is nothing here to {spell(order.verb)}.")
        found = [referent for referent in found if referent.thing.id == run.hero.fighting] or found
    # Identical items are interchangeable.
    distinct = found if len(found) == 1 else list({each.label: each for each in found[::-1]}.values())[::-1]
    if len(distinct) > 1 or not (phrase or assume):
        return _which(order, distinct, blank, named_it=bool(phrase))
    if blank == "target":
        run.mean(distinct[0])
        run.target = run.target if phrase else ""
    return distinct[0]


def choose_many(run: Run, order: Order, suits: Suits, none: str) -> list[Referent] | Stop | None:
    """What "all", "them" or a plural stands for. None if the order is about one thing."""
    phrase = fold(order.target)
    if any(fold(each.thing.name) == phrase for each in run.in_sight) or not (words := content_words(phrase)):
        return None
    suitable = [referent for referent in run.in_sight if suits(referent)]
    rest = " ".join(word for word in words if word not in ALL and word not in _FILLERS)
    if phrase in THEM:
        meant = run.them if any(each.thing.id in run.them for each in suitable) else run.it
        found = [referent for referent in suitable if referent.thing.id in meant]
        if not found:
            return None
    elif words[0] in ALL or (not rest and not ALL.isdisjoint(words)):
        found = _each_named(rest, suitable) if rest else suitable
    elif stem(words[-1]) != words[-1]:
        found = _each_named(phrase, suitable)
        if len(found) < 2 or any(words[-1] in fold(each.thing.name).split() for each in found):
            return None
    else:
        return None
    for exception in order.but:
        left_out = _each_named(exception, found)
        if not left_out and not _matches(run, fold(exception), suits):
            return Stop("You see nothing here by that name to leave out.")
        spared = {referent.thing.id for referent in left_out}
        found = [referent for referent in found if referent.thing.id not in spared]
    if not found:
        return Stop(none)
    run.them, run.it = tuple(referent.thing.id for referent in found), (found[-1].thing.id,)
    return found


def _each_named(phrase: str, among: Sequence[Referent]) -> list[Referent]:
    best = {referent.label for referent in named(phrase, among, anything)}
    return [referent for referent in among if referent.label in best]


def _matches(run: Run, phrase: str, suits: Suits) -> list[Referent]:
    for referent in run.in_sight:
        if fold(referent.thing.name) == phrase and suits(referent):
            return [referent]
    everything = scope(run.game, run.hero_id)
    if phrase in ME:
        return [referent for referent in everything if referent.place == "self"]
    if phrase in IT or phrase in HIM or phrase in THEM:
        return _antecedents(run, phrase, everything, suits)
    if ALL.issuperset(phrase.split()):
        return [referent for referent in run.in_sight if suits(referent)]
    return named(phrase, everything, suits)


def _others(run: Run, phrase: str, suits: Suits) -> list[Referent]:
    """ "The other goblin", or "the other one": not the one that was last meant."""
    if content_words(phrase) == ["one"]:
        found = [referent for referent in run.in_sight if suits(referent)]
    else:
        found = _matches(run, phrase, suits)
    last = run.it[0] if run.it else run.hero.fighting
    return [each for each in found if each.thing.id != last or fold(each.thing.name) == phrase]


def _antecedents(run: Run, pronoun: str, everything: list[Referent], suits: Suits) -> list[Referent]:
    recent = [referent for key in run.it for referent in everything if referent.thing.id == key]
    if pronoun in HIM:
        recent = [referent for referent in recent if referent.is_creature]
    if apt := [referent for referent in recent if suits(referent)]:
        return apt[:1]
    # In "take the sword and hit it" the sword is not what gets hit, but in "examine the rack, hit it" it is.
    if all(referent.place == "carried" for referent in recent):
        here = {hero.id for hero in run.game.state.heroes if hero.room != run.hero.room} | {run.hero_id}
        creatures = [each for each in everything if each.is_creature and each.thing.id not in here]
        living = [referent for referent in creatures if referent.place != "corpse"]
        # "Her" is whoever is here, even if the verb is wasted on her.
        if apt := [each for each in living if suits(each)] or (
            living if pronoun in HIM and not recent else []
        ):
            return [referent for referent in apt if referent.thing.id == run.hero.fighting] or apt
    return recent[:1]


def _missing(run: Run, order: Order, phrase: str, suits: Suits, blank: Blank) -> Stop:
    if phrase in IT or phrase in HIM or phrase in THEM:
        return Stop(f'It is not clear what "{phrase}" means. Name it.', blank=blank)
    alike = [each for each in named(phrase, run.in_sight, suits, loosely=True) if suits(each)]
    commands = _commands(order, alike[:2], blank) or offers_of(run.game, run.hero_id, order.verb)
    return Stop(NOT_HERE.text, commands or suggestions_for(run.game, run.hero_id, ""), missed=blank)


def _which(order: Order, found: list[Referent], blank: Blank, *, named_it: bool) -> Stop:
    found = found[:_MOST_CHOICES]
    options = listing((the(referent.thing) for referent in found), "or")
    if named_it or blank == "other":
        asked = f"Which do you mean: {options}?"
    else:
        asked = f"Do you want to {spell(order.verb, options)}?"
    choices = tuple(referent.label for referent in found)
    return Stop(asked, _commands(order, found, blank), blank, choices)


def _commands(order: Order, found: Sequence[Referent], blank: Blank) -> tuple[str, ...]:
    if order.verb == "gesture":
        return tuple(spell("examine", referent.label) for referent in found)
    if blank == "target":
        return tuple(spell(order.verb, referent.label, bare(order.other)) for referent in found)
    return tuple(spell_in_full(order.verb, bare(order.target), referent.label) for referent in found)
