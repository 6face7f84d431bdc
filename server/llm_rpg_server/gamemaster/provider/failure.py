"""Why a call gave no answer, in a player's words and in a host's."""

import re
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct

from ..settings import ModelSettings, Role, variable

Cause = Literal[
    "bad_request", "too_long", "bad_key", "no_credit", "forbidden", "moderated", "not_found", "throttled",
    "upstream", "unreachable", "deadline", "cut", "empty", "garbled", "crowded", "hogging", "rationed",
]  # fmt: skip

MAX_RETRY_AFTER = 3600.0
# Where servers disagree about the status, their words decide. 0 is an error inside HTTP 200 that names none.
WORDINGS: tuple[tuple[Cause, tuple[int, ...], str], ...] = (
    (
        "moderated",
        (0, 400, 403),
        r"moderat|flagged|guardrail|content.(filter|policy)|safety|injection",
    ),
    ("moderated", (0, 400, 403, 502), r"\[refusal\]"),
    ("too_long", (400,), r"context.(size|length|window)|too many tokens|prompt is too long"),
    ("no_credit", (0, 400, 429), r"insufficient_quota|credit balance"),
    ("bad_key", (400,), r"api.key.(not.valid|invalid)"),
    ("not_found", (0,), r"unexpected endpoint"),
)
STATUSES: dict[int, Cause] = {
    401: "bad_key",
    402: "no_credit",
    403: "forbidden",
    404: "not_found",
    405: "not_found",
    408: "upstream",
    413: "too_long",
    429: "throttled",
}


class Advice(Struct, frozen=True):
    player: str
    host: str


SET_UP_WRONGLY = "The model is not set up correctly. The host's log says how to mend it."
ADVICE: dict[Cause, Advice] = {
    "bad_request": Advice(SET_UP_WRONGLY, "Check that {model} names a chat model that the server offers."),
    "too_long": Advice(
        SET_UP_WRONGLY,
        "Give the model a context of 4,096 tokens or more, or 16,000 to draft adventures "
        "(llama-server -c, OLLAMA_CONTEXT_LENGTH).",
    ),
    "bad_key": Advice("The model's provider does not accept the host's key.", "Put a valid key in {key}."),
    "no_credit": Advice(
        "The host's account with the model's provider is out of credit.",
        "Add credit, or raise the limit of the key in {key}.",
    ),
    "forbidden": Advice(
        "The model's provider refused the request.",
        "If this repeats, check that the key in {key} may use the model in {model}, and its guardrails.",
    ),
    "moderated": Advice(
        "The model's provider declined to write about that.",
        "The provider's moderation objected to a game's text. If it is too strict, change {model}.",
    ),
    "not_found": Advice(
        SET_UP_WRONGLY, "Check the name in {model}, and that LLM_RPG_MODEL_URL is a base URL such as .../v1."
    ),
    "throttled": Advice(
        "The model's provider is limiting requests.",
        "Lower LLM_RPG_MODEL_CALLS, or set {model} to a model with a higher rate limit than a free one has.",
    ),
    "upstream": Advice(
        "The model's provider is having trouble.", "This usually passes. If it lasts, change {model}."
    ),
    "unreachable": Advice(
        "The model cannot be reached.",
        "Check that {url} is up and reachable from here, or correct LLM_RPG_MODEL_URL.",
    ),
    "deadline": Advice("The model took too long.", "Raise {deadline}, or set {model} to a faster model."),
    "cut": Advice(
        "The connection to the model broke.",
        "If this repeats, check the server at {url} and the timeouts of any proxy in between.",
    ),
    "empty": Advice(
        "The model gave no answer.",
        "A cold start does this. If it repeats, switch the model's reasoning off or change {model}.",
    ),
    "garbled": Advice(
        "The model's answer could not be read.",
        "Check that {url} is an OpenAI-compatible API, or set {model} to a model with structured output.",
    ),
    "crowded": Advice("The model is busy with other games.", "Raise LLM_RPG_MODEL_CALLS."),
    "hogging": Advice(
        "The model is busy with other games from this player's address.",
        "If that is your own play, list the address in LLM_RPG_OWN_ADDRESSES.",
    ),
    "rationed": Advice(
        "The allowance for the model is nearly used up.",
        "Raise LLM_RPG_DAILY_USD, LLM_RPG_ADDRESS_SHARE or whichever cap is nearly spent.",
    ),
}


class NoAnswer(Exception):
    @property
    def reason(self) -> str:
        """For players, so it holds nothing that the provider wrote."""
        return str(self)


class Withheld(NoAnswer):
    """No call was made: a cap is reached, or the model is resting after failures."""


class Failure(NoAnswer):
    def __init__(
        self, cause: Cause, detail: str, *, status: int = 0, retry_after: float | None = None
    ) -> None:
        super().__init__(detail)
        self.cause = cause
        self.detail = detail
        self.status = status
        self.retry_after = retry_after

    @property
    def retryable(self) -> bool:
        if self.cause == "no_credit":
            return self.retry_after is not None
        return self.cause in ("throttled", "upstream", "unreachable", "cut", "empty")

    @property
    def reason(self) -> str:
        return ADVICE[self.cause].player

    def fix(self, settings: ModelSettings, role: Role) -> str:
        if self.cause in ("not_found", "garbled") and not urlsplit(settings.url).path:
            return f"Add /v1 to LLM_RPG_MODEL_URL, as most servers expect: {settings.url}/v1"
        shared = len(set(settings.models.values())) == 1
        return ADVICE[self.cause].host.format(
            key=settings.key_variable,
            url=settings.url,
            model="LLM_RPG_MODEL" if shared else f"{variable(role, 'MODEL')} (or LLM_RPG_MODEL)",
            deadline=variable(role, "DEADLINE"),
        )

    def summary(self, settings: ModelSettings) -> str:
        """One printable line without the key, which some servers repeat in their errors."""
        detail = self.detail.replace(settings.key.value, "***") if settings.key.value else self.detail
        words = "".join(c if c.isprintable() else " " for c in detail[:300]).split()
        return " ".join([f"HTTP {self.status}:", *words] if self.status else words)


def refusal(status: int, detail: str, retry_after: float | None = None) -> Failure:
    """The failure behind an error's status, whether it came in the header or under HTTP 200."""
    cause: Cause
    worded = [
        each for each, statuses, words in WORDINGS if status in statuses and re.search(words, detail, re.I)
    ]
    if worded:
        cause = worded[0]
    elif status in STATUSES:
        cause = STATUSES[status]
    elif 300 <= status < 400:
        cause = "not_found"
    else:
        cause = "bad_request" if 400 <= status < 500 else "upstream"
    if retry_after is not None:
        retry_after = min(retry_after, MAX_RETRY_AFTER)
    return Failure(cause, detail, status=status, retry_after=retry_after)
