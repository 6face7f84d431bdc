"""How much one client may ask."""

import time

from msgspec import Struct

# Sizes and times. These always hold.
MAX_FRAME_BYTES = 16 * 1024
MAX_BODY_BYTES = 16 * 1024
MAX_UPLOAD_BYTES = 1024 * 1024
"""A body that holds an adventure file, which JSON's escapes can make three times as long."""
MAX_BACKLOG = 512 * 1024
"""Characters of frames that may wait for a viewer who is not reading."""
MAX_QUEUED_COMMANDS = 32
HELLO_SECONDS = 10
BODY_SECONDS = 10
LOG_PAGE = 100
GUESS_SECONDS = 300
MAX_PROOFS = 16
"""Uploaded adventures that are being checked or wait to be, in each process."""
MAX_PROOFS_PER_ADDRESS = 3
PROOF_SECONDS = 30
"""A last resort: the solver counts its steps, and gives up long before."""
MAX_DRAFTS = 8
"""Adventures that a model is writing, in each process."""
MAX_DRAFTS_PER_ADDRESS = 2

# What a seat still has when others have used up the limits of the address that it shares.
SEAT_REQUESTS_PER_MINUTE = 60
SEAT_SOCKETS = 2
"""One may be a dead connection that has not been noticed yet."""

UNLIMITED = 10**12


class Limits(Struct, frozen=True, kw_only=True):
    """Rates and counts. Each is a setting, and `--no-rate-limit` lifts them all."""

    commands_per_second: int = 10
    """For a seat, with bursts of three seconds' worth."""
    engine_ms_per_second: int = 100
    """CPU for playing an address's lines, in each process. Past it they wait, and none is refused."""
    follows_per_second: int = 2
    games_per_hour: int = 30
    """Attempts to create or load a game, for an address."""
    checks_per_minute: int = 120
    """Checks of an adventure file, for an address."""
    drafts_per_hour: int = 10
    """Adventures that a model is asked to write, for an address."""
    wrong_passwords: int = 10
    """For an address, in `GUESS_SECONDS`."""
    requests_per_minute: int = 300
    """API requests and new sockets, for an address."""
    sockets_per_game: int = 2000
    """Spectators only, so that a crowd cannot lock the players out."""
    sockets_per_seat: int = 8
    sockets_per_address: int = 200
    saves_per_game: int = 20
    megabytes_per_game: int = 10
    megabytes_per_address: int = 200
    """For the games that it created or loaded, while they are still played."""
    megabytes_in_all: int = 10_000

    @classmethod
    def lifted(cls) -> "Limits":
        return cls(**dict.fromkeys(cls.__struct_fields__, UNLIMITED))


class Bucket:
    """A token bucket."""

    __slots__ = ("_filled_at", "_rate", "_tokens")
    BURST_SECONDS = 3

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._tokens = float(rate * self.BURST_SECONDS)
        self._filled_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        tokens = min(self._tokens + (now - self._filled_at) * self._rate, self._rate * self.BURST_SECONDS)
        self._filled_at = now
        self._tokens = tokens - 1 if tokens >= 1 else tokens
        return tokens >= 1
