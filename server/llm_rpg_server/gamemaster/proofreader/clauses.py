"""Finds who does what to whom in a sentence, and whether it is asserted, denied or only imagined."""

from collections.abc import Iterator
from dataclasses import replace

from .lexicon import Verb
from .mentions import BEINGS, Mention
from .phrases import Unit
from .predicates import Mood, Predicate, find_senses

_BOUNDARIES = frozenset({"mark", "joining", "contrast", "subordinate", "relative", "supposing"})
_EXTRAS = frozenset({"particle", "direction", "adverb", "preposition", "earlier"})
_TRANSITIVE = frozenset(
    {"kill", "wound", "strike", "trip", "blind", "disarm", "poison", "heal", "frighten", "revive", "take"}
    | {"wear", "hold", "drink", "give", "throw", "dodge"}
)
# Of "the edge of your blade" and "a shower of blood", the second noun is the one that matters.
_PRINCIPALS = ("weapon", "blow", "blood", "pain", "potion", "key", "armor", "grit", "fist", "poison", "sword")
_PORTIONS = ("one", "two", "both", "half", "part", "piece", "chunk", "tip", "top", "base", "middle", "corner")
_GROUPS = frozenset(
    "swarm pack horde flock cloud pair trio band gang troop patrol mob tide column squad host couple".split()
)
# "You turn to see a wolf" reports the wolf, where "you turn to go" reports no going.
_WITNESSING = ("see", "find", "reveal", "discover", "show", "expose", "face")
_OWN_PARTICIPLES = ("cut", "hit", "hurt", "split", "slit", "put", "set", "beat", "run", "cast")
_BE = Verb("be", "present")


def predicates_of(units: list[Unit]) -> list[Predicate]:
    return _Sentence().read(_join_parts(units))


def _join_parts(units: list[Unit]) -> list[Unit]:
    """Makes one unit of "X of Y"."""
    joined: list[Unit] = []
    for unit in units:
        if len(joined) > 1 and joined[-1].text == "from":
            _credit_blow(joined[-2].mention, unit.mention)
        part = joined[-2].mention if len(joined) > 1 and joined[-1].text == "of" else None
        if not part or not (whole := unit.mention):
            joined.append(unit)
            continue
        joined.pop()
        part.whole, whole.part = whole, part
        if whole.kind in BEINGS or whole.pronoun or whole.owner:
            part.owner = part.owner or (whole if whole.kind in BEINGS or whole.pronoun else whole.owner)
        stands_in = (
            whole.is_a(*_PRINCIPALS)
            or (whole.kind == "feature" and part.is_a("chest", "lock"))
            or (whole.is_a("body") and (part.head in _PORTIONS or part.is_a("body")))
        )
        crowd = part.singular in _GROUPS and (whole.kind == "monster" or whole.is_a("creature", "vermin"))
        if crowd or (
            stands_in
            and not part.is_a("semblance", "ambient", "wound")
            and part.head not in ("lid", "lock")
            and part.kind != "item"
        ):
            joined[-1] = unit
    return joined


def _credit_blow(blow: Mention | None, source: Mention | None) -> None:
    """A swing "from the goblin" is the goblin's."""
    if blow and source and blow.is_a("blow") and not blow.owner and source.kind in BEINGS:
        blow.owner = source


def _split(units: list[Unit]) -> Iterator[tuple[list[Unit], list[Unit]]]:
    """Each clause, with the marks and conjunctions that led into it."""
    lead: list[Unit] = []
    body: list[Unit] = []
    for unit in units:
        if unit.roles & _BOUNDARIES:
            if body:
                yield lead, body
                lead, body = [], []
            lead.append(unit)
        else:
            body.append(unit)
    if body:
        yield lead, body


