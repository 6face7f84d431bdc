"""A client of the real socket, which keeps a view and a log as the protocol says to.

async with seated(server, game) as player:          # or seated(server, game, game["watch"])
    answer = await player.say("go east")             # the update, reply or error that bears its id
    end = await player.next("narration_end", seq=answer["seq"])
    player.view, player.log, player.frames           # the patched view, entries by seq, every frame so far
"""

import asyncio
import json
import uuid
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 60


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.view = self.hero_id = self.seq = None
        self.log = {}
        self.closed = False
        self._taken = set()
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def send(self, **frame):
        await self.socket.send(json.dumps(frame))

    async def post(self, text, id=None):
        """Sends a command without waiting, and returns its id."""
        id = id or uuid.uuid4().hex[:12]
        await self.send(type="command", id=id, text=text)
        return id

    async def answer(self, id):
        def answers(frame):
            return frame.get("id") == id and frame.get("actor_id", self.hero_id) == self.hero_id

        return await self._take(answers)

    async def say(self, text, id=None):
        return await self.answer(await self.post(text, id))

    async def play(self, *lines):
        """Sends lines that must each change the game, and returns the last update."""
        for line in lines:
            answer = await self.say(line)
            assert answer["type"] == "update", (line, answer)
        return answer

    async def passage(self, update):
        """Waits for the end of an update's passage."""
        return await self.next("narration_end", seq=update["seq"])

    async def next(self, type, **fields):
        """The first frame like this that has not been returned before."""
        wanted = {"type": type, **fields}
        return await self._take(lambda frame: all(frame.get(key) == value for key, value in wanted.items()))

    async def until(self, condition):
        """Waits for a condition on what has arrived, and returns its value."""
        try:
            async with asyncio.timeout(PATIENCE):
                while not (result := condition()):
                    if self.closed:
                        raise ConnectionError(f"the socket closed after {self.frames[-2:]}")
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"still waiting after {self.frames[-3:]}") from None
        return result

    async def reach(self, seq):
        await self.until(lambda: self.seq >= seq)

    async def ended(self):
        """Waits for the server to close the socket, and returns the last frame."""
        await self.until(lambda: self.closed)
        return self.frames[-1]

    def of(self, type):
        return [frame for frame in self.frames if frame["type"] == type]

    async def close(self):
        await self.socket.close()
        await self._reader

    async def _take(self, matches):
        scanned = 0

        def find():
            nonlocal scanned
            for index in range(scanned, len(self.frames)):
                if index not in self._taken and matches(self.frames[index]):
                    self._taken.add(index)
                    return self.frames[index]
            scanned = len(self.frames)
            return None

        return await self.until(find)

    async def _read(self):
        try:
            with suppress(ConnectionClosed):
                async for text in self.socket:
                    self._apply(json.loads(text))
                    self._changed.set()
        finally:
            self.closed = True
            self._changed.set()

    def _apply(self, frame):
        self.frames.append(frame)
        if frame["type"] == "welcome":
            self.view, self.hero_id, self.seq = frame["view"], frame["hero_id"], frame["seq"]
            self.log |= {entry["seq"]: dict(entry) for entry in frame["log"]}
        elif frame["type"] == "update":
            assert frame["seq"] == self.seq + 1, f"update {frame['seq']} came after {self.seq}"
            self.view, self.seq = self.view | frame["patch"], frame["seq"]
            self.log[self.seq] = frame | {"narration": None if frame["narrating"] else ""}
        elif frame["type"] == "narration_end" and frame["seq"] in self.log:
            self.log[frame["seq"]]["narration"] = frame["text"]


async def dial(server, game_id, **options):
    return Client(
        await connect(f"{server.ws_url}/ws/{game_id}", proxy=None, open_timeout=PATIENCE, **options)
    )


@asynccontextmanager
async def connected(server, game_id, **options):
    """A socket that has not said hello."""
    client = await dial(server, game_id, **options)
    try:
        yield client
    finally:
        await client.close()


@asynccontextmanager
async def seated(server, game, token=None, after=None):
    """A socket that has had its welcome: the host's, unless given another token."""
    async with connected(server, game["game"]) as client:
        await client.send(type="hello", token=token or game["token"], after=after)
        await client.next("welcome")
        yield client
