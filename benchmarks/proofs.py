"""Times `check`, and a hint's search, on adventures of 60 rooms and 100 rules and on the worst.

Run it from the project's root: python -m benchmarks.proofs
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, product
from random import Random
from time import process_time

import typer

from llm_rpg_engine.rules import begin
from llm_rpg_engine.worlds.adventure import AdventureError, load_adventure
from llm_rpg_engine.worlds.adventure.load import read_draft
from llm_rpg_engine.worlds.adventure.mistakes import Mistakes
from llm_rpg_engine.worlds.build import assemble
from llm_rpg_engine.worlds.solver import plan
from tests.support.adventures import adventure, entry, largest, tangled, thing

LIMIT = 2.0
_KINDS = ("toll", "riddle", "guard", "lever", "gamble", "choice", "class")
_WORDS = ["".join(parts) for parts in product("bdkmt", "aiou", ("lm", "rn", "sk"))]


def _rule(on: str, *do: str, **keys: object) -> str:
    return entry("rule", on=on, do=list(do), text="So it goes.", **keys)


def _puzzle(kind: str, act: int, rooms: list[str]) -> tuple[list[str], list[str]]:
    """The things and the rules that open an act's gate."""
    word, gate = _WORDS[act], f"{_WORDS[act]} gate"
    item, lever, monk, rat = (f"{word} {noun}" for noun in ("token", "lever", "monk", "rat"))
    things = [
        thing("item", item, kind="thing", in_=rooms[0]),
        thing("furniture", lever, in_=rooms[1]),
        thing("person", monk, in_=rooms[2], greeting="Well met."),
        thing("monster", rat, in_=rooms[3]),
    ]
    opening = {
        "toll": [_rule(f"give {item} to {monk}", f"spend {item}", f"open {gate}")],
        "riddle": [_rule(f"say {word}", f"open {gate}", if_=[f"in {rooms[2]}"])],
        "guard": [_rule(f"death {rat}", f"open {gate}")],
        "lever": [
            _rule(f"use {item} on {lever}", f"spend {item}", f"set {word}"),
            _rule(f"pull {lever}", f"open {gate}", if_=[f"flag {word}"], else_="It is stiff."),
        ],
        "gamble": [
            _rule(f"kick {lever}", f"open {gate}", roll=12, once=True, fail=["hurt 2"]),
            _rule(f"give {item} to {monk}", f"spend {item}", f"open {gate}"),
        ],
        "choice": [
            _rule(f"give {item} to {monk}", f"spend {item}", f"set {word}", f"open {gate}"),
            _rule(f"use {item} on {lever}", f"spend {item}", f"open {gate}"),
        ],
        "burden": [
            _rule(f"pull {lever}", f"open {gate}", if_=[f"not has {item}"], else_="It weighs you down.")
        ],
        "class": [
            _rule(f"pick {lever}", f"open {gate}", if_=[f"class {('rogue', 'mage')[act % 2]}"]),
            _rule(f"death {rat}", f"open {gate}"),
        ],
    }[kind]
    return things, opening


