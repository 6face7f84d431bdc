"""What processes say to each other. The same Structs serve within one process, unencoded."""

import msgspec
from msgspec import Struct

from llm_rpg_engine.model.lines import Memory, Reading

from ..protocol import Code, Passage, Reply, Voice
from ..store.journal import Row


class Message(Struct, frozen=True, gc=False, tag=True): ...


# Requests to a game's owner. Each is safe to send twice.


class Play(Message, frozen=True):
    hero_id: str
    command_id: str
    line: str
    reading: Reading
    memory: Memory
    room: str | None = None
    """Where the hero stood when a model was asked to read the line."""
    payer: str = ""
    """The stranger's address that its passage is charged to."""
    notice: str = ""
    """Why the model could not read the line."""


class Admit(Message, frozen=True):
    name: str
    token_hash: str
    calling: str = ""
    backstory: str = ""


class Dismiss(Message, frozen=True):
    hero_id: str


Request = Play | Admit | Dismiss


class Applied(Message, frozen=True):
    seq: int
    memory: Memory | None = None


class Replied(Message, frozen=True):
    reply: Reply
    memory: Memory


class Refused(Message, frozen=True):
    code: Code
    message: str


Result = Applied | Replied | Refused


# On a process's own channel.


class Ask(Message, frozen=True):
    sender: str
    ticket: int
    game_id: str
    request: Request
    expires: float
    """When it may no longer be begun, in seconds since the epoch."""


class Answer(Message, frozen=True):
    ticket: int
    result: Result | None
    """None: this process is not the owner."""


# On a game's channel.


class Committed(Message, frozen=True):
    row: Row


class Told(Message, frozen=True):
    seq: int
    offset: int
    text: str


class Finished(Message, frozen=True):
    seq: int
    passage: Passage


class Voiced(Message, frozen=True):
    voice: Voice


class Here(Message, frozen=True):
    """Who is connected to the sender, and how far its copy of the game has come."""

    sockets: dict[str, int]
    watching: int
    seq: int
    new: bool = False
    """The sender has just opened the game, and asks who else is here."""


class Relinked(Message, frozen=True):
    """The game's watch tokens have changed."""


Story = Committed | Told | Finished | Voiced
News = Story | Here | Relinked


class Bulletin(Struct, frozen=True, gc=False, array_like=True):
    sender: str
    news: News


encode = msgspec.msgpack.Encoder().encode
decode_bulletin = msgspec.msgpack.Decoder(Bulletin).decode
decode_letter = msgspec.msgpack.Decoder(Ask | Answer).decode


def game_channel(game_id: str) -> str:
    return f"game:{game_id}"
