"""Tokens, and what each one opens."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from typing import Literal

from msgspec import Struct

from ..faults import Fault
from ..store import Store
from ..store.games import Card


def new_token() -> str:
    return secrets.token_urlsafe(18)


def derived_token(invite: str, secret: str) -> str:
    return urlsafe_b64encode(hmac.digest(invite.encode(), secret.encode(), "sha256")[:18]).decode()


def new_id() -> str:
    return secrets.token_hex(6)


def token_hash(token: str) -> str:
    """A token has 144 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def same_secret(given: str, secret: str | None) -> bool:
    return secret is not None and secrets.compare_digest(given.encode(), secret.encode())


class Pass(Struct, frozen=True):
    card: Card
    role: Literal["player", "spectator", "invited"]
    hero_id: str | None = None

    @property
    def seat(self) -> str | None:
        """A name for a player's seat that no other has."""
        return f"{self.card.id}/{self.hero_id}" if self.hero_id else None

    @property
    def is_host(self) -> bool:
        return self.hero_id == self.card.host

    def viewer(self) -> str:
        """The hero whose view the bearer starts with."""
        if self.role == "invited":
            raise Fault("bad_token", "An invite only lets you join. Join first, or ask for a watch link.")
        return self.hero_id or self.card.host

    def player(self) -> str:
        if self.hero_id is None:
            raise Fault("forbidden", "Only a player of this game may do that.")
        return self.hero_id

    def host(self) -> str:
        if not self.is_host:
            raise Fault("forbidden", "Only the game's host may do that.")
        return self.card.host


async def check_token(store: Store, game_id: str, token: str) -> Pass:
    card = await store.games.card(game_id)
    if same_secret(token, card.watch) or same_secret(token, card.listing):
        return Pass(card, "spectator")
    if same_secret(token, card.invite):
        return Pass(card, "invited")
    if hero_id := (await store.games.seats(game_id)).get(token_hash(token)):
        return Pass(card, "player", hero_id)
    raise Fault(
        "bad_token", "This link does not open this game. The host may have renewed it, or removed its player."
    )
