"""python -m benchmarks.free_lines CASES TRANSCRIPT: plays free lines, for a judge to read."""

import asyncio
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import typer
from msgspec import Struct
from msgspec.structs import replace

from llm_rpg_engine import Game, Memory, new_game, parse, play, view
from llm_rpg_engine.model.commands import Refusal
from llm_rpg_engine.orders.plainness import is_plain
from llm_rpg_engine.rules import join
from llm_rpg_server.envfile import environment
from llm_rpg_server.gamemaster import Bill, GameMaster, ModelSettings
from llm_rpg_server.gamemaster.budget import ScratchLedger
from llm_rpg_server.gamemaster.narration.scene import facts_of
from llm_rpg_server.games.messages import Play
from llm_rpg_server.games.recollection import Past, exchanges_in, reminded
from llm_rpg_server.games.records import is_narrated, record_of, scene_of

from .cases import read_cases


class Case(Struct, kw_only=True, omit_defaults=True):
    line: str
    wanted: str
    seed: int = 1
    adventure: str | None = None
    theme: str | None = None
    calling: str = ""
    friend: str = ""
    setup: tuple[str, ...] = ()
    """Commands that lead to the scene."""

    # What a run adds.
    called: bool = False
    understood: tuple[str, ...] = ()
    turns: int = 0
    asked: bool = False
    account: str = ""
    passage: str = ""
    facts: str = ""
    mark: str = ""

    verdict: Literal["", "satisfying", "flat", "misread"] = ""
    """What a judge adds."""


def main(
    cases: Annotated[Path, typer.Argument(help="A line holds a case: see `Case`.")],
    transcript: Annotated[
        Path, typer.Argument(help="Written by a new run. If it exists, it is only scored.")
    ],
    at_once: Annotated[int, typer.Option(min=1, max=256, help="Lines in flight.")] = 1,
    narrate: Annotated[bool, typer.Option(help="Without, only the parser is called.")] = True,
) -> None:
    """Play free lines with the configured model, and score a judged transcript."""
    try:
        given = read_cases(cases, Case)
        if not transcript.exists():
            played = asyncio.run(_run(given, ModelSettings.from_env(environment()), at_once, narrate))
            transcript.write_bytes(msgspec.json.Encoder().encode_lines(played))
        played = read_cases(transcript, Case)
    except (ValueError, OSError) as error:
        raise typer.BadParameter(str(error)) from None
    verdicts = Counter(case.verdict for case in played)
    print(f"Lines: {len(played)}, of which {sum(case.called for case in played)} went to the parser")
    print(f"Got a question back: {sum(case.asked for case in played)}")
    if not verdicts[""]:
        wasted = sum(case.verdict == "misread" and case.turns > 0 for case in played)
        print(
            f"Satisfying: {verdicts['satisfying']}; flat: {verdicts['flat']}; misread: {verdicts['misread']}"
        )
        print(f"Spent a turn on something else: {wasted}")
    # Cases that are an earlier transcript are the standard for this one.
    pairs = [(old, new) for old, new in zip(given, played, strict=True) if old.verdict == "satisfying"]
    if pairs := [(old, new) for old, new in pairs if new.called and cases != transcript]:
        others = [new for old, new in pairs if new.understood != old.understood]
        print(f"Read as in the cases: {len(pairs) - len(others)} of {len(pairs)}")
        print(f"Spent a turn on another reading: {sum(new.turns > 0 for new in others)}")


async def _run(cases: list[Case], settings: ModelSettings, at_once: int, narrate: bool) -> list[Case]:
    if "parser" not in settings.models:
        raise ValueError("No model is set. Set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and LLM_RPG_MODEL.")
    master, turns = GameMaster(settings, ScratchLedger()), asyncio.Semaphore(at_once)

    async def one(number: int, case: Case) -> Case:
        async with turns:
            return await _play(master, Bill(f"case {number}"), case, narrate)

    try:
        return await asyncio.gather(*(one(number, case) for number, case in enumerate(cases)))
    finally:
        await master.aclose()


def _staged(case: Case) -> tuple[Game, Memory, Past]:
    game = new_game(
        seed=case.seed, name="Mira", adventure=case.adventure, theme=case.theme, calling=case.calling
    )
    if case.friend:
        step = join(game, case.friend)
        if isinstance(step, Refusal):
            raise ValueError(step.text)
        game = step.game
    hero_id, memory = game.hero_ids[0], Memory()
    past: Past = []
    for line in case.setup:
        request = Play(hero_id, "", line, parse(game, hero_id, line, memory), memory)
        outcome = play(game, hero_id, request.reading, memory, frozenset({hero_id}))
        past += [(record_of(game, request, outcome), "")] if outcome.kind != "reply" else []
        game, memory = outcome.game, outcome.memory
    return game, memory, past


async def _play(master: GameMaster, bill: Bill, case: Case, narrate: bool) -> Case:
    """As a seat and an actor do."""
    game, memory, past = _staged(case)
    hero_id = game.hero_ids[0]
    reading = parse(game, hero_id, case.line, memory)
    if called := not is_plain(game, hero_id, case.line, reading, memory):
        reading = (await master.read(bill, game, hero_id, case.line, exchanges_in(past)))[0] or reading
    request = Play(hero_id, "", case.line, reading, memory)
    outcome = play(game, hero_id, reading, memory, frozenset({hero_id}))
    case = replace(
        case,
        called=called,
        understood=outcome.understood,
        turns=outcome.game.state.turn - game.state.turn,
        asked=outcome.memory.question is not None,
        account=outcome.text,
        passage="",
        facts="",
        mark="",
        verdict="",
    )
    if not narrate or outcome.kind in ("reply", "undo") or not is_narrated(outcome):
        return case
    scene = reminded(scene_of(request, outcome, record_of(game, request, outcome)), past)
    passage = await master.narrate(bill, scene, lambda _: None)
    facts = facts_of(scene, view(scene.game, hero_id))
    return replace(case, passage=passage.text, facts=facts, mark=passage.mark)


if __name__ == "__main__":
    typer.run(main)
