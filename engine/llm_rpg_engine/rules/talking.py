"""Talking to someone whom no interaction speaks for."""

from ..model.commands import Refusal, Talk
from ..model.events import Talked
from .interactions import answer
from .refusals import NOT_HERE, about
from .rumours import confide
from .turn import Turn


def talk(turn: Turn, command: Talk) -> Refusal | Talk | None:
    if friend := turn.friend_here(command.listener):
        return Refusal(f'To speak to {friend.name}, type "say" and your words.')
    foe = turn.state.foes.get(command.listener)
    if foe and foe.room == turn.hero.room and foe.hp > 0:
        monster = turn.world.monsters[command.listener]
        if foe.stance == "hostile" and monster.temper:
            return about(monster, "Mere talk will not stop {}, but the right appeal might.")
        if foe.stance == "hostile":
            return about(monster, "Talk is wasted on {}. A threat might work: intimidate.")
        return about(monster, _nothing_to_say(command))
    listener = turn.feature_here(command.listener)
    if listener is None:
        return NOT_HERE
    if listener.kind != "prisoner":
        return about(listener, _nothing_to_say(command) if listener.speaks else "You get no answer from {}.")
    if command.topic and answer(turn.game, turn.hero, Talk(listener.id)) is not None:
        return Talk(listener.id)
    met = listener.id in turn.state.opened
    if not met:
        turn.state.opened.append(listener.id)
    gifts = turn.spill(listener.id)
    greeting = "" if met and listener.rumours else listener.speech
    speech = f"{greeting} {confide(turn) if listener.rumours else ''}".strip()
    turn.events.append(Talked(turn.hero.id, listener.id, speech, gifts))
    return None


def _nothing_to_say(command: Talk) -> str:
    return "You learn nothing about that from {}." if command.topic else "You have the attention of {}."
