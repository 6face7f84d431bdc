"""What is made of the author's answer. It is all work for the processor, so none of it runs on the loop."""

import msgspec
from msgspec import Struct

from llm_rpg_engine.outline import Finished, Flawed, Outline, ease, prove

from ..provider.document import document_in
from ..provider.failure import Failure
from .prompt import MAX_TOKENS

MAX_CHARACTERS = MAX_TOKENS * 8


class Rejected(Struct, frozen=True):
    outline: Outline | None
    """None if the answer could not be read as one."""
    flaws: list[str]
    """For the model, and for whoever runs the command. They would spoil the story for a player."""
    reason: str
    """For a player."""


CUT_OFF = Rejected(
    None,
    ["It was cut off before its end. Write a shorter adventure, with fewer rooms and briefer texts."],
    "The model's answer was cut off.",
)


def proved(answer: str) -> Outline | Rejected:
    unreadable = "The model's answer was not an adventure."
    try:
        outline = msgspec.convert(_tidied(document_in(answer, limit=MAX_CHARACTERS)), Outline, strict=False)
    except (Failure, RecursionError):
        return Rejected(None, ["It was not one whole JSON object. Answer with that alone."], unreadable)
    except msgspec.ValidationError as error:
        return Rejected(None, [f"It did not have the shape that was asked for: {error}."], unreadable)
    try:
        prove(outline)
    except Flawed as flawed:
        return Rejected(
            outline, flawed.flaws, "The draft still had mistakes, so it could not be proved winnable."
        )
    return outline


def playtested(outline: Outline) -> Finished | Rejected:
    try:
        return ease(outline)
    except Flawed as flawed:
        return Rejected(outline, flawed.flaws, "The bots that tried the draft could not win it often enough.")


def _tidied(value: object) -> object:
    """A model that is held to no schema writes null for what does not apply, and may write half an emoji."""
    if isinstance(value, str):
        return value.encode(errors="ignore").decode()
    if isinstance(value, dict):
        return {_tidied(key): _tidied(each) for key, each in value.items() if each is not None}
    return [_tidied(each) for each in value] if isinstance(value, list) else value
