"""What the narrator is asked to retell, and the facts that it is held to."""

from collections.abc import Iterable
from textwrap import shorten

from msgspec import Struct

from llm_rpg_engine.model.lines import Voicing
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.views import View
from llm_rpg_engine.orders.knowledge import close_looks, personas

from ..exchanges import Exchange
from ..provider.quoting import plain

Lines = dict[str, Iterable[str]]


class Scene(Struct, frozen=True):
    """One update. The game holds hidden things too, so a prompt takes only what its hero can see."""

    game: Game
    """As the update left it."""
    hero_id: str
    line: str
    account: str
    """The engine's own plain sentences."""
    voicing: Voicing = ""
    listener: str = ""
    """The name of whoever was spoken to."""
    story: tuple[str, ...] = ()
    """The accounts of the turns before it, oldest first."""
    learnt: tuple[str, ...] = ()
    """What the party has been told: by the listener, if there is one."""
    conversation: tuple[Exchange, ...] = ()
    last_passage: str = ""
    seen: View | None = None
    """The hero's view of `game`, if one has been made already."""


def facts_of(scene: Scene, seen: View) -> str:
    """All that is true, for the narrator and the checker alike. It holds no line that a player typed."""
    room, calling = seen.room, seen.hero.class_name
    gear = {item.kind: item.name for item in seen.inventory if item.equipped}
    friends = [hero for hero in seen.party if hero.room_id == room.id and hero.id != seen.hero.id]
    voices = personas(scene.game, scene.hero_id)
    most = 700 if scene.voicing else 240
    lines: Lines = {
        "Setting": [f"{seen.title}. {scene.game.world.setting} {seen.quest.description}"],
        "Achieved": [step.description for step in seen.quest.steps if step.done],
        "Story so far": [" ".join(shorten(account, most, placeholder=" …") for account in scene.story)],
        "Told earlier": [" ".join(shorten(words, 600, placeholder=" …") for words in scene.learnt[-8:])],
        "Place": [f"{room.name}. {'' if room.description in scene.account else room.description}"],
        "Hero": [
            seen.hero.name + (calling and f" the {calling}"),
            *({"weapon": "bare hands"} | gear).values(),
        ],
        "Friends here": [hero.name for hero in friends],
        "Also here": [thing.name for things in (room.features, room.props, room.items) for thing in things],
        "Dead here": [corpse.name for corpse in room.corpses],
        # Unless it is told how things stand, a model lets a good blow kill.
        "Foes alive here": [f"{it.name} ({it.description} {voices.get(it.id, '')})" for it in room.monsters],
        "People here": [f"{it.name} ({it.description} {voices.get(it.id, '')})" for it in room.people],
        **(_in_depth(scene, seen) if scene.voicing else {}),
        "Facts": [scene.account or "No time passes."],
    }
    joined = {label: ", ".join(parts) for label, parts in lines.items()}
    return "\n".join(plain(f"{label}: {text}", 4500) for label, text in joined.items() if text)


def _in_depth(scene: Scene, seen: View) -> Lines:
    """A question can be about anything that the party knows."""
    hero, room = seen.hero, seen.room
    return {
        "Still to do": [step.description for step in seen.quest.steps if not step.done],
        "Exits": [
            f"{it.direction} ({'locked' if it.locked else it.leads_to or 'unexplored'})" for it in room.exits
        ],
        "Abilities": [f"{it.name} ({it.left} left. {it.description})" for it in hero.abilities],
        "About to": [f"{it.name}: {it.intent.text}" for it in room.monsters if it.intent],
        "Carried": [item.name for item in seen.inventory],
        "Health": [f"{hero.hp} of {hero.max_hp}", *hero.conditions],
        "Level": [f"{hero.level}, with attack {hero.attack} and defense {hero.defense}"],
        "Seen closely": close_looks(scene.game, scene.hero_id) if scene.voicing != "speech" else (),
        "Could do": [it.command + f" ({it.chance}%)" * (it.chance is not None) for it in seen.actions],
    }
