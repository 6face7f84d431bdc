"""Runs one case through the game's own pipeline, or through a plain prompt."""

import time

from msgspec.structs import replace

from llm_rpg_engine import Reading, parse, play
from llm_rpg_server.gamemaster import Bill, ModelSettings
from llm_rpg_server.gamemaster.budget import Budget, ScratchLedger, utc_day
from llm_rpg_server.gamemaster.caller import Caller
from llm_rpg_server.gamemaster.provider.document import document_in
from llm_rpg_server.gamemaster.provider.failure import Failure, Withheld
from llm_rpg_server.gamemaster.provider.request import Prompt
from llm_rpg_server.gamemaster.reading import checked_reading, reading_prompt
from llm_rpg_server.gamemaster.reading.proposals import FREE_VERBS, proposals_in
from llm_rpg_server.gamemaster.telemetry import Telemetry

from . import plain
from .records import Arm, Case, Parsing, Verdict


class Trials:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._telemetry = Telemetry(time.monotonic)
        self._budget = Budget(settings.caps, ScratchLedger(), self._telemetry, utc_day)
        self._caller = Caller(settings, self._budget, self._telemetry, time.monotonic)

    async def parsing(self, arm: Arm, case: Case) -> Parsing:
        game, hero_id = case.game()
        record = Parsing(arm=arm, model=self._settings.models["parser"][0], line=case.line, kind=case.kind)
        reading = parse(game, hero_id, case.line) if arm == "game" else Reading(unread=True)
        if reading.unread:
            prompt = reading_prompt if arm == "game" else plain.parser_prompt
            await self._ask(record, prompt(game, hero_id, case.line))
            try:
                document = document_in(record.answer)
                if arm == "game":
                    reading = checked_reading(document, game, hero_id, case.line) or reading
                else:
                    reading = Reading(tuple(proposal.order for proposal in proposals_in(document)))
            except Failure as failure:
                record.failure = record.failure or failure.cause
        outcome = play(game, hero_id, replace(reading, confirm=False))
        # `understood` also lists looks, and ends with any command that was refused. Neither takes time.
        timed = [command for command in outcome.understood if command.split()[0] not in FREE_VERBS]
        spent = outcome.game.state.turn - game.state.turn
        record.understood = outcome.understood
        record.verdict = _verdict(case, tuple(timed[:spent]), reading.confirm)
        return record

    async def aclose(self) -> None:
        await self._caller.aclose()
        await self._budget.aclose()

    async def _ask(self, record: Parsing, prompt: Prompt) -> None:
        """Fills in the answer and what it cost."""
        counters, started = self._telemetry.counters, time.monotonic()
        tokens, micro_usd = counters.tokens_in + counters.tokens_out, counters.micro_usd
        try:
            record.answer = (await self._caller.call(Bill(), "parser", prompt)).text
        except Failure as failure:
            record.failure = failure.cause
        except Withheld:
            record.failure = "withheld"
        record.seconds = round(time.monotonic() - started, 3)
        record.tokens = counters.tokens_in + counters.tokens_out - tokens
        record.micro_usd = counters.micro_usd - micro_usd


def _verdict(case: Case, turns: tuple[str, ...], confirm: bool) -> Verdict:
    """`turns` are the commands that take time, were the player to agree to any question."""
    if confirm:
        return "right" if not case.understood else "asked" if turns == case.understood else "nothing"
    if turns == case.understood:
        return "right"
    return "nothing" if set(turns) < set(case.understood) else "wrong"
