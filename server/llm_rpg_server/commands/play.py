"""`llm-rpg play`: the engine alone, in a terminal."""

import io
import secrets
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from shutil import get_terminal_size
from typing import Annotated

import typer

import llm_rpg_engine as engine
from llm_rpg_engine.account import describe_room, opening
from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.creation import DEFAULT_NAME, MAX_SEED
from llm_rpg_engine.english.words import fold, printable
from llm_rpg_engine.model.stages import Mode
from llm_rpg_engine.model.views import Action, MonsterView, View
from llm_rpg_engine.model.world import World
from llm_rpg_engine.rules import tips_for
from llm_rpg_engine.rules.odds import EVEN
from llm_rpg_engine.rules.trading import coins
from llm_rpg_engine.worlds.adventure import AdventureError, builtin_adventures, read_adventure

from ..faults import SetupError

_WIDEST = 100


def play(
    seed: Annotated[int | None, typer.Option(min=0, max=MAX_SEED, help="Sets the dungeon and dice.")] = None,
    adventure: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help='A built-in one such as "tutorial", or a file.')
    ] = None,
    theme: Annotated[str | None, typer.Option(help="Picks the nearest built-in theme.")] = None,
    mode: Annotated[Mode, typer.Option(help="One floor, or four.")] = "escape",
    name: Annotated[str, typer.Option(help="Your hero's name.")] = DEFAULT_NAME,
    calling: Annotated[
        str, typer.Option("--class", metavar="ID", help=f"One of: {', '.join(CLASSES)}.")
    ] = "",
) -> None:
    """Play in the terminal, without a model and without saving. Type quit to stop."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    seed = secrets.randbelow(MAX_SEED + 1) if seed is None else seed
    try:
        game = engine.new_game(
            seed=seed, name=name, theme=theme, adventure=_world(adventure), mode=mode, calling=calling.lower()
        )
    except (AdventureError, ValueError) as error:
        raise SetupError(str(error)) from error
    (hero_id,), memory = game.hero_ids, engine.Memory()
    earlier: list[engine.Game] = []
    _show(game.world.title, opening(game), tips_for(None, game), _status(game, hero_id) if calling else "")
    for line in _lines():
        outcome = engine.play(game, hero_id, engine.parse(game, hero_id, line, memory), memory)
        memory = outcome.memory
        if outcome.kind == "undo":
            text = "Time slips back a step." if earlier else "There is nothing to take back."
            game = earlier.pop() if earlier else game
            _show(text, describe_room(game, hero_id), _status(game, hero_id))
            continue
        changed = outcome.game.state != game.state
        if outcome.kind == "turn":
            earlier.append(game)
        game = outcome.game
        _show(*_report(outcome), _status(game, hero_id) if changed else "")
        if game.state.status == "won":
            return


def _world(adventure: str | None) -> World | None:
    if adventure is None:
        return None
    shelf = builtin_adventures()
    if world := shelf.get(adventure.strip().lower()):
        return world
    if not Path(adventure).exists():
        raise ValueError(f"{adventure!r} is neither a file nor a built-in adventure ({', '.join(shelf)}).")
    return read_adventure(adventure)


def _lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives `input` history and line editing.
    with suppress(EOFError, KeyboardInterrupt):
        while fold(line := input("> ").removeprefix("\ufeff")) != "quit":
            if not sys.stdin.isatty():
                print(printable(line))
            yield line
    print()


def _report(outcome: engine.Outcome) -> list[str]:
    understood = f"({', '.join(outcome.understood)})\n" if outcome.understood else ""
    rolls = "; ".join(f"{die.label}: rolled {die.die}, needed {die.need}" for die in outcome.dice)
    return [
        understood + outcome.text + (f"\n[{rolls}]" if rolls else ""),
        f"Try: {' | '.join(outcome.suggestions)}" if outcome.suggestions else "",
        f"Tip: {outcome.tip}" if outcome.tip else "",
    ]


def _status(game: engine.Game, hero_id: str) -> str:
    seen = engine.view(game, hero_id)
    if seen.recap:
        ending = "You have won." if seen.status == "won" else 'You have lost. Type "undo" or "quit".'
        return f"{ending} Turns: {seen.turn}. Score: {seen.recap.score}. Seed: {seen.recap.seed}."
    place = [] if seen.coins is None else [f"floor {seen.floor} of {seen.floors}", coins(seen.coins)]
    uses = [f"{it.name} {it.left}/{it.uses}" for it in seen.hero.abilities]
    me = " | ".join([f"HP {seen.hero.hp}/{seen.hero.max_hp}", *place, *seen.hero.conditions, *uses])
    return "\n".join(filter(None, [f"[{me}]", *map(_foe, seen.room.monsters), _openings(seen)]))


def _foe(foe: MonsterView) -> str:
    state = ", ".join([f"{foe.name} {foe.hp}/{foe.max_hp}", *foe.conditions, f"{foe.hit_chance}% to hit"])
    if foe.intent is None:
        return f"[{state}]"
    return f"[{state} | {foe.intent.text}{f' for {foe.intent.damage}+' if foe.intent.damage else ''}]"


def _openings(seen: View) -> str:
    """What the page has buttons for, and the story does not spell out."""
    fighting = any(foe.threat for foe in seen.room.monsters)
    foes = {foe.id for foe in seen.room.monsters}
    best: dict[tuple[str, str], Action] = {}
    for it in sorted(seen.actions, key=lambda it: -(it.chance or 0)):
        if it.group in ("talk", "stunt") and it.target in foes and (it.chance or 0) >= EVEN:
            best.setdefault((it.group, it.target), it)
        elif it.command.startswith("take ") and not fighting:
            # What a search turns up stays where it was found. "Take all" follows the first two.
            if it.command == "take all" or ("item", "") not in best:
                best["item", ""] = it
        elif it.group == "ability" and it.target and not fighting:
            best.setdefault((it.group, it.detail), it)
        elif it.group in ("prop", "sneak", "perk") or it.command.startswith(("go to ", "rest")):
            best[it.group, it.command] = it
    offered = [f"{it.command} {it.chance}%" if it.chance else it.command for it in best.values()]
    return f"Also: {' | '.join(offered)}" if offered else ""


def _show(*paragraphs: str) -> None:
    width = min(get_terminal_size().columns, _WIDEST)
    for paragraph in filter(None, paragraphs):
        for line in map(printable, paragraph.split("\n")):
            print(textwrap.fill(line, width) if sys.stdout.isatty() else line)
        print(flush=True)
