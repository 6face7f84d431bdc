"""Experience, the quest, the end of the game and its score."""

from ..model.events import Earned, Levelled, Lost, StepDone, Won
from ..model.state import Game
from .conditions import hold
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
            old, level = levels[hero.level - 1], levels[hero.level]
            hero.level += 1
            hero.max_hp += level.max_hp - old.max_hp
            hero.attack += level.attack - old.attack
            hero.defense += level.defense - old.defense
            # The score counts the hit points at the win, so the reward's levels heal nobody.
            heals = hero.hp > 0 and turn.state.status == "playing"
            healing = hero.max_hp * turn.balance.level_healing // 100 if heals else 0
            healed = min(healing, hero.max_hp - hero.hp)
            hero.hp += healed
            turn.events.append(Levelled(hero.id, hero.level, healed))


def get_past(turn: Turn, *monster_ids: str) -> None:
    """Getting past a monster earns what killing it would, once."""
    foes = turn.state.foes
    if xp := sum(turn.world.monsters[key].xp for key in monster_ids if not foes[key].passed):
        turn.events.append(Earned(turn.hero.id, xp))
        award(turn, xp)
    for key in monster_ids:
        foes[key].passed = True


def advance_quest(turn: Turn) -> None:
    quest, state = turn.world.quest, turn.state
    done = len(state.done)
    for step in quest.steps:
        if step.id not in state.done and hold(turn.game, turn.hero, step.when):
            state.done.append(step.id)
            turn.events.append(StepDone(step.id))
    if len(state.done) > done and state.status == "playing":
        decisive = quest.decisive
        if decisive and all(step in state.done for step in decisive):
            _win(turn)


def end(turn: Turn, name: str) -> None:
    turn.state.ending = name
    if turn.world.quest.endings[name].won:
        _win(turn)
    else:
        turn.state.status = "lost"
        turn.events.append(Lost())


def _win(turn: Turn) -> None:
    quest = turn.world.quest
    turn.state.status = "won"
    turn.state.places.update(dict.fromkeys(quest.reward_items, turn.hero.id))
    award(turn, quest.reward_xp)
    turn.events.append(Won(quest.reward_xp, quest.reward_items))


def why_no_undo(game: Game, *, misread: bool = False) -> str:
    """A turn that was `misread` can be taken back in a party too."""
    if game.world.ranked:
        return "There is no undo in a ranked game."
    if game.state.joined > 1 and not misread:
        return "There is no undo in a game that is shared with friends."
    return "The game is won, and stays won." if game.state.status == "won" else ""


def closing_words(game: Game) -> str:
    quest, state = game.world.quest, game.state
    if state.ending:
        return quest.endings[state.ending].text
    return quest.victory if state.status == "won" else quest.defeat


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
    if journey := state.journey:
        points += STEP_POINTS * journey.steps + ROOM_POINTS * journey.rooms + journey.coins
    if state.status == "won":
        floors = game.world.stage.floors if game.world.stage else 1
        health = sum(hero.hp for hero in heroes) // len(heroes)
        points += WIN_POINTS * floors + HEALTH_POINTS * health + max(0, PAR_TURNS * floors - state.turn)
    return points
