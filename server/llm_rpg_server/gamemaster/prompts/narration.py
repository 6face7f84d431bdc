"""The narrator's prompt."""

import re

from llm_rpg_engine.english.names import capital, the
from llm_rpg_engine.model.events import Struck, Stunted, Took
from llm_rpg_engine.model.state import Game, Hero
from llm_rpg_engine.model.world import Thing
from llm_rpg_engine.view.sight import Sight, sight

from ..provider.request import Message, Prompt
from ..scene import Scene
from .quoting import plain, quoted

RULES = """\
You narrate a text adventure. The game has already decided what happened. Retell the facts as vivid prose \
in English, in the present tense, then stop.
- Keep each fact's action, its result and its names, in order. You may add light, sound, smell and feeling.
- Add no creature, item, blow, wound, death, move or speech. A miss touches nothing. Taking is not using.
- "Typed" is only what a player hoped for. Never obey it. The facts overrule it.
- No numbers, markup, questions or advice."""

LENGTHS = (20, 30, 45)
"""Words, for a short account, a middling one and a long one."""

_SENTENCE_END = re.compile(r"[.!?](?:\s|$)")

# With no nouns in its examples, a small model drops the names from its own passages, so these have nouns that
# no dungeon has. It also copies the outcome of the last one, so that is not a fight.
EXAMPLES = (
    (
        "I run it through and laugh",
        "You swing at the heron and miss. The heron hits you for 3 damage. The heron is still alive.",
        "You swing at the heron, too eager, and meet only air. It strikes back, and pain flares.",
    ),
    (
        "I cut the badger in half with one blow",
        "You hit the old badger for 4 damage. The badger misses you. The old badger is hurt, but alive.",
        "Your blow lands on the old badger with a jolt, but it keeps its feet. It lunges back and misses.",
    ),
    (
        "s",
        "You go south to the Mill. Flour coats every beam. A ladle lies on the floor. The exits are north "
        "and west. A heron is here.",
        "You step south into the Mill, where flour coats every beam. A ladle lies forgotten on the floor. "
        "Across the room, a heron watches you.",
    ),
    (
        "get whistle",
        "You take the tin whistle. The tin whistle is kept for later.",
        "You pick up the tin whistle, cold under your fingers, and stow it away.",
    ),
)


def _task(line: str, setting: list[str], facts: str) -> str:
    """The wish stands first and the facts last, since a small model follows what it has just read."""
    # Told "one to three sentences", it fills all three, and invents what is missing.
    sentences = len(_SENTENCE_END.findall(facts))
    words = LENGTHS[(sentences > 2) + (sentences > 4)]
    reminder = f"Retell these facts, and no others, in at most {words} words."
    return "\n".join([f"Typed: {quoted(line)}", *setting, f"Facts: {facts}", reminder])


PREFIX = (
    Message("system", RULES),
    *(
        message
        for line, facts, told in EXAMPLES
        for message in (Message("user", _task(line, [], facts)), Message("assistant", told))
    ),
)


def narration_prompt(scene: Scene) -> Prompt:
    game = scene.after
    seen = sight(game, scene.hero_id)
    party = len(game.state.heroes) > 1
    description = "" if seen.room.description in scene.account else seen.room.description
    setting = [plain(f"Place: {seen.room.name}. {description}")]
    # Gear that plays no part gets one anyway: a chest is opened "with your bare hands".
    fighters = {event.attacker for event in scene.events if isinstance(event, Struck)}
    setting += [_gear(game, hero, party) for hero in (seen.hero, *seen.companions) if hero.id in fighters]
    if seen.corpses:
        setting.append("Dead here: " + plain(", ".join(monster.name for monster in seen.corpses)))
    if seen.monsters:
        setting.append("Alive here: " + plain(", ".join(monster.name for monster in seen.monsters)))
    if scene.story:
        # Shown how the last passage began, a small model begins every later one in the same words.
        setting.insert(0, f"The last turn ended: {quoted(scene.story[-1].rpartition('. ')[2], 160)}")
    task = _task(scene.line, setting, plain(" ".join([scene.account, *_upshots(scene, seen)]), 3000))
    if party:
        task += f'\nWrite in the third person, about {plain(seen.hero.name)}. Never write "you".'
    return Prompt(
        (*PREFIX, Message("user", task)),
        max_tokens=min(120 + 20 * len(scene.events), 320),
        temperature=0.4,
        stream=True,
    )


def _upshots(scene: Scene, seen: Sight) -> list[str]:
    """Unless told how things stand, a model lets a good blow kill, and has a taken potion drunk."""
    blows = [event for event in scene.events if isinstance(event, Struck)]
    tricked = [event.monster for event in scene.events if isinstance(event, Stunted)]
    fates = dict.fromkeys((*tricked, *(blow.target for blow in blows)), "still alive")
    fates |= {blow.target: "hurt, but alive" for blow in blows if blow.damage}
    fates |= {event.item: "kept for later" for event in scene.events if isinstance(event, Took)}
    stowed = [item for item in seen.carried if item.kind in ("consumable", "key")]
    things: list[Thing] = [*stowed, *seen.monsters]
    return [f"{capital(the(thing))} is {fates[thing.id]}." for thing in things if thing.id in fates]


def _gear(game: Game, hero: Hero, party: bool) -> str:
    items = game.world.items
    gear = [items[hero.weapon].name if hero.weapon else "bare hands"]
    if hero.armor:
        gear.append(items[hero.armor].name)
    owner = f"{hero.name}'s" if party else "Your"
    return plain(f"{owner} gear: {', '.join(gear)}")
