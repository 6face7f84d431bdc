"""Whether one clause of the player's really asks for an order: its action, and the things that it names."""

from collections.abc import Iterator

from msgspec.structs import replace

from llm_rpg_engine.grammar.vocabulary import PRONOUNS
from llm_rpg_engine.model.lines import Order
from llm_rpg_engine.parser.nouns import content_words, named
from llm_rpg_engine.parser.scope import Referent

from .clauses import BEARINGS, OWNS, Clause, Phrase
from .cues import BODY, CUES, ORNAMENTS

STUNTS = ("trip", "blind", "disarm", "intimidate")
FIGHTING = ("attack", "throw", *STUNTS)


class Support:
    def __init__(self, clause: Clause, earlier: list[Clause], things: list[Referent]) -> None:
        self._clause = clause
        self._things = things
        self._phrases = [phrase for phrase in clause.phrases if "like" not in phrase.links]
        self._earlier = [phrase for each in earlier for phrase in each.phrases if self._is_antecedent(phrase)]

    def of(self, order: Order) -> Order | None:
        """The order, with names that are safe to run, or None."""
        cues = CUES[order.verb]
        if not cues.match(self._clause.verb, frozenset(self._clause.words)):
            return None
        if order.verb == "go":
            return order if self._heads(order.target) else self._with_target(order, self._objects(order))
        if order.verb in ("wait", "defend", "flee") or (order.verb == "search" and not order.target):
            return self._bare(order)
        if order.verb in STUNTS:
            return self._with_target(order, self._victims())
        if order.verb in ("throw", "give"):
            return self._with_both(order)
        return self._with_target(order, self._objects(order))

    def _heads(self, bearing: str) -> bool:
        words = set(self._clause.words)
        bearings = words & BEARINGS - {"back", "forward", "right"} or words & BEARINGS
        objects = [phrase for phrase in self._phrases if not phrase.links and phrase.words != ("the",)]
        return (
            bearings == {bearing}
            and not words & {"from", "away"}
            and all(phrase.words[-1] in CUES["go"].objects for phrase in objects)
        )

    def _bare(self, order: Order) -> Order | None:
        """ "I block the blow" is a defence, and "I block the door" is not."""
        first = self._phrases[0] if self._phrases else None
        cues = CUES[order.verb]
        if first and order.verb == "flee" and "from" in first.links:
            known = first.words[-1] in cues.objects | PRONOUNS or self._named(" ".join(first.words), True)
            return Order("flee") if known else None
        if first and set(first.links) <= cues.links and first.words[-1] not in cues.objects | BEARINGS:
            return None
        return order if order.target in BEARINGS & set(self._clause.words) else Order(order.verb)

    def _with_target(self, order: Order, candidates: Iterator[tuple[str, ...]]) -> Order | None:
        for words in candidates:
            if target := self._agreed(words, order.target, order.verb in FIGHTING):
                return replace(order, target=target)
        return None

    def _with_both(self, order: Order) -> Order | None:
        if len(self._phrases) < 2:
            return None
        thing, receiver = self._phrases[:2]
        if not receiver.links:
            thing, receiver = receiver, thing
        elif CUES[order.verb].links.isdisjoint(receiver.links):
            return None
        target = self._agreed(thing.words, order.target, fighting=False)
        other = self._agreed(_owner(receiver.words), order.other, order.verb in FIGHTING)
        return replace(order, target=target, other=other) if target and other else None

    def _objects(self, order: Order) -> Iterator[tuple[str, ...]]:
        """The verb's object, or what follows "my blade" in "I drive my blade into the rat"."""
        cues = CUES[order.verb]
        for phrase in self._phrases:
            if set(phrase.links) <= cues.links | {"deep", "right"}:
                yield _owner(phrase.words) if order.verb == "attack" else phrase.words
                if "of" in phrase.words and phrase.words[phrase.words.index("of") - 1] in cues.objects | BODY:
                    yield phrase.words[phrase.words.index("of") + 1 :]
                if not (phrase.words[-1] in cues.objects or self._is_instrument(phrase)):
                    return
            elif "with" not in phrase.links:
                return

    def _is_antecedent(self, phrase: Phrase) -> bool:
        """A later "it" may mean "a dragon", but not "my teeth", "with a grin" or "like a madman"."""
        if "like" in phrase.links or (len(phrase.words) == 1 and phrase.words[0].endswith("ing")):
            return False
        if "with" in phrase.links or phrase.words[0] == "my":
            return "with" in phrase.links and bool(self._named(" ".join(phrase.words), True))
        return True

    def _is_instrument(self, phrase: Phrase) -> bool:
        found = named(" ".join(phrase.words), self._things, lambda _: True)
        weapon = any(":weapon" in thing.kinds for thing in found)
        return weapon or phrase.words[0] == "my" or (phrase.words == ("it",) and bool(self._earlier))

    def _victims(self) -> Iterator[tuple[str, ...]]:
        """A trick may name its victim anywhere: "I kick sand into the rat's eyes"."""
        owners = [_owner(phrase.words) for phrase in self._phrases if OWNS in phrase.words]
        yield from owners or (_owner(phrase.words) for phrase in self._phrases)

    def _agreed(self, words: tuple[str, ...], name: str, fighting: bool) -> str | None:
        """The name to use, if the player's words and the model's mean one thing."""
        phrase = " ".join(word for word in words if word != OWNS)
        if not self._named(phrase, fighting):
            phrase = " ".join(word for word in phrase.split() if word not in ORNAMENTS)
        meant = self._named(name, fighting)
        if phrase in PRONOUNS:
            if self._earlier:
                antecedent = _owner(self._earlier[-1].words)
                return None if " ".join(antecedent) in PRONOUNS else self._agreed(antecedent, name, fighting)
            foes = [thing for thing in self._things if thing.place == "monster"]
            return name if fighting and meant == foes and len(foes) == 1 else None
        said = self._named(phrase, fighting)
        if said:
            # Where the player's words fit several things, the engine asks which; the model does not choose.
            agreed = bool(meant) and all(thing in said for thing in meant)
            return (said[0].label if len(said) == 1 else phrase) if agreed else None
        # Out of sight for now, so the player's own words are resolved when the command runs.
        shared = set(content_words(phrase)[-1:]) & set(content_words(name))
        return phrase if shared and not meant else None

    def _named(self, phrase: str, fighting: bool) -> list[Referent]:
        return named(phrase, self._things, lambda thing: (thing.place == "monster") == fighting)


def _owner(words: tuple[str, ...]) -> tuple[str, ...]:
    """The rat of "the rat's ribs", and the "its" of "its eyes"."""
    if words[-1] not in BODY:
        return words
    if OWNS in words:
        return words[: words.index(OWNS)] or words
    return words[:1] if words[0] in ("his", "her", "its") else words
