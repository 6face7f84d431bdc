"""Reads a completion as it arrives: server-sent events or one JSON body, whichever the server chose."""

import math
import re
from collections.abc import Callable

import msgspec
from msgspec import Struct

from .failure import Failure, refusal

MAX_BYTES = 2 << 20
BYTES_PER_EVENT = 512
"""A stream wraps each token in an event, so a long answer may take more than `MAX_BYTES`."""
MAX_LINE_BYTES = 256 << 10
MAX_ERROR_BYTES = 16 << 10

Listener = Callable[[str], float | None]
"""Hears the text of each batch of bytes. It says how many seconds the next may wait, or None for no more."""


class Part(Struct, gc=False):
    type: str = "text"
    text: str = ""


class Delta(Struct, gc=False):
    """The reasoning fields are left undeclared, so they are never even decoded."""

    content: str | list[Part] | None = None
    refusal: str | None = None


class Choice(Struct, gc=False):
    delta: Delta | None = None
    message: Delta | None = None
    finish_reason: str | None = None
    error: object = None


class Usage(Struct, gc=False):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    cost: object = None
    is_byok: object = None
    cost_details: object = None

    @property
    def dollars(self) -> float | None:
        """With the host's own key for a provider, OpenRouter's `cost` is only its fee."""
        parts = [self.cost]
        if self.is_byok is True:
            details = self.cost_details if isinstance(self.cost_details, dict) else {}
            parts.append(details.get("upstream_inference_cost"))
        sound = [part for part in parts if isinstance(part, int | float) and 0 <= part < math.inf]
        return sum(sound) if sound == parts else None


class Chunk(Struct, gc=False):
    choices: list[Choice] | None = None
    usage: Usage | None = None
    error: object = None


_decode = msgspec.json.Decoder(Chunk, strict=False).decode
_HALF_CHARACTER = re.compile(rb"(?<!\\)\\ud[89a-f][0-9a-f]{2}", re.I)
"""Some servers cut an emoji between two events, and no strict decoder reads half of one."""


class Completion:
    """What one request has brought so far.

    Events are split here rather than by an SSE library, to bound a line's length and to hand msgspec
    undecoded bytes: this runs once for every token of every game.
    """

    def __init__(self, listener: Listener | None = None, tokens: int = 0) -> None:
        self.pieces: list[str] = []
        self.finish_reason: str | None = None
        self.usage: Usage | None = None
        self.accepted = False
        """The server took the request on, and so may bill for it."""
        self.wanted = True
        self.done = False
        """The stream's closing event has come."""
        self._listener, self._patience = listener, 0.0
        self._buffer = b""
        self._unfinished = b""
        self._size, self._most = 0, max(MAX_BYTES, tokens * BYTES_PER_EVENT)
        self._streamed: bool | None = None
        self._heard = 0

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    @property
    def complete(self) -> bool:
        """Whether the model said all that it had to say."""
        return self.wanted and self.finish_reason != "length"

    @property
    def patience(self) -> float:
        """How long the next bytes may wait to be read."""
        return 0.0 if self.finish_reason else self._patience

    def feed(self, data: bytes) -> None:
        self._size += len(data)
        self._buffer += data
        if self._streamed is None:
            self._buffer = self._buffer.lstrip(b"\xef\xbb\xbf \t\r\n")
            self._streamed = not self._buffer.startswith(b"{") if self._buffer else None
        if self._streamed:
            *lines, self._buffer = self._buffer.split(b"\n")
            try:
                for line in lines:
                    if line.startswith(b"data:"):
                        self._event(line[5:].strip())
            finally:
                self._pass_on()
        if self._size > self._most or len(self._buffer) > MAX_LINE_BYTES:
            raise Failure("garbled", "the answer was far larger than was asked for")

    def end(self) -> None:
        """The body has ended. Raises unless it held an answer."""
        if self._streamed:
            self.feed(b"\n")
            if self.pieces and not (self.done or self.finish_reason):
                raise Failure("cut", "the stream ended before the answer did")
            if not (self.done or self.finish_reason):
                raise Failure("garbled", "the answer was not a chat completion")
        elif self._buffer:
            try:
                self._take(_decode(self._buffer))
            except (ValueError, RecursionError) as error:
                raise Failure("garbled", f"the answer was not a chat completion ({error})") from None
            self._pass_on()
        if not self.text.strip():
            spent = ", having spent its tokens on reasoning" if self.finish_reason == "length" else ""
            raise Failure("empty", f"the model wrote nothing{spent}")

    def _pass_on(self) -> None:
        if self._listener and self.wanted and len(self.pieces) > self._heard:
            text, self._heard = "".join(self.pieces[self._heard :]), len(self.pieces)
            patience = self._listener(text)
            self.wanted, self._patience = patience is not None, patience or 0.0

    def _event(self, data: bytes) -> None:
        if data == b"[DONE]":
            self.done = True
            return
        try:
            chunk = _decode(data)
        except (ValueError, RecursionError):
            self._mend(data)
        else:
            if self._unfinished:
                raise Failure("garbled", "the stream held an event that was not a chat completion")
            self._take(chunk)

    def _mend(self, data: bytes) -> None:
        """An event's data may span several lines. Skipping one would leave a hole in the text."""
        self._unfinished += _HALF_CHARACTER.sub(b"", data)
        try:
            chunk = _decode(self._unfinished)
        except (ValueError, RecursionError):
            if len(self._unfinished) > MAX_ERROR_BYTES:
                raise Failure("garbled", "the stream was not a chat completion") from None
        else:
            self._unfinished = b""
            self._take(chunk)

    def _take(self, chunk: Chunk) -> None:
        if chunk.usage:
            self.usage = chunk.usage
        if chunk.error:
            raise _embedded(chunk.error)
        if not chunk.choices:
            return
        choice = chunk.choices[0]
        if choice.error or choice.finish_reason == "error":
            raise _embedded(choice.error or "the model stopped with an error")
        delta = choice.delta or choice.message
        if choice.finish_reason == "content_filter" or (delta and delta.refusal):
            raise Failure("moderated", "the provider's content filter stopped the answer")
        if choice.finish_reason:
            self.finish_reason = choice.finish_reason
        if delta and (content := delta.content):
            if not isinstance(content, str):
                content = "".join(part.text for part in content if part.type == "text")
            self.pieces.append(content)


def error_detail(body: bytes) -> str:
    """What an error's body says, whether or not it is JSON."""
    try:
        document = msgspec.json.decode(body)
    except (ValueError, RecursionError):
        return body.decode(errors="replace")
    return _describe(document.get("error", document) if isinstance(document, dict) else document)


def _describe(error: object) -> str:
    if not isinstance(error, dict) or "message" not in error:
        return str(error)
    metadata = error.get("metadata")
    facts = [error.get("type"), error.get("param"), error.get("code")]
    if isinstance(metadata, dict):
        # The rest of the metadata can repeat a player's words, which stay out of the log.
        facts += [metadata.get("error_type"), metadata.get("raw"), "reasons" in metadata and "flagged"]
    return " ".join(
        [str(error["message"]), *(f"[{fact}]" for fact in facts if fact and isinstance(fact, str))]
    )


def _embedded(error: object) -> Failure:
    """An error under HTTP 200. Its `code` may be a status, a status in a string, or a word."""
    code = str(error.get("code")) if isinstance(error, dict) else ""
    return refusal(int(code) if len(code) == 3 and code.isdecimal() else 0, _describe(error))
