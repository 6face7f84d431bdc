"""Works out whom or what a mention stands for, following pronouns back through the passage."""

from .cast import NOBODY, Cast, Ids
from .mentions import BEINGS, WEAPON_FAMILIES, WEAPONS, Mention

_PERSONAL = ("he", "him", "himself", "she", "her", "herself", "they", "them", "themselves")
_NEUTER = ("it", "itself")
_ARMS = (*WEAPONS, "fist", "blow", "steel")


class Referents:
    def __init__(self, cast: Cast, wielders: dict[str, str]) -> None:
        self.cast = cast
        self._wielders = wielders
        self.attacker = NOBODY
        """Whoever last began an attack that the passage has not yet said hit or missed."""
        self.arms: set[str] = set()
        """The weapons that the passage has given to monsters."""
        self.struck: set[str] = set()
        """Those whom the passage has already said were hit."""
        self.victim = NOBODY
        """Whoever was last attacked."""

    def being(self, mention: Mention | None) -> Ids:
        """Who it could be, if it is a hero, a monster or a prisoner."""
        if mention is None:
            return NOBODY
        if mention.kind in BEINGS:
            return mention.ids
        if mention.head in _NEUTER:
            return self._it(mention)
        if mention.head in _PERSONAL:
            return self._person(mention)
        return NOBODY

    def owner(self, mention: Mention | None) -> Ids:
        if mention is None or mention.owner is None:
            return NOBODY
        owner = mention.owner
        if owner.head == "it" and self.cast.monsters and mention.is_a("body", "life", *_ARMS):
            named = (earlier.ids for earlier in owner.earlier if earlier.kind == "monster")
            return next(named, self.cast.monsters)
        return self.being(owner) or self.owner(owner)

    def body(self, mention: Mention | None) -> Ids:
        """Whose flesh it is: a being, or a part of one."""
        if mention is not None and mention.is_a("body", "armor", "fist") and mention.kind != "feature":
            return self.owner(mention)
        return self.being(mention)

    def is_arms(self, mention: Mention | None) -> bool:
        """Whether it is something that a blow is dealt with, or the blow itself."""
        mention = (
            self.thing(mention) if mention and mention.head == "it" and not self.being(mention) else mention
        )
        if mention is None:
            return False
        # A monster may fight with anything, so what it owns is a weapon unless the lists say otherwise.
        owned = mention.owner is not None and mention.owner.kind == "monster"
        improvised = owned and (not mention.tags or mention.is_a("trinket"))
        return improvised or mention.is_a(*_ARMS) or mention.head in self.cast.thrown

    def is_blow(self, mention: Mention) -> bool:
        """Like `is_arms`, but "it" may also be the attack that the passage has just begun."""
        begun = mention.head == "it" and (bool(self.attacker) or self.is_missile(mention))
        return begun or self.is_arms(mention)

    def first_body(self, striker: Ids, nouns: list[Mention]) -> Ids:
        """Who is struck, going by the first of the nouns that is somebody else or a part of them."""
        for noun in [noun for noun in nouns if noun.real] or nouns:
            who = self.body(noun)
            if not who and noun.is_a("body") and not noun.owner and not noun.ids and noun.head != "side":
                who = self.foes_of(striker) if self.cast.monsters else NOBODY
            if who - striker or (len(who) > 1 and who & self.cast.monsters):
                return who - striker or who
        return NOBODY

    def striker(self, mention: Mention | None) -> Ids:
        """Who is behind a subject that deals a blow. Nobody, if it is no being and no weapon."""
        if mention is None:
            return NOBODY
        if mention.head == "it" and self.attacker and not self._follows_monster(mention):
            return self.attacker
        if mention.head == "it":
            arms = next((earlier for earlier in mention.earlier if earlier.subject), None)
            if arms and arms.is_a(*_ARMS):
                return self.striker(arms)
            if self.cast.thrown and not self._follows_monster(mention) and self.is_missile(mention):
                return self.cast.actor
        if who := self.being(mention):
            return who
        if mention.head == "it" or not self.is_arms(mention):
            return NOBODY
        if who := self.owner(mention):
            return who
        cast = self.cast
        if mention.called("answering") or mention.head.startswith(("counter", "riposte", "retaliation")):
            return cast.monsters | cast.heroes
        if mention.is_a("fist") and mention.singular in ("claw", "fang", "teeth", "jaws", "talon", "stinger"):
            return cast.monsters
        if mention.is_a(*WEAPON_FAMILIES) and mention.kind != "item" and cast.monsters:
            return cast.monsters
        named = mention.kind == "item" and not (self.attacker and mention.singular in ("blade", "weapon"))
        if named and (who := frozenset(self._wielders[key] for key in mention.ids if key in self._wielders)):
            return who
        if len(cast.fighters) == 1:
            return self.attacker or cast.fighters
        return self.attacker or (cast.actor if cast.actor & cast.fighters else cast.monsters | cast.heroes)

    def thing(self, mention: Mention | None, kind: str = "item") -> Mention | None:
        """The mention itself, or for "it" and "them" the latest mention of that kind."""
        if mention is None or mention.head not in ("it", "them", "both"):
            return mention
        for earlier in mention.earlier:
            if earlier.kind == kind and (earlier.real or earlier.article == "the"):
                return earlier
            if (
                earlier.kind in ("monster", "item")
                or (earlier.subject and not earlier.pronoun and not earlier.ids)
            ) and not earlier.is_a("hand", "body"):
                return earlier
        return None

    def items(self, nouns: list[Mention]) -> list[Mention]:
        """The game's items among the nouns, with pronouns followed back."""
        if not nouns:
            return []
        things = (self.thing(noun) for noun in nouns if noun.real)
        return [t for t in things if t and t.kind == "item" and not self._is_monsters_gear(t)]

    def _is_monsters_gear(self, item: Mention) -> bool:
        """ "Its blade" is none of the game's items, but "its key" is the one that it drops."""
        return bool(self.owner(item) & self.cast.monsters) and not item.is_a("key", "potion")

    def foes_of(self, who: Ids) -> Ids:
        cast = self.cast
        return (cast.monsters if who & cast.heroes else NOBODY) | (
            cast.heroes if who - cast.heroes else NOBODY
        )

    def is_missile(self, mention: Mention) -> bool:
        """Whether it is what was thrown this turn."""
        things = (earlier for earlier in (mention, *mention.earlier) if earlier.kind == "item")
        thing = next(things, None) if mention.head == "it" else mention
        return thing is not None and thing.head in self.cast.thrown

    def _follows_monster(self, mention: Mention) -> bool:
        subject = next((earlier for earlier in mention.earlier if earlier.subject), None)
        return subject is not None and subject.kind == "monster"

    def _it(self, mention: Mention) -> Ids:
        for earlier in mention.earlier:
            if earlier.kind == "monster" and (earlier.real or earlier.ids & self.cast.present):
                return earlier.ids
            if earlier.is_a("body") and earlier.owner and earlier.owner.head == "it" and self.cast.monsters:
                return self.cast.monsters
            if earlier.owner and earlier.owner.kind == "monster" and not earlier.is_a(*WEAPONS):
                return earlier.owner.ids
            if earlier.pronoun or earlier.kind in BEINGS or not earlier.real or earlier.is_a("grit", "trick"):
                continue
            if earlier.is_a("body", "blood", "wound", "pain", "ground", "air", "life", *_ARMS):
                continue
            if earlier.subject or earlier.kind in ("item", "feature"):
                return NOBODY
        named = any(earlier.kind == "item" for earlier in mention.earlier)
        return NOBODY if named and not (self.cast.fighters and mention.subject) else self.cast.monsters

    def _person(self, mention: Mention) -> Ids:
        """Nobody's sex is known, so "he" is any of those whom the passage has lately named."""
        cast = self.cast
        party = len(cast.heroes) > 1
        named = [m for m in mention.earlier if m.kind in BEINGS and m.head != "you" and m.real]
        heroes = NOBODY.union(*(m.ids for m in named if m.kind == "hero"))
        others = NOBODY.union(*(m.ids for m in named if m.kind != "hero"))
        if mention.head in ("they", "them", "themselves"):
            return cast.heroes if party else NOBODY
        if heroes and (mention.head in ("she", "her") or any(m.head == "it" for m in mention.earlier)):
            return heroes | (others & cast.folk)
        return heroes | others or cast.monsters | cast.folk | (cast.heroes if party else NOBODY)
