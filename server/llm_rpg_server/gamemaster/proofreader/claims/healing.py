"""Wounds that close, strength that returns, and monsters that feed."""

from collections.abc import Iterator

from ..facts import Claim
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents
from .wounds import sufferer


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if not p.means("heal", "close", "closed", "return", "feed"):
        return
    nouns = [noun for noun in (p.subject, *p.objects) if noun]
    wound = next((noun for noun in nouns if noun.is_a("wound")), None)
    if p.means("heal"):
        healed = next(filter(None, (refs.owner(noun) or refs.body(noun) for noun in reversed(nouns))), None)
        # Brows knit, and order is restored.
        literal = p.verb.lemma not in ("knit", "restore") or any(_can_mend(n, p, refs) for n in nouns)
        if (wound or (healed and literal)) and (p.verb.form != "ing" or not p.parent):
            yield Claim("heal", None, healed)
    elif wound and p.means("close", "closed"):
        yield Claim("heal", None, refs.owner(wound) or None)
    elif p.subject and p.subject.is_a("health") and p.means("return"):
        yield Claim("heal", None, sufferer(p, refs, p.subject))
    elif p.means("feed") and (feeder := refs.being(p.subject) & refs.cast.monsters):
        meals = [noun for noun in p.nouns() if noun is not p.subject]
        if p.fixed or any(refs.body(noun) - feeder or noun.is_a("blood", "wound") for noun in meals):
            yield Claim("heal", None, feeder)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    partly = p.says("all", "completely", "fully", "entirely", "quite")
    if not partly and not any(noun.article == "every" for noun in p.nouns()):
        yield from (claim._replace(denied=True) for claim in told(p, refs))


def _can_mend(noun: Mention, p: Predicate, refs: Referents) -> bool:
    patient = noun in p.objects and bool(refs.being(noun))
    return patient or noun.is_a("health") or noun.head in ("flesh", "skin")
