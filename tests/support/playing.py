"""Playing through the real socket."""

import msgspec

from llm_rpg_engine import View
from llm_rpg_engine.bots import Careful


def next_line(bot, client):
    return bot.move(msgspec.convert(client.view, View))


async def play_out(client, most=1500):
    """Lets a careful bot, which sees only the view, play until the game ends. Returns how it ended."""
    bot = Careful()
    for _ in range(most):
        if client.view["status"] != "playing":
            break
        await client.play(next_line(bot, client))
    return client.view["status"]


async def fight(client):
    """Attacks until the room is clear, and returns the last update."""
    while client.view["room"]["monsters"]:
        update = await client.play(f"attack {client.view['room']['monsters'][0]['name']}")
    return update


def names(things):
    return [thing["name"].lower() for thing in things]
