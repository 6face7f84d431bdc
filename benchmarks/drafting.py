"""python -m benchmarks.drafting FOLDER: has the configured author draft ten adventures at once."""

import asyncio
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer
from msgspec import Struct

from llm_rpg_server.envfile import environment
from llm_rpg_server.gamemaster import Bill, GameMaster, ModelSettings
from llm_rpg_server.gamemaster.budget import ScratchLedger
from llm_rpg_server.gamemaster.drafting import TRIES, Abandoned, Progress
from llm_rpg_server.gamemaster.settings import DEFAULT_MODEL, DEFAULT_MODEL_PRICES
from llm_rpg_server.logs import printable

PREMISES = (
    "a heist in a clockmaker's tower, where the daughter is the real villain",
    "I wake alone on a generation ship and the AI insists that everything is fine",
    "A cosy murder at a village flower show. No gore please",
    "pirates!!",
    "A mouse knight must cross the farmhouse kitchen by night to rescue her brother from the cat",
    "1920s Antarctic expedition finds a staircase going down into the ice; slow dread, no happy ending",
    "Ein Kurier muss in einer belagerten Stadt einen Brief zustellen, den beide Seiten wollen",
    "my first day as an intern in Hell's accounts department, and the audit is at five",
    "A samurai returns to a mountain shrine to repay a debt to a fox spirit. There should be three riddles, "
    "a duel on a bridge that can be avoided, and a way to betray the fox that really pays off.",
    "a western on a moving train, in which I am the one being robbed",
)


class Result(Struct, frozen=True):
    proved: bool
    tries: int
    tokens_in: int
    tokens_out: int

    @property
    def dollars(self) -> float:
        prices = DEFAULT_MODEL_PRICES
        return (self.tokens_in * prices.tokens_in + self.tokens_out * prices.tokens_out) / 1e6


def main(folder: Annotated[Path, typer.Argument(help="Where the proved adventures are written.")]) -> None:
    """Report how many premises give a proved adventure, and what a draft costs."""
    try:
        settings = ModelSettings.from_env(environment())
        if "author" not in settings.models:
            raise ValueError(
                "No author is set. Set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and LLM_RPG_MODEL."
            )
        folder.mkdir(parents=True, exist_ok=True)
    except (ValueError, OSError) as error:
        raise SystemExit(str(error)) from None
    results = asyncio.run(_draft_all(settings, folder))
    tries = [each.tries for each in results if each.proved]
    by_try = ", ".join(f"{tries.count(number)} at try {number}" for number in range(1, TRIES + 1))
    print(f"\nProved: {len(tries)} of {len(results)} ({by_try}).")
    print(
        f"A draft, with all its tries: {mean(each.tokens_in for each in results):,.0f} tokens in and "
        f"{mean(each.tokens_out for each in results):,.0f} out. At the prices of {DEFAULT_MODEL} that is "
        f"${mean(each.dollars for each in results):.4f}, and ${max(each.dollars for each in results):.4f} "
        "for the dearest."
    )


async def _draft_all(settings: ModelSettings, folder: Path) -> list[Result]:
    files = (folder / f"draft-{number}.toml" for number in range(1, len(PREMISES) + 1))
    return await asyncio.gather(*(_draft(settings, *each) for each in zip(PREMISES, files, strict=True)))


async def _draft(settings: ModelSettings, premise: str, file: Path) -> Result:
    """Each has a game master of its own, whose counters are then this draft's."""
    master, tries = GameMaster(settings, ScratchLedger()), 0

    def note(progress: Progress) -> None:
        nonlocal tries
        if progress.attempt > tries:
            tries = progress.attempt
            for flaw in progress.flaws:
                print(printable(f"{file.stem}, try {tries - 1}: {flaw}"), flush=True)

    try:
        finished = await master.author.draft(Bill(), premise, asyncio.to_thread, note)
    except Abandoned as abandoned:
        proved, outcome = False, " ".join([abandoned.reason, *abandoned.flaws])
    else:
        await asyncio.to_thread(file.write_text, finished.source, "utf-8")
        sizes = f"{finished.rooms} rooms, {finished.endings} endings, foes at {finished.strength:.0%}"
        proved, outcome = True, f'"{finished.title}" is proved: {sizes}.'
    finally:
        await master.aclose()
    print(printable(f"{file.stem}, try {tries}: {outcome}"), flush=True)
    return Result(proved, tries, master.counters.tokens_in, master.counters.tokens_out)


if __name__ == "__main__":
    typer.run(main)
