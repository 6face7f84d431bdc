"""One draft, from the premise to a proved file or to the last try."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from llm_rpg_engine.outline import Finished

from ...protocol import DraftStage
from ..budget import Bill
from ..caller import Caller
from ..provider.failure import Failure, NoAnswer
from ..provider.quoting import plain
from .answers import CUT_OFF, Rejected, playtested, proved
from .prompt import MAX_PREMISE, author_prompt

Given = TypeVar("Given")
Made = TypeVar("Made")

TRIES = 3
NO_AUTHOR = "The host has not set up a model to write adventures."


class Progress(Struct, frozen=True):
    stage: DraftStage = "writing"
    attempt: int = 1
    flaws: Sequence[str] = ()
    """Those that this try is to mend."""
    words: int = 0


class Offload(Protocol):
    """Runs a function away from the event loop."""

    def __call__(self, work: Callable[[Given], Made], given: Given, /) -> Awaitable[Made]: ...


class Abandoned(Exception):
    def __init__(self, reason: str, flaws: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.reason, self.flaws = reason, flaws


def tidy_premise(text: str) -> str:
    """Raises a ValueError that names the cause."""
    premise = " ".join(text.split())
    if len(premise) > MAX_PREMISE:
        raise ValueError(f"A premise may have {MAX_PREMISE} characters, and this has {len(premise)}.")
    if not plain(premise).strip():
        raise ValueError("The premise is empty. Say in a sentence what the adventure is about.")
    return premise


class Author:
    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self.enabled = caller.has("author")

    def obstacle(self, bill: Bill) -> str | None:
        """Why no draft would be begun now, in a player's words."""
        return self._caller.obstacle(bill, "author") if self.enabled else NO_AUTHOR

    async def draft(
        self, bill: Bill, premise: str, offload: Offload, report: Callable[[Progress], None]
    ) -> Finished:
        """Raises `Abandoned`."""
        last = Rejected(None, [], "")
        for attempt in range(1, TRIES + 1):
            outcome = await self._try(bill, premise, last, attempt, offload, report)
            if isinstance(outcome, Finished):
                return outcome
            last = outcome
        raise Abandoned(f"{last.reason} That was the last of {TRIES} tries.", last.flaws)

    async def _try(
        self,
        bill: Bill,
        premise: str,
        last: Rejected,
        attempt: int,
        offload: Offload,
        report: Callable[[Progress], None],
    ) -> Finished | Rejected:
        words = 0

        def tell(stage: DraftStage) -> None:
            report(Progress(stage, attempt, last.flaws, words))

        def hear(text: str) -> bool:
            nonlocal words
            words += text.count(" ")
            tell("writing")
            return True

        tell("writing")
        prompt = author_prompt(premise, last.outline, last.flaws)
        try:
            completion = await self._caller.call(bill, "author", prompt, hear)
        except NoAnswer as failure:
            if isinstance(failure, Failure) and failure.cause == "cut":
                # The model was not at fault, so it is asked the same again.
                return Rejected(last.outline, last.flaws, failure.reason)
            raise Abandoned(failure.reason) from failure
        if not completion.complete:
            return CUT_OFF
        tell("proving")
        outline = await offload(proved, completion.text)
        if isinstance(outline, Rejected):
            return outline
        tell("playtesting")
        return await offload(playtested, outline)
