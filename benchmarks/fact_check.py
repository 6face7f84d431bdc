"""python -m benchmarks.fact_check CASES: scores the configured checker on labelled passages."""

import asyncio
import math
import time
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec import Struct

from llm_rpg_server.envfile import environment
from llm_rpg_server.gamemaster import Bill, ModelSettings
from llm_rpg_server.gamemaster.budget import Budget, ScratchLedger, utc_day
from llm_rpg_server.gamemaster.caller import Caller
from llm_rpg_server.gamemaster.narration.checker import Verdict, checker_prompt, verdict_in
from llm_rpg_server.gamemaster.provider.failure import NoAnswer
from llm_rpg_server.gamemaster.telemetry import Telemetry

from .cases import read_cases


class Case(Struct, frozen=True):
    facts: str
    passage: str
    true: bool


def main(
    cases: Annotated[Path, typer.Argument(help='A line holds {"facts", "passage", "true"}.')],
    at_once: Annotated[int, typer.Option(min=1, max=256, help="Calls in flight.")] = 1,
    mistakes: Annotated[bool, typer.Option(help="Print each case that got the wrong verdict.")] = False,
) -> None:
    """Score the configured checker on labelled passages."""
    try:
        labelled, settings = read_cases(cases, Case), ModelSettings.from_env(environment())
        if "checker" not in settings.models:
            raise ValueError(
                "No checker is set. Set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and LLM_RPG_MODEL."
            )
    except (ValueError, OSError) as error:
        raise typer.BadParameter(str(error)) from None
    telemetry = Telemetry(time.monotonic)
    verdicts = asyncio.run(_judge(labelled, settings, telemetry, at_once))
    # As in a game, a passage with no verdict stands.
    stands = [verdict is None or verdict.faithful for verdict in verdicts]
    results = list(zip(labelled, stands, verdicts, strict=True))
    for case, stood, verdict in results:
        if mistakes and stood != case.true:
            print(msgspec.json.encode({"case": case, "verdict": verdict}).decode())
    counters = telemetry.counters
    print(f"Checker: {settings.models['checker'][0]}")
    print(f"False passages stopped: {_rate([not stood for case, stood, _ in results if not case.true])}")
    print(f"True passages kept: {_rate([stood for case, stood, _ in results if case.true])}")
    print(f"No usable verdict, so the passage stood: {verdicts.count(None)}")
    print(f"Tokens: {counters.tokens_in:,} in, {counters.tokens_out:,} out; ${counters.micro_usd / 1e6:.4f}")


async def _judge(
    cases: list[Case], settings: ModelSettings, telemetry: Telemetry, at_once: int
) -> list[Verdict | None]:
    budget, turns = Budget(settings.caps, ScratchLedger(), telemetry, utc_day), asyncio.Semaphore(at_once)
    caller = Caller(settings, budget, telemetry, time.monotonic)

    async def judge(case: Case) -> Verdict | None:
        async with turns:
            try:
                return await caller.ask(
                    Bill(), "checker", checker_prompt(case.facts, case.passage), verdict_in
                )
            except NoAnswer:
                return None

    try:
        return await asyncio.gather(*map(judge, cases))
    finally:
        await caller.aclose()
        await budget.aclose()


def _rate(results: list[bool]) -> str:
    """With its 95% Wilson interval."""
    right, count, z = sum(results), len(results), 1.96
    if not count:
        return "0 of 0"
    middle = (right + z * z / 2) / (count + z * z)
    spread = z * math.sqrt(right * (count - right) / count + z * z / 4) / (count + z * z)
    return f"{right} of {count}, {right / count:.1%} ({max(middle - spread, 0):.0%} to {middle + spread:.0%})"


if __name__ == "__main__":
    typer.run(main)
