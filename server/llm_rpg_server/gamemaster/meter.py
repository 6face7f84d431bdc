"""What a request cost: the server's figures where it gave them, and an estimate where it did not."""

import math

from .budget import Cost
from .provider.completion import Completion, Usage
from .provider.request import Prompt
from .settings import ModelSettings, Prices, Role

BYTES_PER_TOKEN = 4
MAX_TOKENS = 10_000_000
MAX_DOLLARS = 1000.0
"""Bounds on one request's figures, so that a nonsensical one cannot overflow the ledger."""


class Meter:
    """Prices the requests to one model."""

    def __init__(self, settings: ModelSettings, role: Role) -> None:
        self._stated = settings.prices
        self._guessed = settings.assumed_prices(role)

    def most(self, prompt: Prompt, limit: int) -> Cost:
        """The cost of an answer that runs to its limit of tokens."""
        return self._priced(_asked(prompt), limit)

    def cost(self, prompt: Prompt, limit: int, completion: Completion) -> Cost:
        usage = completion.usage or Usage()
        # Many providers finish, and bill in full, an answer that nobody is waiting for.
        finished = completion.finish_reason not in (None, "length") or completion.done
        tokens_in = _count(usage.prompt_tokens, _asked(prompt))
        tokens_out = _count(usage.completion_tokens, _tokens(completion.text) if finished else limit)
        # Google counts reasoning in the total alone.
        tokens_out = max(tokens_out, _count(usage.total_tokens, 0) - tokens_in)
        if usage.dollars is None:
            return self._priced(tokens_in, tokens_out)
        micro_usd = min(usage.dollars, MAX_DOLLARS) * 1e6
        rate = micro_usd / (tokens_in + tokens_out)
        self._guessed = Prices(rate, rate)
        return Cost(tokens_in, tokens_out, math.ceil(round(micro_usd, 3)))

    def _priced(self, tokens_in: int, tokens_out: int) -> Cost:
        prices = self._stated or self._guessed
        micro_usd = tokens_in * prices.tokens_in + tokens_out * prices.tokens_out
        return Cost(tokens_in, tokens_out, math.ceil(round(micro_usd, 3)))


def _asked(prompt: Prompt) -> int:
    return sum(_tokens(message.content) for message in prompt.messages)


def _tokens(text: str) -> int:
    return math.ceil(len(text.encode()) / BYTES_PER_TOKEN)


def _count(reported: int | None, estimate: int) -> int:
    """Some servers report 0 for what they did not count."""
    return reported if reported is not None and 0 < reported <= MAX_TOKENS else estimate
