"""Adventure files: a small one, ways to write others, and the heaviest that the format allows."""

import json
from collections.abc import Sequence
from itertools import product

from llm_rpg_engine.worlds.adventure.text import MAX_BYTES

WELL = """format = 2
title = "The Well"

[quest]
description = "Fetch the pearl."

[[quest.step]]
description = "Take the pearl"
when = ["has pearl"]

[[room]]
name = "Yard"
description = "A winch stands by the shed."
scenery."winch" = "It is stiff."
east = "Shed"

[[room]]
name = "Shed"
description = "There is a hatch in the floor."
down = "Cistern"

[[room]]
name = "Cistern"
description = "Café-brown water."

[[door]]
name = "hatch"
description = "It is locked."
between = ["Shed", "Cistern"]
key = "iron key"

[[item]]
name = "iron key"
description = "It is heavy."
kind = "key"
in = "Yard"

[[item]]
name = "pearl"
description = "It gleams."
kind = "thing"
in = "Cistern"
"""
WELL_WIN = ["take iron key", "go east", "go down", "take pearl"]
DEAD_END = """
[[rule]]
on = "turn winch"
if = ["has iron key"]
do = ["spend iron key"]
text = "The key falls into the gears."
"""

_WORDS = [
    "".join(parts) for parts in product(("b", "d", "k", "m", "t"), "aiou", ("lm", "rn", "sk", "x", "nd"))
]


def entry(kind: str, /, **keys: object) -> str:
    """One table of a file. A key that is a word of Python's has `_` after it."""
    return f"[[{kind}]]\n" + "".join(f"{key.rstrip('_')} = {json.dumps(it)}\n" for key, it in keys.items())


def thing(kind: str, name: str, /, **keys: object) -> str:
    return entry(kind, name=name, description="As you would expect.", **keys)


def adventure(*entries: str, goal: Sequence[str] = ("visited Vault",)) -> str:
    head = 'format = 2\ntitle = "Heavy"\n[quest]\ndescription = "Get through."\n'
    return head + entry("quest.step", description="Get through", when=goal) + "".join(entries)


def _rooms(text: str) -> list[str]:
    """A hundred, in one winding line."""
    ways = ["south" if n % 10 == 9 else "west" if n // 10 % 2 else "east" for n in range(99)]
    onward = [{way: f"{word} hall"} for way, word in zip(ways, _WORDS[1:], strict=True)]
    return [
        entry("room", name=f"{word} hall", description=text, **way)
        for word, way in zip(_WORDS, [*onward, {}], strict=True)
    ]


def largest() -> str:
    """As many bytes, rooms, things and rules as there may be. It is proved."""

    def written(text: str) -> str:
        parts = [adventure(goal=[f"visited {_WORDS[-1]} hall"]), *_rooms(text)]
        for word, following in zip(_WORDS, [*_WORDS[1:], None], strict=True):
            here = {"description": text, "in": f"{word} hall"}
            parts += [
                entry("item", name=f"{word} token", kind="key", **here),
                entry("monster", name=f"{word} rat", hp=1, leash=3, **here),
                entry("furniture", name=f"{word} lever", **here),
                entry("chest", name=f"{word} box", **here),
                entry("person", name=f"{word} monk", **here),
                entry("rule", on=f"pull {word} lever", do=[f"set {word}"], text="Click."),
                entry("rule", on=f"rub {word} token", text="It is warm.", **{"if": [f"flag {word}"]}),
                entry("rule", on=f"enter {word} hall", text="It is cold."),
            ]
            if following:
                between = [f"{word} hall", f"{following} hall"]
                parts.append(
                    entry("door", name=f"{word} gate", description=text, between=between, key=f"{word} token")
                )
        return "".join(parts)

    bare = written("")
    spare, places = MAX_BYTES - len(bare), bare.count('description = ""')
    return written(("Dust lies deep here. " * 50)[: spare // places]).ljust(MAX_BYTES, "\n")


def tangled(levers: int = 40) -> str:
    """Each lever undoes two others. With this many, the solver works until its steps run out."""
    words = _WORDS[:levers]
    parts = [adventure(goal=[f"flag {word}" for word in words[::3]]), *_rooms("Bare.")]
    for number, word in enumerate(words):
        undone = [f"clear {words[(number + step) % levers]}" for step in (1, 2)]
        parts += [
            entry("furniture", name=f"{word} lever", description="Iron.", **{"in": f"{word} hall"}),
            entry(
                "rule",
                on=f"pull {word} lever",
                do=[f"set {word}", *undone],
                text="Click.",
                **{"if": [f"not flag {words[number - 1]}"]},
            ),
        ]
    return "".join(parts)
