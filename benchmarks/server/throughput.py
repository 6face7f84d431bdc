"""Work for each CPU-second, beside the bare stack. The two take turns, so that drift affects both alike."""

import asyncio

from .players import Player, crowd, few_at_a_time, greet, leaving, next_script
from .rig import Usage, baseline, game_server
from .wire import Wire, frame

_PING = frame(b'{"type":"command","id":"100000000000","text":"attack goblin"}')


async def _echoes(wire: Wire, count: int) -> None:
    done = asyncio.Event()

    def hear(payload: bytes) -> None:
        nonlocal count
        count -= 1
        if count:
            wire.send(_PING)
        else:
            done.set()

    wire.hear = hear
    wire.send(_PING)
    await done.wait()


async def turns(scale: float, *flags: str) -> dict[str, float]:
    """50 games at once, each played to its end as fast as the server answers."""
    rounds, each = max(1, int(6 * scale)), max(20, int(1000 * scale))
    bare, real, whole, count = Usage(), Usage(), Usage(), 0
    async with baseline() as base, game_server(*flags) as server:
        wires = [await Wire.open(base.port, "/echo") for _ in range(50)]
        for _ in range(rounds):
            with base.measuring(bare):
                await asyncio.gather(*(_echoes(wire, each) for wire in wires))
            with (
                server.measuring(whole),
                leaving(await crowd(server.port, 50)) as players,
                server.measuring(real),
            ):
                count += sum(await asyncio.gather(*(player.turns() for player in players)))
    echoes = rounds * each * 50 / bare.cpu
    return {
        "echoes per CPU-second": echoes,
        "baseline's busy share": bare.cpu / bare.wall,
        "turns per CPU-second": count / real.cpu,
        "turns per second": count / real.wall,
        "turns per CPU-second, with creating and connecting": count / whole.cpu,
        "ratio": count / real.cpu / echoes,
    }


class _Count:
    def __init__(self, wires: list[Wire]) -> None:
        self._missing, self._all, self._size = 0, asyncio.Event(), len(wires)
        for wire in wires:
            wire.hear = self._hear

    def expect(self) -> None:
        self._missing = self._size
        self._all.clear()

    async def wait(self) -> None:
        await self._all.wait()

    def _hear(self, payload: bytes) -> None:
        if payload.startswith(b'{"type":"update"'):
            self._missing -= 1
            if not self._missing:
                self._all.set()


async def spectators(scale: float) -> dict[str, float]:
    """One game and 1,000 spectators. Each update reaches them all before the next command is sent."""
    size, rounds, bare, real = max(10, int(1000 * scale)), max(1, int(4 * scale)), Usage(), Usage()
    async with baseline() as base, game_server() as server:
        wires = await few_at_a_time(Wire.open(base.port, "/broadcast") for _ in range(size))
        listening = _Count(wires)
        for _ in range(rounds):
            with base.measuring(bare):
                for _ in range(80):
                    listening.expect()
                    wires[0].send(_PING)
                    await listening.wait()
            player = await Player.start(server.port, next_script(least_lines=80))
            ticket = player.ticket
            audience = await few_at_a_time(greet(server.port, ticket.game, ticket.watch) for _ in range(size))
            watching = _Count(audience)
            with server.measuring(real):
                for _ in range(80):
                    watching.expect()
                    await player.turn()
                    await watching.wait()
            for wire in audience:
                wire.close()
    deliveries = rounds * 80 * size
    return {
        "bare deliveries per CPU-second": deliveries / bare.cpu,
        "baseline's busy share": bare.cpu / bare.wall,
        "deliveries per CPU-second": deliveries / real.cpu,
        "ratio": bare.cpu / real.cpu,
    }