def realistic(
    seed: int, *, kinds: Sequence[str] = _KINDS, trapdoors: int = 0, deadline: int = 0, flaw: bool = False
) -> str:
    """Twelve acts of five rooms, each with a puzzle that opens the next. Traps and talk make up 100 rules."""
    rng, names = Random(seed), [f"{word} hall" for word in _WORDS]
    parts, rules = (
        [entry("ending", name="home", text="Home."), entry("ending", name="doom", text="No.", won=False)],
        [],
    )
    for act in range(12):
        rooms = names[act * 5 : act * 5 + 5]
        onward = {"east": names[act * 5 + 5]} if act < 11 else {}
        parts.append(thing("room", rooms[0], north=rooms[1], south=rooms[3], **onward))
        parts += [thing("room", rooms[1], north=rooms[2]), thing("room", rooms[2])]
        parts += [thing("room", rooms[3], south=rooms[4]), thing("room", rooms[4])]
        kind = rng.choice(kinds)
        things, opening = _puzzle(kind, act, rng.sample(rooms, 4))
        parts += things
        if onward:
            parts.append(
                thing("door", f"{_WORDS[act]} gate", between=[rooms[0], onward["east"]], locked=True)
            )
            rules += opening
    for act in rng.sample(range(11), trapdoors):
        rules.append(_rule(f"enter {names[act * 5 + 5]}", f"close {_WORDS[act]} gate", once=True))
    rules.append(_rule(f"talk to {_WORDS[11]} monk", "end home"))
    rules += [_rule(f"turn {deadline}", "end doom")] if deadline else []
    if flaw:
        rules.append(_rule(f"rub {_WORDS[10]} token", f"move {_WORDS[11]} monk to {names[0]}", "set lost"))
        rules.append(_rule(f"enter {names[0]}", f"move hero to {names[5]}", if_=["flag lost"]))
    while len(rules) < 100:
        word = rng.choice(_WORDS[:12])
        rules.append(
            rng.choice([
                _rule(f"enter {rng.choice(names)}", once=True, roll=11, fail=["hurt 3"]),
                _rule(f"ask {word} monk about {rng.choice(_WORDS)}", "xp 5", once=True),
                _rule(f"rub {word} token", if_=[f"visited {rng.choice(names)}"], else_="Nothing yet."),
                _rule(f"examine {word} lever", if_=[f"dead {word} rat"]),
            ])
        )  # fmt: skip
    return adventure(*parts, *rules, goal=[f"visited {names[-1]}"])


def _scattering() -> str:
    rooms = [thing("room", f"{a} hall", east=f"{b} hall") for a, b in pairwise(_WORDS)]
    rooms.append(thing("room", f"{_WORDS[-1]} hall"))
    items = [thing("item", f"{word} token", kind="thing", in_=f"{word} hall") for word in _WORDS]
    rules = [
        _rule(f"{verb} {word} token", *(f"move {each} token to {word} hall" for each in _WORDS[:50]))
        for verb, word in product(("rub", "shake"), _WORDS[:50])
    ]
    return adventure(*rooms, *items, *rules, goal=[f"has {word} token" for word in _WORDS])


FILES: dict[str, Callable[[int], str]] = {
    "puzzles": realistic,
    "puzzles, 4 doors that shut behind": lambda seed: realistic(seed, trapdoors=4),
    "every puzzle a gamble or a choice": lambda seed: realistic(seed, kinds=("gamble", "choice")),
    "some puzzles need an item put down": lambda seed: realistic(seed, kinds=(*_KINDS, "burden")),
    "puzzles, an easy deadline": lambda seed: realistic(seed, deadline=300),
    "puzzles, too near a deadline": lambda seed: realistic(seed, deadline=20),
    "puzzles, a late dead end": lambda seed: realistic(seed, flaw=True),
    "levers that undo each other": lambda seed: tangled(36 + seed),
    "100 rules that each move 50 items": lambda _: _scattering(),
    "the largest file": lambda _: largest(),
}


def main(seeds: int = 5) -> None:
    slowest = 0.0
    for name, write in FILES.items():
        checks, hints, verdicts = [], [], []
        for text in dict.fromkeys(map(write, range(seeds))):
            began = process_time()
            try:
                load_adventure(text.encode(), "")
                verdicts.append("proved")
            except AdventureError as error:
                verdicts.append(" ".join(error.mistakes[0].cause.split()[:6]))
            checks.append(process_time() - began)
            game = begin(assemble(read_draft(text, Mistakes(""))[0]), "", 0)
            began = process_time()
            found = plan(game, game.hero_ids[0])
            hints.append((process_time() - began, found is not None))
        slowest = max(slowest, *checks)
        print(
            f"{name}: at most {max(checks):.2f} s to check, and {max(hints)[0]:.2f} s for a hint "
            f"({sum(found for _, found in hints)} of {len(hints)} found). {dict(Counter(verdicts))}"
        )
    raise typer.Exit(1 if slowest > LIMIT else 0)


if __name__ == "__main__":
    typer.run(main)
