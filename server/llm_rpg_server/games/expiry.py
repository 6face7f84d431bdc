"""Deleting games that nobody has played for a long time. It runs only if the host asks for it."""

import logging
import time

from .hub import Hub

log = logging.getLogger(__name__)


async def expire_games(hub: Hub, days: int) -> None:
    games, cutoff = hub.context.store.games, int(time.time()) - days * 86400
    expired = 0
    for game_id in await games.idle_since(cutoff):
        if not hub.is_open(game_id):
            expired += await games.expire(game_id, cutoff)
    if expired:
        log.info("Deleted %d games that were last played over %d days ago.", expired, days)
