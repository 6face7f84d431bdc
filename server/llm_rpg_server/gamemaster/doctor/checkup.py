"""Tries the configured model as a game would."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from llm_rpg_engine import new_game, parse, play, view
from llm_rpg_engine.content.themes import closest_theme

from ..budget import Bill, Budget, Ledger, utc_day
from ..caller import Caller
from ..drafting.trial import begin_a_draft
from ..narration.cleaning import draft_of
from ..narration.prompt import narration_prompt
from ..narration.scene import Scene, facts_of
from ..provider.document import document_in
from ..provider.failure import Failure, Withheld
from ..settings import ROLES, ModelSettings, Role, variable
from ..telemetry import Telemetry
from ..theming import drawn_by, theme_prompt, themed
from .exams import Exam, checker_exam, parser_exam
from .findings import Finding
from .openrouter import account_findings

WISH = "A drowned library"
NEAR_DEADLINE = 0.75
RAISE_THE_CAP = "Raise LLM_RPG_DAILY_USD or LLM_RPG_DAILY_TOKENS, or wait for the next day."


async def checkup(settings: ModelSettings, ledger: Ledger) -> AsyncIterator[Finding]:
    """Makes real calls for each role, which count against the day's cap like any others."""
    if not settings.models:
        fix = "To use one, set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and LLM_RPG_MODEL."
        yield Finding("model", "ok", "None is set, so the built-in narrator speaks.", fix)
        return
    for finding in await account_findings(settings) if settings.openrouter else []:
        yield finding
    telemetry = Telemetry(time.monotonic, silent=True)
    budget = Budget(settings.caps, ledger, telemetry, utc_day)
    caller = Caller(settings, budget, telemetry, time.monotonic)
    try:
        await budget.refresh(Bill(), patient=True)
        if budget.exhausted(Bill()):
            detail = "Today's cap is spent, so no model is called until midnight UTC."
            yield Finding("spending", "failed", detail, RAISE_THE_CAP)
            return
        for role in ROLES:
            yield await _try(role, settings, caller, telemetry)
    finally:
        await caller.aclose()
        await budget.aclose()
    counters = telemetry.counters
    tokens, dollars = counters.tokens_in + counters.tokens_out, counters.micro_usd / 1e6
    took = f"These calls took {tokens:,} tokens and ${dollars:.4f}."
    yield Finding("spending", "ok", f"{took} {settings.spending_terms()}")


async def _try(role: Role, settings: ModelSettings, caller: Caller, telemetry: Telemetry) -> Finding:
    if role not in settings.models:
        cause = "narrator" if role == "checker" and "narrator" not in settings.models else role
        return Finding(role, "ok", f"Switched off by {variable(cause, 'MODEL')}.")
    model, started = settings.models[role][0], time.monotonic()
    try:
        complaint = await TRIALS[role](caller)
    except Failure as failure:
        return Finding(role, "failed", f"{model}: {failure.summary(settings)}", failure.fix(settings, role))
    except Withheld as withheld:
        fix = "Mend any failure above, and check LLM_RPG_DAILY_USD and the other caps."
        return Finding(role, "failed", f"{model} was not called. {withheld}", fix)
    seconds = (time.monotonic() - started) / telemetry.counters.calls[role, "ok"]
    deadline = settings.deadlines[role]
    detail = f"{model} answered in {seconds:.1f} s of the {deadline:g} s allowed."
    if complaint:
        fix = f"Set {variable(role, 'MODEL')} to a stronger model, or to off."
        return Finding(role, "warning", f"{detail} {complaint}", fix)
    if seconds > deadline * NEAR_DEADLINE:
        return Finding(role, "warning", detail, f"Raise {variable(role, 'DEADLINE')}, to leave some room.")
    return Finding(role, "ok", detail)


async def _examine(paper: Callable[[], Exam], caller: Caller) -> str:
    exam = paper()
    mistakes, asked = await exam.sit(caller), len(exam.questions)
    if len(mistakes) <= exam.slips:
        return ""
    score, worst = f"{asked - len(mistakes)} of {asked} right", "; it ".join(dict.fromkeys(mistakes[:3]))
    return f"It is too weak to be the {exam.role}: it got {score}. It {worst}."


async def _narrate(caller: Caller) -> str:
    game, line = new_game(seed=1, adventure="tutorial"), "take healing potion"
    hero_id = game.hero_ids[0]
    outcome = play(game, hero_id, parse(game, hero_id, line))
    scene, seen = Scene(outcome.game, hero_id, line, outcome.text), view(outcome.game, hero_id)
    completion = await caller.call(Bill(), "narrator", narration_prompt(scene, seen, facts_of(scene, seen)))
    draft = draft_of(completion.text, "complete" if completion.complete else "cut")
    return "" if draft.sentences else "What it wrote held no sentence of story."


async def _theme(caller: Caller) -> str:
    base = closest_theme(WISH)
    drawn = drawn_by(new_game(seed=1, theme=base).world, base)
    completion = await caller.call(Bill(), "theme", theme_prompt(WISH, drawn))
    theme = themed(document_in(completion.text, salvage=True), drawn)
    kept = sum(theme.items[key] == base.items[key] for key in drawn.kinds["items"])
    return "Most of its names were missing or unusable." if kept > len(drawn.kinds["items"]) / 2 else ""


TRIALS: dict[Role, Callable[[Caller], Awaitable[str]]] = {
    "parser": partial(_examine, parser_exam),
    "narrator": _narrate,
    "checker": partial(_examine, checker_exam),
    "theme": _theme,
    "author": begin_a_draft,
}
"""Each returns what was wrong with the answers that did arrive."""
