"""The doctor's trial of the author. It asks for the first lines alone, since a whole draft takes minutes."""

import re

from msgspec.structs import replace

from ..budget import Bill
from ..caller import Caller
from .prompt import author_prompt

PREMISE = "A lighthouse whose keeper has not been seen for a week"
TOKENS = 60

_OUTLINE = re.compile(r'\{\s*"\w+"\s*:')


async def begin_a_draft(caller: Caller) -> str:
    """What was wrong with the answer."""
    completion = await caller.call(Bill(), "author", replace(author_prompt(PREMISE), max_tokens=TOKENS))
    return "" if _OUTLINE.search(completion.text) else "It did not begin an adventure."
