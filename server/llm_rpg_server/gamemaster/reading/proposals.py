"""The commands in a model's answer, however loosely it kept to the schema."""

from msgspec import Struct

from llm_rpg_engine.english.words import fold
from llm_rpg_engine.model.lines import MAX_ORDERS, Order, Verb

from ..provider.document import members
from ..provider.failure import Failure

FREE_VERBS: tuple[Verb, ...] = ("look", "examine", "inventory", "map", "quest", "help")
# A model may not speak for a player, take a turn back or give up.
VERBS: tuple[Verb, ...] = (
    "go", "take", "drop", "equip", "unequip", "use", "open", "search", "attack", "wait", "defend", "flee",
    "throw", "give", "revive", "trip", "blind", "disarm", "intimidate", "talk", *FREE_VERBS,
)  # fmt: skip
SPELLINGS: dict[str, Verb] = {
    **{verb: verb for verb in VERBS},
    "move": "go", "walk": "go", "pickup": "take", "pick up": "take", "get": "take", "grab": "take",
    "wear": "equip", "wield": "equip", "drink": "use", "unlock": "open", "hit": "attack", "kill": "attack",
    "talk to": "talk", "inspect": "examine",
}  # fmt: skip
MAX_NAME = 60


class Proposal(Struct, frozen=True):
    order: Order
    quote: str
    """The words that the model says ask for it, folded. Empty if it gave none."""


def proposals_in(document: object) -> list[Proposal]:
    """Raises `Failure` if the document holds no list of commands."""
    root = members(document)
    rows = (
        document if isinstance(document, list) else _first(root, "commands", "actions", "orders", "command")
    )
    if isinstance(rows, dict):
        rows = [rows]
    elif not isinstance(rows, list) and _text(root, "verb", "action", "command"):
        rows = [document]
    if not isinstance(rows, list):
        raise Failure("garbled", "the answer held no list of commands")
    return [proposal for row in rows[:MAX_ORDERS] if (proposal := _proposal(members(row)))]


def _proposal(row: dict[str, object]) -> Proposal | None:
    row = members(_first(row, "params", "parameters", "args")) | row
    verb = SPELLINGS.get(_text(row, "verb", "action", "command", "type"))
    if verb is None:
        return None
    target = _text(row, "target", "direction", "item", "item_id", "target_id", "object")[:MAX_NAME]
    other = _text(row, "other", "at", "to", "recipient")[:MAX_NAME] if verb in ("throw", "give") else ""
    if verb in ("wait", "defend", "inventory", "map", "quest", "help"):
        target = ""
    elif verb == "look" and target:
        verb = "examine"
    return Proposal(Order(verb, target, other), _text(row, "quote", "words", "evidence"))


def _first(row: dict[str, object], *keys: str) -> object:
    return next((row[key] for key in keys if row.get(key) not in (None, "")), None)


def _text(row: dict[str, object], *keys: str) -> str:
    value = _first(row, *keys)
    text = fold(value[:600]) if isinstance(value, str) else ""
    return "" if text in ("none", "null", "n a") else text
