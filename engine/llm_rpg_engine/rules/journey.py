"""The Descent: going down from one stage to the next, and a stage's clock."""

from msgspec.structs import replace

from ..model.commands import Step
from ..model.events import Followed, Told
from ..model.packing import unpacked
from ..model.stages import LATE, Deed, Race
from ..model.state import Game, Hero, State
from .conditions import hold
from .interactions import settle
from .party import begin
from .trading import market_at, price_list
from .turn import Turn


def descend(game: Game, hero_id: str, landing: str) -> Step:
    """Takes the whole party down, the fallen and the absent too. Nothing of the old stage is told or kept."""
    stage, journey = game.world.stage, game.state.journey
    assert stage and journey
    deeds = [deed for deed in stage.deeds if hold(game, game.hero(hero_id), deed.when)]
    # A floor's keys stay on it.
    brought = [key for key in game.state.places if game.holds(key) and game.world.items[key].kind != "key"]
    world = unpacked(game.world, (*journey.path, stage.onward[landing]), tuple(brought))
    turn = Turn(Game(world, _carried_over(game, begin(world, "", 0).state, deeds)), hero_id)
    turn.events += [Told(deed.text) for deed in deeds if deed.text]
    assert world.stage
    turn.events.append(Told(world.stage.arrival))
    news = _let_in_guests(turn)
    turn.arrive(world.start, "down")
    for hero in turn.state.heroes:
        hero.came_from = None
        if hero is not turn.hero:
            turn.events.append(Followed(hero.id, world.start))
    turn.events += [Told(world.quest.description), *news]
    if market := market_at(turn.game, world.start):
        turn.events.append(Told(price_list(turn.game, market)))
    settle(turn)
    return Step(turn.game, tuple(turn.events))


def keep_time(turn: Turn) -> None:
    """A race is timed in rounds, so that a party has as long as a lone hero."""
    race, state = running(turn.game), turn.state
    if race and state.journey and len(state.acted) == 1:
        state.journey = replace(state.journey, rounds=state.journey.rounds + 1)
        if call := race.calls.get(state.journey.rounds):
            turn.events.append(Told(call))
        if state.journey.rounds == max(race.calls):
            state.flags += (LATE,)


def running(game: Game) -> Race | None:
    """The race that is neither won nor lost yet."""
    race = game.world.stage.race if game.world.stage else None
    return race if race and race.step not in game.state.done and LATE not in game.state.flags else None


def _let_in_guests(turn: Turn) -> list[Told]:
    assert turn.world.stage
    state = turn.state
    guests = [guest for guest in turn.world.stage.guests if guest.flag in state.flags]
    for guest in guests:
        if guest.thing in turn.world.items:
            state.places[guest.thing] = guest.place
        else:
            state.moved = {**state.moved, guest.thing: guest.place}
        if guest.thing in state.foes:
            state.foes[guest.thing].room = guest.place
    return [Told(guest.text) for guest in guests if guest.text]


def _carried_over(game: Game, fresh: State, deeds: list[Deed]) -> State:
    """The next stage's first state, with what the party brings."""
    state, stage, journey = game.state, game.world.stage, game.state.journey
    assert stage and journey and fresh.journey
    memories = (*journey.memories, *(deed.flag for deed in deeds if deed.flag))
    packs = {key: state.places[key] for key in fresh.journey.brought}
    return replace(
        fresh,
        dice_seed=state.dice_seed,
        rolls=state.rolls,
        turn=state.turn + 1,
        heroes=[_arriving(game, hero, fresh.heroes[0]) for hero in state.heroes],
        places=fresh.places | packs,
        visited=[],
        joined=state.joined,
        vacated=tuple(max(hp, _least_health(game, state.heroes[0])) for hp in state.vacated),
        flags=memories,
        charges={key: count for key, count in state.charges.items() if key in packs},
        journey=replace(
            fresh.journey,
            coins=journey.coins + sum(deed.coins for deed in deeds),
            memories=memories,
            rooms=journey.rooms + len(state.visited),
            kills=journey.kills + sum(foe.hp <= 0 for foe in state.foes.values()),
            steps=journey.steps + (0 if stage.market else len(state.done) + 1),
        ),
    )


def _arriving(game: Game, hero: Hero, newcomer: Hero) -> Hero:
    """The way down is long enough to get one's breath back, and the fallen their feet."""
    hp = max(hero.hp, _least_health(game, hero))
    lasting = {name: left for name, left in hero.statuses.items() if not left}
    return replace(
        hero, room=newcomer.room, facing=newcomer.facing, hp=hp, statuses=lasting, spent={}, fighting=None
    )


def _least_health(game: Game, hero: Hero) -> int:
    return hero.max_hp * game.world.balance.revive_health // 100
