"""The two kinds of failure that are somebody's to mend: a client's request, and the host's set-up."""

import logging
import re

from .protocol import Code, Error

_RETRYABLE: frozenset[Code] = frozenset(
    {"rate_limited", "too_many_sockets", "too_slow", "hello_timeout", "store_failed", "unavailable"}
)


class Fault(Exception):
    """A request that cannot be met. The message is for whoever sent it."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code
        self.message = message

    def frame(self, command_id: str | None = None) -> Error:
        return Error(self.code, self.message, self.code in _RETRYABLE, command_id)


def internal(error: BaseException) -> Fault:
    """Log a bug, and word it for the client who met it."""
    logging.getLogger(__name__).error("A request failed unexpectedly.", exc_info=error)
    return Fault("internal", "The server failed on this request. The host's log has the details.")


class SetupError(Exception):
    """Something that the host must change before the program can run."""


def without_secrets(url: str) -> str:
    """A database or Redis address, fit for a message or a log."""
    return re.sub(r"(?s)(?<=://).*@|\?.*", "", url)
