"""Experience, the quest, the end of the game and its score."""

from ..model.events import Levelled, Lost, StepDone, Won
from ..model.state import Game
from ..model.world import QuestStep
from .turn import Turn

STEP_POINTS = 50
ROOM_POINTS = 10
WIN_POINTS = 500
HEALTH_POINTS = 5
PAR_TURNS = 300


def award(turn: Turn, xp: int) -> None:
    """The whole party earns alike, so that nobody races a friend for the last blow."""
    levels = turn.balance.levels
    for hero in turn.state.heroes:
        hero.xp += xp
        while hero.level < len(levels) and hero.xp >= levels[hero.level].xp:
            level = levels[hero.level]
            hero.level += 1
            hero.max_hp, hero.attack, hero.defense = level.max_hp, level.attack, level.defense
            healing = hero.max_hp * turn.balance.level_healing // 100 if hero.hp > 0 else 0
            healed = min(healing, hero.max_hp - hero.hp)
            hero.hp += healed
            turn.events.append(Levelled(hero.id, hero.level, healed))


def _met(game: Game, step: QuestStep) -> bool:
    match step.kind:
        case "FIND_ITEM":
            return game.holds(step.target)
        case "KILL_ENTITY":
            return game.state.foes[step.target].hp <= 0
        case "UNLOCK_DOOR":
            return step.target in game.state.opened
        case "REACH_ROOM":
            return step.target in game.state.visited


def advance_quest(turn: Turn) -> None:
    quest, state = turn.world.quest, turn.state
    for step in quest.steps:
        if step.id not in state.done and _met(turn.game, step):
            state.done.append(step.id)
            turn.events.append(StepDone(step.id))
    if len(state.done) == len(quest.steps) or quest.win in state.done:
        state.status = "won"
        state.places.update(dict.fromkeys(quest.reward_items, turn.hero.id))
        award(turn, quest.reward_xp)
        turn.events.append(Won(quest.reward_xp, quest.reward_items))


def lose_if_all_fell(turn: Turn) -> None:
    if turn.state.status == "playing" and all(hero.hp <= 0 for hero in turn.state.heroes):
        turn.state.status = "lost"
        turn.events.append(Lost())


def score(game: Game) -> int:
    """Points for deeds; a win adds more for speed and for health left."""
    state, heroes = game.state, game.state.heroes
    points = (
        max(hero.xp for hero in heroes) + STEP_POINTS * len(state.done) + ROOM_POINTS * len(state.visited)
    )
    if state.status == "won":
        health = sum(hero.hp for hero in heroes) // len(heroes)
        points += WIN_POINTS + HEALTH_POINTS * health + max(0, PAR_TURNS - state.turn)
    return points
