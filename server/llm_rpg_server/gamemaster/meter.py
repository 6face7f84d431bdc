"""What a request cost: the server's figures where it gave them, and an estimate where it did not."""

import math

from .budget import Cost
from .provider.completion import Completion, Usage
from .provider.request import Prompt
from .settings import DEFAULT_MODEL_PRICES, ModelSettings, Prices

CHARACTERS_PER_TOKEN = 4
MAX_TOKENS = 10_000_000
MAX_DOLLARS = 1000.0
"""Bounds on one request's figures, so that a nonsensical one cannot overflow the ledger."""


class Meter:
    """Prices the requests to one model."""

    def __init__(self, settings: ModelSettings) -> None:
        self._stated = settings.prices
        self._guessed = DEFAULT_MODEL_PRICES if settings.openrouter else Prices()

    def cost(self, prompt: Prompt, completion: Completion, *, abandoned: bool) -> Cost:
        usage = completion.usage or Usage()
        asked = sum(len(message.content) for message in prompt.messages)
        # Many providers finish, and bill in full, an answer that nobody is waiting for.
        written = prompt.max_tokens if abandoned else math.ceil(len(completion.text) / CHARACTERS_PER_TOKEN)
        tokens_in = _count(usage.prompt_tokens, math.ceil(asked / CHARACTERS_PER_TOKEN))
        tokens_out = _count(usage.completion_tokens, written)
        if usage.dollars is None:
            prices = self._stated or self._guessed
            micro_usd = tokens_in * prices.tokens_in + tokens_out * prices.tokens_out
        else:
            micro_usd = min(usage.dollars, MAX_DOLLARS) * 1e6
            rate = micro_usd / max(tokens_in + tokens_out, 1)
            self._guessed = Prices(rate, rate)
        return Cost(tokens_in, tokens_out, math.ceil(round(micro_usd, 3)))


def _count(reported: int | None, estimate: int) -> int:
    return reported if reported is not None and 0 <= reported <= MAX_TOKENS else estimate
