"""A noun phrase, and what in the scene it names."""

from dataclasses import dataclass, field

from .cast import NOBODY, Cast, Ids, Kind
from .lexicon import LEXICON, NO_TAGS, Tags

WEAPON_FAMILIES = frozenset({"sword", "knife", "axe", "club", "pole", "shooter"})
WEAPONS = WEAPON_FAMILIES | {"weapon"}
BEINGS = ("hero", "monster", "folk")

# What an item of each kind may be called, besides its name.
_ITEM_TAGS = {
    "weapon": {"weapon"},
    "armor": {"armor"},
    "consumable": {"potion", "drink", "bomb"},
    "key": {"key"},
}
# Families that a narrator confuses without misleading anybody.
_BLADES = frozenset({"sword", "knife", "axe"})


@dataclass(slots=True, eq=False)
class Mention:
    head: str
    modifiers: tuple[str, ...] = ()
    article: str = ""
    owner: "Mention | None" = None
    tags: Tags = NO_TAGS
    kind: Kind = "other"
    ids: Ids = NOBODY
    """Whatever it could be. These may be absent from the scene."""
    pronoun: bool = False
    earlier: "list[Mention]" = field(default_factory=list)
    """For a pronoun, what was mentioned before it, the latest first."""
    whole: "Mention | None" = None
    """What follows "of"."""
    part: "Mention | None" = None
    """What comes before "of"."""
    subject: bool = False
    real: bool = True
    """False in a simile, a denial, a wish or a memory."""
    distant: bool = False

    @property
    def plural(self) -> bool:
        return self.head in LEXICON.singulars or self.head in ("teeth", "feet", "they")

    @property
    def singular(self) -> str:
        return LEXICON.singulars.get(self.head, self.head)

    @property
    def indefinite(self) -> bool:
        return self.article in ("a", "an")

    def is_a(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def called(self, quality: str) -> bool:
        return any(quality in LEXICON.modifiers.get(word, ()) for word in (self.article, *self.modifiers))


def identify(mention: Mention, cast: Cast) -> None:
    """Fills in the mention's tags, kind and ids."""
    head = mention.head
    mention.tags = tags = LEXICON.nouns.get(head) or LEXICON.nouns.get(head.rpartition(" ")[2], NO_TAGS)
    if mention.owner and " " not in head and _is_anatomy(mention, mention.owner):
        return
    kind, ids = cast.meaning(head)
    # A boss called Brine, not yet met, does not make a monster of every splash of brine.
    stranger = kind == "monster" and not (tags or " " in head or ids & (cast.met | cast.present))
    if stranger or (head == "chest" and cast.fighters and not mention.modifiers and not ids & cast.present):
        return
    if not ids & cast.present:
        kind, ids = _by_class(mention, cast) or (kind, ids)
    if len(ids) > 1 and kind != "hero":
        ids = _narrow(ids, mention.modifiers, cast)
    mention.kind, mention.ids = kind, ids
    if kind == "item" and (ids & cast.present or " " in head):
        item = cast.world.items[min(ids)]
        mention.tags = (tags & (WEAPONS | {"fist"})) | _ITEM_TAGS[item.kind] - {"bomb"}
    elif kind in BEINGS and ids & cast.present:
        mention.tags = tags & {"creature", "foe", "friend", "vermin"}
    elif kind == "feature" and " " in head:
        mention.tags = frozenset({cast.world.features[min(ids)].kind})


def _is_anatomy(mention: Mention, owner: Mention) -> bool:
    """ "The goblin's chest" is no piece of furniture, and "its guard" is no goblin."""
    return mention.is_a("body", "fist", "defence", "blow", "life") and (owner.pronoun or owner.kind in BEINGS)


def _by_class(mention: Mention, cast: Cast) -> tuple[Kind, Ids] | None:
    """Finds what is present by a general word for it: "the beast", "your blade", "the lid"."""
    tags = mention.tags
    if " " in mention.head and mention.head in cast.named:
        return None
    if "ambient" in tags and not cast.handled & cast.items("consumable"):
        return None
    definite = mention.article not in ("a", "an", "another")
    options: list[tuple[Kind, Ids]] = []
    if "folk" in tags:
        options.append(("folk", cast.folk))
    if "foe" in tags or (mention.head == "thing" and mention.article == "the"):
        options.append(("monster", cast.monsters))
    if tags & {"creature", "vermin"}:
        options.append(
            ("monster", frozenset(m for m in cast.monsters if mention.singular in cast.words_for(m)))
        )
    if "friend" in tags and (definite or len(cast.heroes) > 1):
        options.append(("hero", cast.heroes))
    if tags & WEAPON_FAMILIES and "exotic" not in tags:
        options.append(("item", frozenset(w for w in cast.items("weapon") if _is_of_family(w, tags, cast))))
    options += [("item", cast.items(kind)) for kind, names in _ITEM_TAGS.items() if tags & names]
    if tags & {"door", "lock"}:
        options.append(
            ("feature", cast.features("door", "chest") if "lock" in tags else cast.features("door"))
        )
    if "chest" in tags:
        options.append(("feature", cast.features("chest")))
    return next(((kind, ids) for kind, ids in options if ids), None)


def _is_of_family(weapon: str, tags: Tags, cast: Cast) -> bool:
    thing = cast.things[weapon]
    words = " ".join((thing.name, *thing.aliases)).lower().split()
    own = WEAPON_FAMILIES & {tag for word in words for tag in LEXICON.nouns.get(word, ())}
    own = own or WEAPON_FAMILIES & {
        tag for word in cast.words_for(weapon) for tag in LEXICON.nouns.get(word, ())
    }
    return bool(tags & (own or (_BLADES if "blade" in words else NO_TAGS)))


def _narrow(ids: Ids, modifiers: tuple[str, ...], cast: Cast) -> Ids:
    for word in modifiers:
        ids = frozenset(key for key in ids if word in cast.things[key].name.lower().split()) or ids
    return ids
