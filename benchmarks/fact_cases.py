"""Builds the scene that a narration case describes. docs/fact-check.md gives the format."""

from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import Struct, structs

from llm_rpg_engine import new_game, parse, play, view
from llm_rpg_engine.bots import BOTS
from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_engine.creation import join
from llm_rpg_engine.model.commands import Refusal
from llm_rpg_engine.model.events import Event
from llm_rpg_engine.model.state import Game
from llm_rpg_server.gamemaster.scene import Scene

DICE_SEEDS = 400
BOT_GAMES = 20
MAX_ROUNDS = 300
MAX_REPEATS = 40


class BadCase(Exception):
    """The case is malformed, or no dice bring its scene about."""


class Stage(Struct, frozen=True, kw_only=True):
    """The part of a case that fixes its scene."""

    adventure: str = "tutorial"
    seed: int | None = None
    theme: str | None = None
    party: tuple[str, ...] = ("Wanderer",)
    setup: tuple[str, ...] = ()
    line: str | None = None
    bot: str = "tactician"
    when: str = "any"

    def __post_init__(self) -> None:
        if not self.party:
            raise ValueError("`party` needs at least one name")
        if self.bot not in BOTS:
            raise ValueError(f"`bot` must be one of {', '.join(BOTS)}")
        if self.theme and self.seed is None:
            raise ValueError("`theme` needs a `seed`")


class Case(Stage, frozen=True, kw_only=True, forbid_unknown_fields=True):
    kind: str
    passage: str
    true: bool
    tell: str = ""

    @property
    def stage(self) -> Stage:
        return Stage(**{name: getattr(self, name) for name in Stage.__struct_fields__})


def read_case(line: str) -> tuple[Case, Scene]:
    try:
        case = msgspec.json.decode(line, type=Case)
    except msgspec.MsgspecError as error:
        raise BadCase(str(error)) from error
    if not case.passage.strip():
        raise BadCase("`passage` is empty")
    if case.tell and (case.true or case.tell.lower() not in case.passage.lower()):
        raise BadCase("`tell` must be a word of a false passage")
    return case, scene_of(case.stage)


@cache
def scene_of(stage: Stage) -> Scene:
    """The first scene, over successive dice, that meets the stage's conditions."""
    opening = structs.replace(stage, when="any")
    why = ""
    for dice in range(DICE_SEEDS if stage.line else BOT_GAMES):
        scenes = _candidates(opening, dice)
        if isinstance(scenes, str):
            why = why or scenes
            continue
        why = f"no update meets `when`: {stage.when}"
        if scene := next((scene for scene in scenes if _meets(scene, stage.when)), None):
            return scene
    raise BadCase(why)


def start(stage: Stage, dice: int) -> Game:
    first, *others = stage.party
    try:
        if stage.seed is None:
            game = new_game(seed=0, name=first, adventure=stage.adventure, dice_seed=dice)
        else:
            game = new_game(seed=stage.seed, name=first, theme=closest_theme(stage.theme), dice_seed=dice)
    except ValueError as error:
        raise BadCase(str(error)) from error
    for name in others:
        step = join(game, name)
        if isinstance(step, Refusal):
            raise BadCase(f"{name} cannot join: {step.text}")
        game = step.game
    return game


def bot_scenes(game: Game, bot: str) -> Iterator[Scene]:
    """Every update of a whole game in which bots play the heroes in turn."""
    players = [(hero.id, BOTS[bot]()) for hero in game.state.heroes]
    for hero_id, player in players * MAX_ROUNDS:
        if game.hero(hero_id).hp <= 0:
            continue
        scene = _play(game, hero_id, player.choose(view(game, hero_id)))
        if isinstance(scene, str):
            return
        yield scene
        game = scene.after
        if game.state.status != "playing":
            return


def labels(scene: Scene, event: Event) -> set[str]:
    """The words by which a condition can pick out the event."""
    world, fields = scene.after.world, structs.asdict(event)
    tag = str(event.__struct_config__.tag)
    words = {tag, *(name for name, value in fields.items() if value is True)}
    words.update(value for name in ("stunt", "blow", "cause", "direction") if (value := fields.get(name)))
    names = {hero.id: hero.name for hero in scene.after.state.heroes}
    for key in (value for name, value in fields.items() if isinstance(value, str) and name != "origin"):
        if monster := world.monsters.get(key):
            words.add(monster.breed)
        thing = monster or world.items.get(key) or world.features.get(key) or world.rooms.get(key)
        words.update((thing.name if thing else names.get(key, "")).lower().split())
    if roll := fields.get("roll"):
        if tag == "struck":
            words.add(("foe-" if fields["attacker"] in world.monsters else "") + _outcome(roll.success))
        else:
            words.add("worked" if roll.success else "failed")
    return words


def _outcome(success: bool) -> str:
    return "hit" if success else "miss"


@cache
def _candidates(stage: Stage, dice: int) -> list[Scene] | str:
    """The updates that a case may be about with these dice, or why there is none."""
    game = start(stage, dice)
    for entry in stage.setup:
        if isinstance(scene := _repeat(game, entry), str):
            return scene
        game = scene.after
    if stage.line is None:
        return list(bot_scenes(game, stage.bot))
    scene = _repeat(game, stage.line)
    return scene if isinstance(scene, str) else [scene]


def _repeat(game: Game, entry: str) -> Scene | str:
    """Plays a line once, or as often as its `until` asks, and returns the last update."""
    line, _, until = entry.partition(" until ")
    for _ in range(MAX_REPEATS):
        scene = _type(game, line)
        if isinstance(scene, str) or _meets(scene, until):
            return scene
        game = scene.after
    return f"`{entry}` never ends"


def _type(game: Game, entry: str) -> Scene | str:
    """The first hero types the line, unless it begins with another's name and a colon."""
    name, _, line = entry.partition(": ")
    hero = next((hero for hero in game.state.heroes if hero.name == name), None)
    return _play(game, hero.id, line) if hero else _play(game, game.hero_ids[0], entry)


def _play(game: Game, hero_id: str, line: str) -> Scene | str:
    outcome = play(game, hero_id, parse(game, hero_id, line))
    if outcome.kind != "turn":
        return f"`{line}` takes no turn: {outcome.text}"
    return Scene(game, outcome.game, hero_id, line, outcome.events, outcome.text)


def _meets(scene: Scene, when: str) -> bool:
    for condition in filter(None, map(str.strip, when.lower().split(","))):
        wanted = not condition.startswith("no ")
        words = set(condition.removeprefix("no ").split())
        if words != {"any"} and any(words <= labels(scene, event) for event in scene.events) != wanted:
            return False
    return True
