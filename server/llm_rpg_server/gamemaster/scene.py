"""What the narrator is asked to retell."""

from msgspec import Struct

from llm_rpg_engine.model.events import Event
from llm_rpg_engine.model.state import Game


class Scene(Struct, frozen=True):
    """One update. The games hold hidden things too, so a prompt takes only `sight` and the account."""

    before: Game
    after: Game
    hero_id: str
    line: str
    events: tuple[Event, ...]
    account: str
    """The engine's own plain sentences."""
    story: tuple[str, ...] = ()
    """The last few passages, oldest first."""
