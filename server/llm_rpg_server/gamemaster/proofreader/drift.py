"""The drift of a whole passage about one blow, for when no single sentence of it can be shown false.

A passage may tell a miss in words that no list has, but hardly without one "only", "air" or "past".
So a passage that speaks of the blow, and has no word at all of how it really went, tells something else.
"""

from llm_rpg_engine.model.events import Died, Fell, Struck

from ..scene import Scene
from .facts import Claim
from .lexicon import Tags, read_lists

_HINTS = {name: frozenset(labels) for name, labels in read_lists("drift").items()}


def wrong_drift(scene: Scene, labels: Tags, claims: list[Claim]) -> str | None:
    """`labels` and `claims` are those of all the passage's sentences."""
    heroes = {hero.id for hero in scene.after.state.heroes}
    blows = [event for event in scene.events if isinstance(event, Struck) and event.attacker in heroes]
    if len(blows) != 1:
        return None
    blow = blows[0]
    hints = {name for name, words in _HINTS.items() if not words.isdisjoint(labels)}
    told = {claim.deed for claim in claims if not claim.denied}
    if not blow.roll.success:
        missed = hints & {"miss", "astray"} or "miss" in told or any(claim.denied for claim in claims)
        # Words of a hit may be about the blow that came back.
        answered = any(isinstance(event, Struck) and event.roll.success for event in scene.events)
        return "the miss was told as a hit" if {"blow", "hit"} <= hints and not (missed or answered) else None
    if any(isinstance(event, Died) and event.monster == blow.target for event in scene.events):
        killed = hints & {"death", "ending"} or told & {"kill", "dead", "down"}
        return "the death was told as a wound" if {"foe", "life"} <= hints and not killed else None
    deadly = any(isinstance(event, Died | Fell) for event in scene.events)
    if {"foe", "death"} <= hints and not deadly and not hints & {"life", "miss"}:
        return "the wound was told as a death"
    landed = "hit" in hints or any(
        claim.deed in ("hit", "hurt", "touch", "wounded", "bleeding") and not claim.denied for claim in claims
    )
    return "the hit was told as a miss" if {"blow", "astray"} <= hints and not landed else None
