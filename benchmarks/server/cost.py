"""What a model would cost for a whole Escape, from the requests that a server really makes for one.

A veteran's winning game is typed with a third of the lines free-form. Half of those put the bot's move into a
sentence, and half are questions, talk and colour, on top of its moves.

A token is taken to be four bytes of UTF-8. A request counts its messages, four tokens more for each, and its
schema. Every passage is as long as its prompt allows, and pauses after two sentences, so that it is checked
there and at its end. The theme takes all the tokens that it may.
Nothing is taken off for a cached prefix.
"""

import asyncio
import itertools
import json
import math
import re
import secrets
from collections import Counter
from collections.abc import Iterator
from typing import Any

from llm_rpg_server.gamemaster.meter import BYTES_PER_TOKEN
from llm_rpg_server.gamemaster.narration.telling import BATCH_SECONDS
from llm_rpg_server.gamemaster.reading.prompt import FIELDS
from llm_rpg_server.gamemaster.settings import DEFAULT_MODEL_PRICES

from .model import STREAM_END, STREAM_START, delta, local_model, whole
from .players import NoTurn, Player
from .rig import game_server
from .scripts import Script, victories

_PER_MESSAGE = 4
_SENTENCE_WORDS = 14
_PART_WAY_SECONDS = 2 * BATCH_SECONDS
_PROSE = (
    "cold water drips from the broken arch while your torch throws long shadows over stones that nobody has "
    "walked since the old king died and something small scurries away into darkness"
)
_SENTENCE = "Heart pounding, I mutter a prayer, then do my best to {} before my nerve fails"
_ASIDES = (
    ("Who do you suppose built this place, and why did they abandon it?", "question"),
    ("I hum the song that my grandmother sang whenever the storms came", "roleplay"),
    ("Is anybody down here? I mean you no harm, whoever you are!", "speak"),
    ("I sprout enormous wings, then soar straight up through the ceiling", "impossible"),
)
_MEANINGS = dict(_ASIDES)
_ROLES = {"commands": "parser", "verdict": "checker"}
"""By the name of the answer's schema."""


def _tokens(text: str) -> int:
    return math.ceil(len(text.encode()) / BYTES_PER_TOKEN)


def _typed(script: Script) -> Iterator[str]:
    """Of every six lines, one is an aside and one is a move in a sentence."""
    asides = itertools.cycle(_MEANINGS)
    for number, line in enumerate(script.lines):
        if number % 5 == 0:
            yield next(asides)
        yield _SENTENCE.format(line) if number % 5 == 2 else line


def _reading(question: str) -> str:
    line = json.loads(question.rpartition("\nLine: ")[2])
    before, after = _SENTENCE.split("{}")
    command = line.removeprefix(before).removesuffix(after)
    move = {"quote": line, "move": _MEANINGS.get(line, "command")}
    move["what"] = {"command": command, "speak": "chat"}.get(move["move"], "")
    return json.dumps({"commands": [dict.fromkeys(FIELDS, "") | move], "unsure": False})


def _sentences(question: str) -> list[str]:
    length = int(re.findall(r"\d+ to (\d+) words", question)[-1])
    # The opening differs each time, since a repeated passage is dropped.
    words = [f"x{secrets.token_hex(2)}", *itertools.islice(itertools.cycle(_PROSE.split()), length - 1)]
    starts = range(0, length, _SENTENCE_WORDS)
    return [" ".join(words[start : start + _SENTENCE_WORDS]).capitalize() + "." for start in starts]


class _Bill:
    def __init__(self) -> None:
        self.calls: Counter[str] = Counter()
        self.tokens_in: Counter[str] = Counter()
        self.tokens_out: Counter[str] = Counter()

    async def answer(self, body: bytes, writer: asyncio.StreamWriter) -> None:
        request = json.loads(body)
        question = request["messages"][-1]["content"]
        if request["stream"]:
            sentences = _sentences(question)
            self._charge("narrator", request, _tokens(" ".join(sentences)))
            # Two sentences are known to be whole once the third has begun.
            text, cut = " ".join(sentences), len(" ".join(sentences[:2])) + 2
            writer.write(STREAM_START + delta(text[:cut]))
            await asyncio.sleep(_PART_WAY_SECONDS)
            writer.write(delta(text[cut:]) + STREAM_END)
            return
        role = _ROLES.get(request["response_format"]["json_schema"]["name"], "theme")
        # An answer that is no theme leaves the built-in one, in which the script was played.
        text = _reading(question) if role == "parser" else '{"reason": "", "faithful": true}'
        self._charge(role, request, request["max_tokens"] if role == "theme" else _tokens(text))
        writer.write(whole(text))

    def _charge(self, role: str, request: dict[str, Any], tokens_out: int) -> None:
        self.calls[role] += 1
        self.tokens_out[role] += tokens_out
        self.tokens_in[role] += sum(_tokens(it["content"]) + _PER_MESSAGE for it in request["messages"])
        if "response_format" in request:
            self.tokens_in[role] += _tokens(json.dumps(request["response_format"], separators=(",", ":")))

    def dollars(self, role: str) -> float:
        prices = DEFAULT_MODEL_PRICES
        return (self.tokens_in[role] * prices.tokens_in + self.tokens_out[role] * prices.tokens_out) / 1e6


async def _play(port: int, script: Script, lines: list[str]) -> None:
    player, ended = await Player.start(port, script), asyncio.Queue[None]()
    player.overhear = lambda data: ended.put_nowait(None) if b'"type":"narration_end"' in data else None
    for line in lines:
        try:
            await player.turn(line)
        except NoTurn as reply:
            if json.loads(str(reply)).get("suggestions") != ["yes", "no"]:
                raise
            await player.turn("yes")  # What cannot be taken back is confirmed first.
        await asyncio.wait_for(ended.get(), 60)


async def of_an_escape(scale: float) -> dict[str, float]:
    """The mean of twelve games, at the default model's prices."""
    scripts, bill = victories("escape", max(1, int(12 * scale))), _Bill()
    typed = [list(_typed(script)) for script in scripts]
    typed = [lines[: max(4, int(len(lines) * scale))] for lines in typed]
    async with (
        local_model(bill.answer) as env,
        game_server(env=env | {"LLM_RPG_LOG_LEVEL": "error"}) as server,
    ):
        await asyncio.gather(*(_play(server.port, *game) for game in zip(scripts, typed, strict=True)))
    lines = sum(map(len, typed))
    totals: dict[str, float] = {"lines": lines}
    for role in bill.calls:
        totals[f"{role}: calls"] = bill.calls[role]
        totals[f"{role}: tokens in"] = bill.tokens_in[role]
        totals[f"{role}: tokens out"] = bill.tokens_out[role]
        totals[f"{role}: dollars"] = bill.dollars(role)
    totals["dollars"] = sum(map(bill.dollars, bill.calls))
    means = {label: total / len(scripts) for label, total in totals.items()}
    return means | {"share of lines read by the model": bill.calls["parser"] / lines}
