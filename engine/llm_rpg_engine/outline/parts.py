"""What an outline holds. Where a key is an adventure file's too, it means the same."""

from typing import Literal

from msgspec import Struct, field

Danger = Literal["easy", "fair", "hard"]
Risk = Literal["none", "easy", "fair", "hard"]


class Detail(Struct, frozen=True):
    """A piece of scenery, or a topic."""

    words: str
    text: str


class Named(Struct, frozen=True, kw_only=True):
    name: str
    description: str


class Room(Named, frozen=True, kw_only=True):
    floor: int = 0
    """Only which of two rooms is the higher matters."""
    joins: tuple[str, ...] = ()
    scenery: tuple[Detail, ...] = ()


class Door(Named, frozen=True, kw_only=True):
    between: tuple[str, ...]
    key: str = ""
    """Without one, only a rule opens it."""


class Container(Named, frozen=True, kw_only=True):
    place: str = field(name="in")
    locked: bool = False
    key: str = ""


class Person(Named, frozen=True, kw_only=True):
    proper: bool = False
    place: str = field(name="in")
    persona: str = ""
    greeting: str = ""
    topics: tuple[Detail, ...] = ()


class Monster(Person, frozen=True, kw_only=True):
    breed: str = "grunt"
    figure: str = ""
    danger: Danger = "fair"
    armed: bool = False
    peaceful: bool = False


class Item(Named, frozen=True, kw_only=True):
    kind: str = "thing"
    place: str = field(name="in", default="")


class Rule(Struct, frozen=True, kw_only=True):
    on: tuple[str, ...]
    when: tuple[str, ...] = field(name="if", default=())
    do: tuple[str, ...] = ()
    text: str = ""
    refusal: str = field(name="else", default="")
    once: bool = False
    risk: Risk = "none"
    fail_text: str = ""


class Step(Struct, frozen=True):
    description: str
    when: tuple[str, ...]


class Ending(Struct, frozen=True):
    name: str
    text: str
    won: bool = True


class Outline(Struct, frozen=True, kw_only=True):
    plan: str = ""
    """The author's notes to itself, which go no further."""
    title: str
    voice: str = ""
    opening: str
    rooms: tuple[Room, ...]
    doors: tuple[Door, ...] = ()
    containers: tuple[Container, ...] = ()
    people: tuple[Person, ...] = ()
    monsters: tuple[Monster, ...] = ()
    items: tuple[Item, ...] = ()
    rules: tuple[Rule, ...] = ()
    steps: tuple[Step, ...] = ()
    endings: tuple[Ending, ...] = ()
    defeat: str = ""
