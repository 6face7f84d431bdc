"""Builds the scene that a narration case describes. docs/fact-check.md gives the format."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from llm_rpg_engine import new_game, parse, play, view
from llm_rpg_engine.bots import BOTS
from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_engine.model.commands import Refusal
from llm_rpg_engine.model.events import Event
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.rules import join
from llm_rpg_server.gamemaster.scene import Scene

DICE_SEEDS = 400
BOT_GAMES = 30
MAX_TURNS = 600
MAX_REPEATS = 40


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


class Case(Stage, frozen=True, kw_only=True, forbid_unknown_fields=True):
    kind: str
    passage: str
    true: bool
    tell: str = ""

    @property
    def stage(self) -> Stage:
        return Stage(**{name: getattr(self, name) for name in Stage.__struct_fields__})


def read_cases(path: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            cases += [msgspec.json.decode(line, type=Case)] if line.strip() else []
        except msgspec.MsgspecError as error:
            raise ValueError(f"{path}, line {number}: {error}") from error
    return cases


@cache
def scene_of(stage: Stage) -> Scene:
    """The first scene, over successive dice, that meets the stage's conditions."""
    for dice in range(DICE_SEEDS if stage.line else BOT_GAMES):
        game = _set_up(stage, dice)
        if game is None:
            continue
        scenes = filter(None, [_play(game, stage.line)]) if stage.line else bot_scenes(game, stage.bot)
        for scene in scenes:
            if _meets(scene, stage.when):
                return scene
    raise ValueError(f"No dice bring about this scene: {json.dumps(msgspec.to_builtins(stage))}")


def start(stage: Stage, dice: int) -> Game:
    first, *others = stage.party
    if stage.seed is None:
        game = new_game(seed=0, name=first, adventure=stage.adventure, dice_seed=dice)
    else:
        game = new_game(seed=stage.seed, name=first, theme=closest_theme(stage.theme), dice_seed=dice)
    for name in others:
        step = join(game, name)
        if isinstance(step, Refusal):
            raise ValueError(f"{name} cannot join: {step.text}")
        game = step.game
    return game


def bot_scenes(game: Game, bot: str) -> Iterator[Scene]:
    """Every update of a whole game in which bots play the heroes in turn."""
    players = [(hero, BOTS[bot]()) for hero in game.state.heroes]
    for turn in range(MAX_TURNS):
        hero, player = players[turn % len(players)]
        if scene := _play(game, f"{hero.name}: {player.choose(view(game, hero.id))}"):
            game = scene.after
            yield scene
        if game.state.status != "playing":
            return


def _set_up(stage: Stage, dice: int) -> Game | None:
    game = start(stage, dice)
    for entry in stage.setup:
        line, _, until = entry.partition(" until ")
        for _ in range(MAX_REPEATS):
            if (scene := _play(game, line)) is None:
                return None
            game = scene.after
            if not until or _meets(scene, until):
                break
        else:
            return None
    return game


def _play(game: Game, entry: str) -> Scene | None:
    """None if the line changes nothing."""
    name, _, rest = entry.partition(": ")
    hero, line = next(((h, rest) for h in game.state.heroes if h.name == name), (game.state.heroes[0], entry))
    outcome = play(game, hero.id, parse(game, hero.id, line))
    if outcome.kind != "turn":
        return None
    return Scene(game, outcome.game, hero.id, line, outcome.events, outcome.text)


def _meets(scene: Scene, when: str) -> bool:
    for condition in filter(None, map(str.strip, when.split(","))):
        wanted = not condition.startswith("no ")
        words = set(condition.removeprefix("no ").lower().split())
        if words != {"any"} and any(words <= labels(scene, event) for event in scene.events) != wanted:
            return False
    return True


def labels(scene: Scene, event: Event) -> set[str]:
    """The words by which a condition can pick out the event."""
    tag = str(event.__struct_config__.tag)
    fields = structs.asdict(event)
    words = {tag, *(name for name, value in fields.items() if value is True)}
    words.update(value for name in ("stunt", "blow", "cause", "direction") if (value := fields.get(name)))
    if monster := scene.after.world.monsters.get(fields.get("monster") or fields.get("attacker") or ""):
        words.add(monster.breed)
    if roll := fields.get("roll"):
        words.add("worked" if roll.success else "failed")
        if tag == "struck":
            words.add(("foe-" if monster else "") + ("hit" if roll.success else "miss"))
    return words