class _Sentence:
    def __init__(self) -> None:
        self._found: list[Predicate] = []
        self._subjects: list[Mention] = []
        """The subjects that a later verb may borrow, the latest last."""
        self._last: Mention | None = None
        self._mood: Mood = "told"
        self._partner: Mention | None = None
        """A hero who may share the next clause's verb: the Ada of "Ada and Bo leave"."""

    def read(self, units: list[Unit]) -> list[Predicate]:
        for lead, body in _split(units):
            self._read_clause(lead, body)
        for at, predicate in enumerate(self._found):
            if not predicate.subject and predicate.verb.form in ("ing", "past", None):
                # "Wounded, the goblin snarls."
                predicate.subject = next((later.subject for later in self._found[at:] if later.subject), None)
            if predicate.passive and predicate.subject and not predicate.objects:
                predicate.objects, predicate.subject = (
                    [predicate.subject],
                    next(iter(predicate.linked("by")), None),
                )
            if predicate.objects:
                predicate.objects += predicate.linked("along with", "together with", "as well as")
        if any("distant" in unit.roles for unit in units):
            for mention in _mentions(units):
                mention.distant = True
        return self._found

    def _opening_mood(self, lead: list[Unit], body: list[Unit]) -> Mood:
        words = [unit.text for unit in lead]
        before = self._found[-1] if self._found else None
        borrows = not (body[0].mention and any(unit.verb or "copula" in unit.roles for unit in body))
        if any("supposing" in unit.roles for unit in lead) or words[-1:] in (
            ["what"],
            ["whatever"],
            ["whoever"],
        ):
            return "unreal"
        if [unit.text for unit in body[:2]] == ["once", "you"]:
            return "unreal"
        if before and words == [","] and _runs_on(before, body[0].verb):
            return "unreal"
        if "nor" in words:
            return "denied"
        if words[-1:] == ["as"] and len(body) == 1 and body[0].verb:
            return "unreal"
        if words[-1:] == ["as"] and body[0].mention and (borrows or body[0].mention.article in ("a", "an")):
            return "unreal" if borrows or not before else "told"
        if before and words[-1:] == ["before"] and before.means("dodge"):
            return "unreal"
        if before and words[-1:] == ["until"] and (before.verb.form is None or before.mood != "told"):
            return "unreal"
        if words == ["or"] or (lead and "relative" in lead[-1].roles and self._mood == "unreal"):
            return self._mood
        if words == ["and"] and borrows and self._mood == "unreal" and not (before and before.mood == "told"):
            return "unreal" if not body[0].verb or body[0].verb.form in ("base", "ing") else "told"
        return "told"

    def _read_clause(self, lead: list[Unit], body: list[Unit]) -> None:
        self._mood = self._opening_mood(lead, body)
        opener = lead[-1].text if lead else ""
        if self._found and not self._found[-1].followed_by:
            self._found[-1].followed_by = opener
        relative = bool(lead) and "relative" in lead[-1].roles
        subject = self._last if relative and opener != "where" else None
        if opener == "whose" and body[0].mention and subject and subject.kind in BEINGS:
            body[0].mention.owner = subject
        current: Predicate | None = None
        preposition = ""
        early: list[tuple[str, Mention]] = []
        for at, unit in enumerate(body):
            if mention := unit.mention:
                begins = mention.head == "you" and _has_verb(body[at + 1 : at + 2]) and not body[at - 1].verb
                if begins and (body[0].text == "to" or "likeness" in body[0].roles):
                    self._mood = "told"
                if (
                    current
                    and mention.article == "no"
                    and current.mood == "told"
                    and current.fixed & {"land", "suffer"}
                ):
                    current.mood = "denied"
                self._note(mention)
                if preposition:
                    (current.links if current else early).append((preposition, mention))
                elif current and _is_mere_adverb(mention):
                    current.extras.append(mention.head)
                elif current and not begins:
                    current.objects.append(mention)
                elif subject and subject.head == "you" and body[at - 1].text == "still":
                    mention.real = False
                else:
                    subject = mention
            elif unit.verb or "copula" in unit.roles:
                current = self._predicate(body, at, subject, current)
                current.opener, subject = opener, None
                current.links += early if not current.parent else []
            else:
                self._shift_mood(body, at)
                if subject and "modal" in unit.roles:
                    subject.real = False
                if current and current.verb is _BE and not (current.objects or current.links):
                    current.mood = self._mood
                if current and unit.roles & _EXTRAS:
                    current.extras.append(unit.text)
            if "adverb" not in unit.roles:
                preposition = unit.text if unit.roles & {"preposition", "likeness"} else ""
        partner, self._partner = self._partner, None
        if current:
            self._date(current, body, relative)
            _mark_metaphors(current)
            if partner and opener == "and" and current.subject and current.subject.kind == "hero":
                self._found.append(replace(current, subject=partner))
        else:
            self._verbless(subject, early, body, opener)

    def _note(self, mention: Mention) -> None:
        if mention.article == "no" or mention.head in ("nothing", "nobody", "no one", "none", "neither"):
            self._mood = "denied" if self._mood == "told" else self._mood
        self._last = mention
        for each in _family(mention):
            each.real = self._mood == "told"

    def _shift_mood(self, body: list[Unit], at: int) -> None:
        unit, following = body[at], body[at + 1] if at + 1 < len(body) else None
        if "negation" in unit.roles:
            self._mood = "denied" if self._mood == "told" else self._mood
        elif "likeness" in unit.roles:
            self._mood = "unreal"
        elif "hedge" in unit.roles and following:
            senses = unit.text in ("can", "could") and following.text in (
                "see",
                "hear",
                "feel",
                "make",
                "not",
            )
            if not senses and not (unit.text in ("almost", "nearly") and following.text.endswith("ly")):
                self._mood = "unreal"

    def _predicate(
        self, body: list[Unit], at: int, subject: Mention | None, parent: Predicate | None
    ) -> Predicate:
        verb = body[at].verb or _BE
        if verb.form == "base" and parent and parent.verb is _BE and verb.lemma in _OWN_PARTICIPLES:
            verb = Verb(verb.lemma, "past")
        previous = next((unit for unit in reversed(body[:at]) if "adverb" not in unit.roles), None)
        infinitive = previous is not None and previous.text in ("to", "back to")
        witnessed = (
            parent and verb.lemma in _WITNESSING and parent.means("travel", "enter", "open", "rise", "turn")
        )
        if infinitive and self._mood == "told" and not (witnessed or (parent and parent.means("manage"))):
            self._mood = "denied" if parent and parent.means("refuse") else "unreal"
        elif infinitive and parent and parent.means("refuse") and parent.mood == "told":
            self._mood = "denied"
        if verb.form == "ing" and previous and previous.text in ("from", "for", "about", "than", "short of"):
            self._mood = "unreal"
        own = subject is not None
        if subject:
            self._adopt(subject, verb)
        elif parent and previous and previous.mention and _takes_over(previous.mention, verb, parent):
            subject = previous.mention
        else:
            subject = parent.subject if parent else self._borrow(verb)
        predicate = Predicate(verb, subject, self._mood, parent=parent)
        if parent:
            parent.continued = True
        predicate.negated = any("negation" in unit.roles for unit in body[:at])
        find_senses(predicate, body[at + 1 :])
        after_be = parent is not None and parent.verb is _BE
        if verb.form == "past" and predicate.senses & _TRANSITIVE:
            predicate.passive = after_be or not own or (subject is not None and subject.kind == "item")
        predicate.recalled = verb.form == "past" and own and parent is not None
        if predicate.means("intend") and not (predicate.means("attack") or predicate.fixed - {"intend"}):
            self._mood = "unreal"
        self._found.append(predicate)
        return predicate

    def _adopt(self, subject: Mention, verb: Verb) -> None:
        subject.subject = True
        # "The goblin snarls, its blade raised, and lunges": the blade does not lunge.
        if verb.form in ("base", "present") or not self._subjects or subject.kind in BEINGS:
            self._subjects.append(subject)

    def _borrow(self, verb: Verb) -> Mention | None:
        """The latest subject that agrees with the verb."""
        for subject in reversed(self._subjects):
            many = subject.head == "you" or subject.plural
            if verb.form not in ("base", "present") or many == (verb.form == "base"):
                return subject
        return self._subjects[-1] if self._subjects else None

    def _date(self, last: Predicate, body: list[Unit], relative: bool) -> None:
        earlier = any("earlier" in unit.roles for unit in body)
        predicate: Predicate | None = last
        while predicate:
            past = predicate.verb.form == "past" and not (predicate.parent and predicate.parent.verb is _BE)
            predicate.recalled |= past and (
                earlier or (relative and any(found.verb.form in ("present", "base") for found in self._found))
            )
            if predicate.recalled:
                for mention in _mentions(body):
                    mention.real = mention.real and not earlier and not relative
            predicate = predicate.parent

    def _is_aside(self, noun: Mention, links: list[tuple[str, Mention]], opener: str) -> bool:
        """A metaphor or a memory tacked on after a comma: "your heart pounds, a prisoner in its cell"."""
        if opener not in (",", ":") or not self._subjects:
            return False
        subject, finds = self._subjects[-1], bool(self._found) and self._found[-1].means("find")
        vague = subject.is_a("ambient", "body") and not finds and (opener == "," or subject.is_a("semblance"))
        wards = any(preposition == "against" and not thing.is_a("ground") for preposition, thing in links)
        return noun.article == "more" or (noun.indefinite and (vague or (wards and not noun.ids)))

    def _verbless(
        self, noun: Mention | None, links: list[tuple[str, Mention]], body: list[Unit], opener: str
    ) -> None:
        """A clause with no verb adds to the one before: "you take the key | and the sword"."""
        before = self._found[-1] if self._found else None
        if noun and (links or not before) and noun.is_a("wound", "blow", "blood", "body", "death"):
            # "A fresh gash on its brow" says as much as a clause with a verb.
            self._found.append(Predicate(_BE, noun, self._mood, links=links, opener=opener))
        elif noun and self._is_aside(noun, links, opener):
            for mention in _mentions(body):
                mention.real = False
        elif noun and not self._subjects:
            self._partner = noun if noun.kind == "hero" and not links else None
            noun.subject = True
            self._subjects.append(noun)
        elif before and self._mood == before.mood and opener in (",", "and", "then", "nor", "or"):
            if (
                noun
                and before.objects
                and (opener != "," or noun.kind == "item")
                and not (links and opener == ",")
            ):
                before.objects.append(noun)
            elif not noun:
                before.links += links
                before.extras += [unit.text for unit in body if unit.roles & _EXTRAS]


