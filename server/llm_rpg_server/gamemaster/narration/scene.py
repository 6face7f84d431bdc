"""What the narrator is asked to retell, and the facts that it is held to."""

from textwrap import shorten

from msgspec import Struct

from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.views import View

from ..provider.quoting import plain

REMEMBERED = 6
"""How many earlier updates make up the story so far."""


class Scene(Struct, frozen=True):
    """One update. The game holds hidden things too, so a prompt takes only the view and the accounts."""

    game: Game
    """As the update left it."""
    hero_id: str
    line: str
    account: str
    """The engine's own plain sentences."""
    story: tuple[str, ...] = ()
    """The accounts of the updates before it, oldest first. Never a model's words, so no slip is built on."""
    last_passage: str = ""


def facts_of(scene: Scene, seen: View) -> str:
    """All that is true, for the narrator and the checker alike. It holds nothing that a player typed."""
    room = seen.room
    gear = {item.kind: item.name for item in seen.inventory if item.equipped}
    owner = f"{seen.hero.name}'s" if len(seen.party) > 1 else "Your"
    friends = [hero for hero in seen.party if hero.room_id == room.id and hero.id != seen.hero.id]
    lines = {
        "Setting": [f"{seen.title}. {seen.quest.description}"],
        "Achieved": [step.description for step in seen.quest.steps if step.done],
        "Story so far": [
            " ".join(shorten(account, 240, placeholder=" …") for account in scene.story[-REMEMBERED:])
        ],
        "Place": [f"{room.name}. {'' if room.description in scene.account else room.description}"],
        f"{owner} gear": list(({"weapon": "bare hands"} | gear).values()),
        "Friends here": [hero.name for hero in friends],
        "Also here": [thing.name for things in (room.features, room.items) for thing in things],
        "Dead here": [corpse.name for corpse in room.corpses],
        # Unless it is told how things stand, a model lets a good blow kill.
        "Alive here": [f"{monster.name} ({monster.description})" for monster in room.monsters],
        "Facts": [scene.account],
    }
    return "\n".join(
        plain(f"{label}: {', '.join(parts)}", 3000) for label, parts in lines.items() if any(parts)
    )
