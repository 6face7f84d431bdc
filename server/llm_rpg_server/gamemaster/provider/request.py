"""A prompt, and the request body that a given model accepts for it."""

import hashlib
import re
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from .failure import Failure

THINKING_TOKENS = 1500
"""Reasoning is drawn from `max_tokens`, so a model that must reason gets this many more."""

ABOUT_JSON = re.compile(r"response.format|json.(schema|object|mode)|structured.output|grammar", re.I)


class Message(Struct, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class Prompt(Struct, frozen=True):
    messages: tuple[Message, ...]
    """The system's, then the user's and the assistant's by turns."""
    max_tokens: int
    temperature: float
    schema: dict[str, object] | None = None
    """With a `title`, which names it in the request."""
    stream: bool = False


class Dialect(Struct, frozen=True):
    """What to ask of one model. It starts out asking for everything, and gives up what the server rejects."""

    openrouter: bool
    effort: Literal["none", "minimal", "low", "unset"] = "none"
    json: Literal["schema", "object", "unset"] = "schema"
    strict_routing: bool = True
    temperature: bool = True
    stream_usage: bool = True
    system_role: bool = True
    limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"

    def tokens(self, prompt: Prompt) -> int:
        return prompt.max_tokens + (0 if self.effort == "none" else THINKING_TOKENS)

    def body(self, prompt: Prompt, models: tuple[str, ...], game_id: str) -> dict[str, object]:
        messages = prompt.messages
        if not self.system_role:
            rules, first, *rest = messages
            messages = (Message("user", f"{rules.content}\n\n{first.content}"), *rest)
        body: dict[str, object] = {"model": models[0], "messages": messages, "stream": prompt.stream}
        body[self.limit] = self.tokens(prompt)
        if prompt.schema and self.json == "schema":
            schema = {"name": prompt.schema["title"], "strict": True, "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif prompt.schema and self.json == "object":
            body["response_format"] = {"type": "json_object"}
        # Strict routing demands support for every parameter sent, and many endpoints lack `temperature`.
        if self.temperature and not self._routes_strictly(prompt):
            body["temperature"] = prompt.temperature
        if self.openrouter:
            return body | self._for_openrouter(prompt, models, game_id)
        if self.effort != "unset":
            body["reasoning_effort"] = self.effort
        if prompt.stream and self.stream_usage:
            body["stream_options"] = {"include_usage": True}
        return body

    def _for_openrouter(self, prompt: Prompt, models: tuple[str, ...], game_id: str) -> dict[str, object]:
        provider: dict[str, object] = {"sort": "latency"}
        if self._routes_strictly(prompt):
            provider["require_parameters"] = True
        # A session keeps a game on the endpoint that has cached its prefix. The game's own id stays here.
        session = hashlib.sha256(game_id.encode()).hexdigest()[:32]
        extras: dict[str, object] = {"provider": provider, "session_id": session}
        if self.effort != "unset":
            extras["reasoning"] = {"effort": self.effort}
        if len(models) > 1:
            extras["models"] = models
        return extras

    def _routes_strictly(self, prompt: Prompt) -> bool:
        return self.openrouter and self.strict_routing and prompt.schema is not None

    def plainer(self, prompt: Prompt, failure: Failure) -> Self | None:
        """What to try after this failure, if a parameter may have caused it."""
        detail = failure.detail.lower()
        about_json = ABOUT_JSON.search(detail) is not None
        # Some servers take "none" without a word, and their model reasons until its tokens run out.
        if failure.cause == "empty" and self.effort == "none" and "reasoning" in detail:
            return self._reasoning_a_little()
        if failure.cause not in ("bad_request", "not_found") and not (failure.status >= 500 and about_json):
            return None
        if self.effort != "unset" and re.search("reasoning|thinking", detail):
            return self._reasoning_a_little() if self.effort == "none" else replace(self, effort="unset")
        if self.limit == "max_tokens" and "max_completion_tokens" in detail:
            return replace(self, limit="max_completion_tokens")
        if self.temperature and "temperature" in detail:
            return replace(self, temperature=False)
        if self.stream_usage and "stream_options" in detail:
            return replace(self, stream_usage=False)
        if self.system_role and re.search(r"\bsystem\b|developer instruction|roles must", detail):
            return replace(self, system_role=False)
        if self._routes_strictly(prompt) and not about_json:
            return replace(self, strict_routing=False)
        if prompt.schema and self.json != "unset" and (about_json or failure.cause == "not_found"):
            return replace(self, json="object" if self.json == "schema" else "unset")
        return self._guessing() if failure.cause == "bad_request" else None

    def _guessing(self) -> Self | None:
        """For a refusal that names nothing. The likeliest cause goes first, so that the schema may stay."""
        if self.effort != "unset":
            return replace(self, effort="unset")
        plainest = replace(
            self, json="unset", strict_routing=False, temperature=False, stream_usage=False, system_role=False
        )
        return None if plainest == self else plainest

    def _reasoning_a_little(self) -> Self:
        """Ollama and vLLM know no "minimal". OpenRouter maps it to the least that a model has."""
        return replace(self, effort="minimal" if self.openrouter else "low")
