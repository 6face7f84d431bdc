"""Tries the configured model as a game would, for `llm-rpg doctor`."""

import time
from collections.abc import Awaitable, Callable

from llm_rpg_engine import new_game, parse, play
from llm_rpg_engine.content.themes import closest_theme

from .budget import Budget, ScratchLedger, utc_day
from .caller import Caller, Withheld
from .findings import Finding
from .intent import checked_reading
from .openrouter import account_findings
from .passage import Passage
from .prompts.intent import intent_prompt
from .prompts.narration import narration_prompt
from .prompts.theme import theme_prompt
from .provider.document import document_in
from .provider.failure import Failure
from .scene import Scene
from .settings import ROLES, ModelSettings, Role, variable
from .telemetry import Telemetry
from .theming import themed

__all__ = ["Finding", "checkup"]

GAME_ID = "doctor"
LINE = "With trembling fingers I lay claim to the healing potion"
WISH = "A drowned library"
NEAR_DEADLINE = 0.75


async def checkup(settings: ModelSettings) -> list[Finding]:
    """Makes one real call for each role."""
    if not settings.models:
        fix = "To use one, set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and LLM_RPG_MODEL."
        return [Finding("model", "ok", "None is set, so the built-in narrator speaks.", fix)]
    findings = await account_findings(settings) if settings.openrouter else []
    telemetry = Telemetry(time.monotonic, silent=True)
    budget = Budget(settings.caps, ScratchLedger(), telemetry, utc_day)
    caller = Caller(settings, budget, telemetry, time.monotonic)
    try:
        for role in ROLES:
            findings.append(await _try(role, settings, caller))
    finally:
        await caller.aclose()
        await budget.aclose()
    counters = telemetry.counters
    if tokens := counters.tokens_in + counters.tokens_out:
        findings.append(_spending(tokens, counters.micro_usd))
    return findings


async def _try(role: Role, settings: ModelSettings, caller: Caller) -> Finding:
    if role not in settings.models:
        return Finding(role, "ok", f"Switched off by {variable(role, 'MODEL')}.")
    model, started = settings.models[role][0], time.monotonic()
    try:
        complaint = await TRIALS[role](caller)
    except Failure as failure:
        return Finding(role, "failed", f"{model}: {failure.summary(settings)}", failure.fix(settings, role))
    except Withheld as withheld:
        fix = "Mend any failure above, and check LLM_RPG_DAILY_USD and the other caps."
        return Finding(role, "failed", f"{model} was not called. {withheld}", fix)
    seconds, deadline = time.monotonic() - started, settings.deadlines[role]
    detail = f"{model} answered in {seconds:.1f} s of the {deadline:g} s allowed."
    if complaint:
        fix = f"If this repeats, set {variable(role, 'MODEL')} to a stronger model."
        return Finding(role, "warning", f"{detail} {complaint}", fix)
    if seconds > deadline * NEAR_DEADLINE:
        return Finding(role, "warning", detail, f"Raise {variable(role, 'DEADLINE')}, to leave some room.")
    return Finding(role, "ok", detail)


async def _parse(caller: Caller) -> str:
    game = new_game(seed=1, adventure="tutorial")
    hero_id = game.state.heroes[0].id
    completion = await caller.call(GAME_ID, "parser", intent_prompt(game, hero_id, LINE))
    reading = checked_reading(document_in(completion.text), game, hero_id, LINE)
    verbs = [order.verb for order in reading.orders] if reading else []
    return "" if verbs == ["take"] else f'It misread "{LINE}".'


async def _narrate(caller: Caller) -> str:
    game, line = new_game(seed=1, adventure="tutorial"), "take healing potion"
    hero_id = game.state.heroes[0].id
    outcome = play(game, hero_id, parse(game, hero_id, line))
    scene = Scene(game, outcome.game, hero_id, line, outcome.events, outcome.text)
    passage = Passage(scene, lambda _: None)
    completion = await caller.call(GAME_ID, "narrator", narration_prompt(scene), passage.hear)
    if passage.finish(completion.complete):
        return ""
    return f"Its passage was dropped: {passage.fault or 'it held no whole sentence'}."


async def _theme(caller: Caller) -> str:
    completion = await caller.call(GAME_ID, "theme", theme_prompt(WISH))
    base = closest_theme(WISH)
    theme = themed(document_in(completion.text, salvage=True), base)
    kept = sum(theme.items[role].name == words.name for role, words in base.items.items())
    return "Most of its names were missing or unusable." if kept > len(base.items) / 2 else ""


TRIALS: dict[Role, Callable[[Caller], Awaitable[str]]] = {
    "parser": _parse,
    "narrator": _narrate,
    "theme": _theme,
}
"""Each returns what was wrong with an answer that did arrive."""


def _spending(tokens: int, micro_usd: int) -> Finding:
    if micro_usd:
        return Finding("cost", "ok", f"These calls took {tokens:,} tokens and ${micro_usd / 1e6:.4f}.")
    return Finding(
        "cost",
        "ok",
        f"These calls took {tokens:,} tokens. The server reports no cost, so only the token caps apply.",
        "If it charges, set LLM_RPG_PRICE_IN and LLM_RPG_PRICE_OUT.",
    )
