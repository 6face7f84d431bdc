"""The Descent's last floor beside an Escape: a turn's CPU and stored bytes, and a played game's memory."""

import asyncio
import itertools
from dataclasses import dataclass, field

from .players import Player, few_at_a_time
from .rig import Running, Usage, game_server
from .scripts import Script, victories


@dataclass
class _Side:
    server: Running
    scripts: list[Script]
    usage: Usage = field(default_factory=Usage)
    turns: int = 0
    stored: int = 0
    memory: list[int] = field(default_factory=list)
    """After each round. Its games stay connected."""

    async def round(self, games: int) -> None:
        server, scripts = self.server, list(itertools.islice(itertools.cycle(self.scripts), games))
        players = await few_at_a_time(Player.start(server.port, script) for script in scripts)
        descents = (it.turns(len(it.lines) - s.last_floor) for it, s in zip(players, scripts, strict=True))
        await asyncio.gather(*descents)
        before = server.stored
        with server.measuring(self.usage):
            self.turns += sum(await asyncio.gather(*(player.turns() for player in players)))
        self.stored += server.stored - before
        self.memory.append(server.memory)

    def figures(self, name: str, games: int) -> dict[str, float]:
        """The first round fills the process's caches, so memory is what the later rounds add."""
        first, *later = self.memory
        return {
            f"{name}: CPU µs per turn": 1e6 * self.usage.cpu / self.turns,
            f"{name}: bytes stored per turn": self.stored / self.turns,
            f"{name}: KB per game": (later[-1] - first) / (len(later) * games) / 1000,
        }


async def last_floor(scale: float) -> dict[str, float]:
    """Rounds of 50 games, each won by a veteran with a class. The two modes take turns, on a server each."""
    games, rounds, dungeons = max(1, int(50 * scale)), max(2, int(3 * scale)), max(1, int(20 * scale))
    async with game_server() as one, game_server() as other:
        escape = _Side(one, victories("escape", dungeons))
        descent = _Side(other, victories("descent", dungeons))
        for side in (escape, descent) * rounds:
            await side.round(games)
    figures = escape.figures("Escape", games) | descent.figures("Descent", games)
    return figures | {"ratio": figures["Descent: CPU µs per turn"] / figures["Escape: CPU µs per turn"]}