def _runs_on(before: Predicate, verb: Verb | None) -> bool:
    """A daydream goes on after the comma in "you imagine it bursting, spilling rubies"."""
    forms = (before.verb.form, before.parent.verb.form if before.parent else None)
    return before.mood == "unreal" and "ing" in forms and verb is not None and verb.form == "ing"


def _is_mere_adverb(word: Mention) -> bool:
    """A lone unlisted word after a verb is seldom its object: "is killed outright"."""
    bare = not (word.article or word.owner or word.modifiers or word.whole or word.pronoun)
    return bare and not (word.tags or word.ids or word.head.endswith("s"))


def _mark_metaphors(last: Predicate) -> None:
    """Nothing is brought into the scene by "patience is the key" or "ghosts seem to linger"."""
    predicate: Predicate | None = last
    while predicate:
        subject, imagined = predicate.subject, []
        if subject and predicate.verb is _BE and not predicate.parent and not predicate.says("here"):
            locates = subject.head in ("it", "they", "something") or subject.is_a("reward")
            imagined = [] if locates or not subject.subject else predicate.objects
        elif subject and predicate.verb.lemma == "seem" and not subject.ids:
            imagined = [subject]
        for mention in imagined:
            mention.real = mention.real and mention.is_a("corpse", "death", "blood")
        predicate = predicate.parent


def _takes_over(noun: Mention, verb: Verb, parent: Predicate) -> bool:
    """Whether the noun just before a second verb is its subject: "sends the goblin sprawling"."""
    if noun in parent.objects and parent.verb.lemma in ("spend", "pass", "waste") and verb.form == "ing":
        # In "you spend a moment searching", the moment does not search.
        return False
    if noun in parent.objects:
        return (
            verb.form is not None or parent.means("cause", "strike", "kill", "hold", "open") or parent.unknown
        )
    return verb.form == "present" or (verb.form in ("ing", "past") and not noun.is_a("ground"))


def _has_verb(units: list[Unit]) -> bool:
    return any(unit.verb for unit in units)


def _family(mention: Mention) -> Iterator[Mention]:
    yield mention
    for relation in (mention.owner, mention.part):
        if relation:
            yield relation
    whole = mention.whole
    while whole:
        yield whole
        whole = whole.whole


def _mentions(units: list[Unit]) -> Iterator[Mention]:
    for unit in units:
        if unit.mention:
            yield from _family(unit.mention)
