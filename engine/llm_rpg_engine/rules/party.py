"""Heroes arriving, leaving, reviving each other and giving up."""

from hashlib import blake2b
from itertools import count
from unicodedata import normalize

from ..model.commands import Refusal, Revive, Step
from ..model.events import Departed, Joined, Lost, Revived
from ..model.state import MAX_HEROES, Foe, Game, Hero, Journey, State
from ..model.world import COMPASS, Monster, World
from .callings import UNRESTED, endow, exhaust, perks_of
from .progress import lose_if_all_fell
from .refusals import GAME_OVER, NO_FRIEND
from .together import within_stroll
from .turn import Turn, copied


def begin(world: World, hero_name: str, dice_seed: int, calling: str = "", backstory: str = "") -> Game:
    state = State(
        dice_seed=dice_seed,
        rolls=0,
        turn=0,
        status="playing",
        heroes=[_recruit(world, hero_name, 1, 0, calling, backstory)],
        foes={it.id: _spawn(world, it) for it in world.monsters.values()},
        places=dict(world.places),
        visited=[world.start],
        opened=[],
        done=[],
        barred=tuple(feature.id for feature in world.features.values() if feature.barred),
        journey=Journey(world.stage.path, world.stage.brought) if world.stage else None,
    )
    return Game(world, state)


def join(game: Game, name: str, calling: str = "", backstory: str = "") -> Step | Refusal:
    """Adds a hero at the entrance, with the party's experience. It takes no turn."""
    if game.state.status != "playing":
        return GAME_OVER
    if len(game.state.heroes) >= MAX_HEROES:
        return Refusal(f"The party is full: it holds {MAX_HEROES} heroes.")
    if other := namesake(game, name):
        return Refusal(f"The party already has a hero called {other.name}. Choose another name.")
    state = copied(game.state)
    state.joined += 1
    hero = _recruit(game.world, name, state.joined, state.heroes[0].xp, calling, backstory)
    if state.journey or (game.world.one_way and hero.room not in within_stroll(game, state.heroes[0].room)):
        hero.room = state.heroes[0].room
    _outfit(game.world, state, hero)
    if state.vacated:
        _inherit_wounds(game.world, state, hero)
    state.heroes.append(hero)
    return Step(Game(game.world, state), (Joined(hero.id),))


def namesake(game: Game, name: str) -> Hero | None:
    """The hero whom this name would mean in a command."""
    return next((hero for hero in game.state.heroes if _as_typed(hero.name) == _as_typed(name)), None)


def leave(game: Game, hero_id: str) -> Step | Refusal:
    """Removes a hero for good. What they carried stays where they stood."""
    if all(hero.id != hero_id for hero in game.state.heroes):
        return Refusal("There is no such hero in the party.")
    if len(game.state.heroes) == 1:
        return Refusal("The last hero cannot leave the party.")
    turn = Turn(game, hero_id)
    state, hero = turn.state, turn.hero
    turn.release_wind_ups(hero)
    heir = next(friend for friend in state.heroes if friend is not hero)
    for item in turn.items_at(hero_id):
        if turn.world.items[item].kept:
            turn.put(item, heir.id)
    turn.events.append(Departed(hero.name, hero.room, turn.spill(hero_id)))
    state.heroes.remove(hero)
    # A newcomer chooses perks afresh, and gains their hit points again.
    gained = sum(perk.hp for perk in perks_of(turn.world, hero)[1:])
    state.vacated += (max(1, hero.hp - gained) if hero.hp else 0,)
    if hero.spent and UNRESTED not in state.flags:
        state.flags += (UNRESTED,)
    lose_if_all_fell(turn)
    return Step(turn.game, tuple(turn.events))


def revive(turn: Turn, command: Revive) -> Refusal | None:
    friend = turn.friend_here(command.hero)
    if friend is None:
        return NO_FRIEND
    if friend.hp > 0:
        return Refusal(f"{friend.name} is still standing.")
    if turn.state.revives >= turn.balance.revives:
        return Refusal(f"The party has no revives left, so {friend.name} stays down.")
    _raise(turn.world, turn.state, friend)
    turn.events.append(Revived(turn.hero.id, friend.id, friend.hp))
    return None


def give_up(game: Game, hero_id: str, online: frozenset[str] | None) -> Step | Refusal:
    turn = Turn(game, hero_id, online)
    if turn.hero.hp > 0:
        return Refusal("You are still standing. Only a fallen hero can give up.")
    for friend in turn.state.heroes:
        if friend.hp > 0 and turn.connected(friend):
            return Refusal(f"{friend.name} is still in the game, so there is hope yet.")
    turn.state.status = "lost"
    return Step(turn.game, (Lost(gave_up=True),))


def _as_typed(name: str) -> str:
    """Names that differ only in case, accents, spaces or punctuation cannot be told apart in a command."""
    return "".join(letter for letter in normalize("NFKD", name).casefold() if letter.isalnum())


def _hero_id(world: World, number: int) -> str:
    """The id of the `number`th hero to enter. It owes nothing to the seed, which may be a secret."""
    things = (world.rooms, world.items, world.monsters, world.features)
    drawn = (blake2b(b"hero %d %d" % (number, attempt), digest_size=3).hexdigest() for attempt in count())
    return next(candidate for candidate in drawn if not any(candidate in kind for kind in things))


def _spawn(world: World, monster: Monster) -> Foe:
    statuses = {name: world.statuses[name].turns for name in monster.starts}
    return Foe(monster.spawn, monster.max_hp, stance=monster.stance, statuses=statuses)


def _recruit(world: World, name: str, number: int, xp: int, calling: str, backstory: str) -> Hero:
    reached = [level for level in world.balance.levels if level.xp <= xp]
    level = reached[-1]
    hero = Hero(
        id=_hero_id(world, number),
        name=" ".join(normalize("NFC", name).split()),
        room=world.start,
        facing=next((way for way in COMPASS if way in world.rooms[world.start].exits), "north"),
        hp=max(1, level.max_hp - world.wounds),
        max_hp=level.max_hp,
        attack=level.attack,
        defense=level.defense,
        level=len(reached),
        xp=xp,
        backstory=backstory,
    )
    if calling in world.classes:
        hero.calling = calling
        endow(hero, world.classes[calling])
    return hero


def _outfit(world: World, state: State, hero: Hero) -> None:
    """Deep in The Descent, nobody arrives with empty hands."""
    for weapon, armor in world.stage.spares if world.stage else ():
        if weapon not in state.places and armor not in state.places:
            state.places[weapon] = state.places[armor] = hero.id
            hero.weapon, hero.armor = weapon, armor
            return


def _inherit_wounds(world: World, state: State, hero: Hero) -> None:
    """A newcomer takes up a departed hero's place as it was, so that leaving and joining is no rest."""
    hero.hp = min(state.vacated[-1], hero.max_hp)
    state.vacated = state.vacated[:-1]
    if UNRESTED in state.flags:
        exhaust(world, hero)
    if hero.hp == 0 and state.revives < world.balance.revives:
        _raise(world, state, hero)


def _raise(world: World, state: State, hero: Hero) -> None:
    state.revives += 1
    hero.hp = max(1, hero.max_hp * world.balance.revive_health // 100)
