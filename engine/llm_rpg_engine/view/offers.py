"""The rules' options, as a page or a bot is shown them."""

from functools import lru_cache

from ..english.names import capital
from ..model import commands as c
from ..model.state import Game, Hero
from ..model.views import Action, ActionGroup
from ..rules import odds, options
from ..rules.progress import why_no_undo
from ..rules.wording import label

UNDO = Action("Undo", "undo", "meta")

_GROUPS: dict[type, ActionGroup] = {
    **dict.fromkeys((c.Attack, c.Defend, c.Flee), "fight"),
    **dict.fromkeys((c.Take, c.Use, c.Equip, c.Throw), "item"),
    c.Stunt: "stunt",
    c.Parley: "talk",
    c.Go: "move",
    c.Revive: "party",
}


def offers(game: Game, hero: Hero) -> tuple[Action, ...]:
    if game.state.status == "lost" and not why_no_undo(game):
        return (UNDO,)
    # Identical items are interchangeable, so each wording is offered once.
    actions = {}
    for command, need, trigger in options(game, hero):
        group = "talk" if trigger and isinstance(command, c.Talk) else _GROUPS.get(type(command), "explore")
        action = _offer(label(game, command, trigger), group, need)
        if action.command not in actions:
            actions[action.command] = action
    return tuple(actions.values())


@lru_cache(maxsize=8192)
def _offer(words: str, group: ActionGroup, need: int) -> Action:
    """Shared between turns and games, so that an unchanged list of offers compares at once."""
    return Action(capital(words), words.lower(), group, odds.percent(need) if need else None)
