"""What one viewer may know: a hero's room and pack, and what the party shares."""

from msgspec.structs import replace

from ..model.derived import per_world
from ..model.sharing import shared
from ..model.state import Foe, Game, Hero
from ..model.views import (
    AbilityView,
    Companion,
    CorpseView,
    ExitView,
    FeatureView,
    HeroView,
    ItemView,
    MapExit,
    MapRoom,
    MonsterView,
    PersonView,
    QuestView,
    Recap,
    RoomView,
    Side,
    StepView,
    View,
)
from ..model.world import COMPASS, DIRECTIONS, Compass, Direction, Exit, Monster, QuestStep, Room, World
from ..rules import callings, odds, score
from ..rules.abilities import rests_left
from ..rules.options import pack_of
from ..rules.progress import closing_words
from ..rules.senses import sounds
from . import gist, tactics
from .camp import camp
from .offers import offers

CLOCKWISE: tuple[Side, ...] = ("middle", "right", "back", "left")
_VERTICAL: dict[Direction, Side] = {"up": "up", "down": "down"}
SIDES: dict[Compass, dict[Direction, Side]] = {
    facing: _VERTICAL | {way: CLOCKWISE[index - turns] for index, way in enumerate(COMPASS)}
    for turns, facing in enumerate(COMPASS)
}
_MAP_EXITS = {way: (MapExit(way, False), MapExit(way, True)) for way in DIRECTIONS}
"""Open, and locked."""


def view(game: Game, hero_id: str) -> View:
    state, hero, stage = game.state, game.hero(hero_id), game.world.stage
    powers, pack = callings.powers(game, hero), pack_of(game, hero)
    actions = offers(game, hero, powers, pack)
    worn = hero.gear
    me = _hero(game, hero, tactics.abilities(game, hero, powers, actions))
    return View(
        game.world.title,
        state.turn,
        state.status,
        me,
        tuple([(_equipped if it.id in worn else _item)(game.world, it.id) for it in pack]),
        _room(game, hero, me),
        _map(game),
        _quest(game),
        tuple(
            [
                Companion(h.id, h.name, h.hp, h.max_hp, h.room, h.level, h.calling or None)
                for h in state.heroes
            ]
        ),
        actions,
        None if state.status == "playing" else _recap(game),
        "descent" if stage else "escape",
        stage.floor if stage else 1,
        stage.floors if stage else 1,
        state.journey.coins if state.journey else None,
        camp(game, hero, _item),
        game.world.language,
    )


def _hero(game: Game, hero: Hero, abilities: tuple[AbilityView, ...]) -> HeroView:
    world, levels = game.world, game.world.balance.levels
    level_xp = levels[hero.level - 1].xp
    # At the top level the bar stays full.
    next_xp = levels[hero.level].xp if hero.level < len(levels) else max(hero.xp, level_xp + 1)
    conditions = ("fallen",) if hero.hp <= 0 else tuple(hero.statuses)
    return HeroView(
        hero.id,
        hero.name,
        hero.hp,
        hero.max_hp,
        odds.hero_attack(world, hero),
        odds.hero_defense(world, hero),
        hero.level,
        hero.xp,
        hero.facing,
        level_xp,
        next_xp,
        conditions,
        world.balance.revives - game.state.revives,
        hero.calling or None,
        world.classes[hero.calling].name if hero.calling in world.classes else "",
        hero.backstory,
        abilities,
        tuple([tactics.perk(each) for each in callings.perks_of(world, hero)[1:]]),
        tuple([tactics.perk(each) for each in callings.choice(world, hero)]),
        rests_left(game),
        tuple([name for name in conditions if hero.hp <= 0 or world.statuses[name].harmful]),
    )


@per_world
def _item(world: World, key: str) -> ItemView:
    item = world.items[key]
    kind = "key" if item.kind == "thing" or item.kind == "charm" else item.kind
    return ItemView(
        item.id,
        item.name,
        kind,
        shared(item.summary),
        item.description,
        False,
        item.color,
        item.kind,
        shared(gist.effects(item)),
    )


@per_world
def _equipped(world: World, key: str) -> ItemView:
    return replace(_item(world, key), equipped=True)


def _room(game: Game, hero: Hero, me: HeroView) -> RoomView:
    world, here, sides = game.world, hero.room, SIDES[hero.facing]
    room = world.rooms[here]
    monsters, corpses, people, features = [], [], [], []
    for feature in game.fixtures(here):
        if feature.speaks:
            people.append(
                PersonView(feature.id, feature.name, feature.description, feature.figure, "peaceful")
            )
        if feature.kind != "person":
            color = world.items[feature.key].color if feature.key else ""
            done = feature.id in game.state.opened
            features.append(
                FeatureView(feature.id, feature.name, feature.kind, game.locked(feature), done, color)
            )
    for key, foe in game.state.foes.items():
        if foe.room == here:
            monster = world.monsters[key]
            if foe.hp <= 0:
                corpses.append(CorpseView(key, monster.name))
            elif foe.stance == "hostile":
                monsters.append(_monster(game, monster, foe, hero, me))
            else:
                people.append(
                    PersonView(
                        key, monster.name, monster.description, monster.figure, foe.stance, game.has_key(key)
                    )
                )
    noises = sounds(game, here) if here in game.state.heard else None
    exits = tuple([_exit(game, way, to, sides[way], noises) for way, to in room.exits.items()])
    items = [_item(world, key) for key, place in game.state.places.items() if place == here]
    return RoomView(
        here,
        room.name,
        room.description,
        _image(room, exits),
        exits,
        tuple(items),
        tuple(monsters),
        tuple(features),
        tuple(corpses),
        tuple(people),
        tactics.props(game, here),
        tuple([piece.name for piece in game.scenery(here)]),
        room.biome,
    )


def _image(room: Room, exits: tuple[ExitView, ...]) -> str:
    sides = [way.side for way in exits]
    arches = "l" * ("left" in sides) + "m" * ("middle" in sides) + "r" * ("right" in sides)
    return f"/assets/images/rooms/{room.biome}_{room.scene}{'_' if arches else ''}{arches}.png"


def _exit(
    game: Game, direction: Direction, way: Exit, side: Side, noises: dict[Direction, str] | None
) -> ExitView:
    heard = None if noises is None else noises.get(direction, "")
    beyond = game.world.rooms[way.to].name if way.to in game.state.visited else None
    if way.door is None:
        return ExitView(direction, False, side, None, beyond, heard)
    door = game.world.features[way.door]
    return ExitView(direction, game.locked(door), side, door.name, beyond, heard)


def _monster(game: Game, monster: Monster, foe: Foe, hero: Hero, me: HeroView) -> MonsterView:
    world = game.world
    attack, defense = odds.monster_attack(world, monster, foe), odds.monster_defense(world, monster, foe)
    need = odds.blow_need(world, attack, foe, me.defense, heavy=foe.winding_at == me.id)
    conditions = sorted(foe.statuses, key=lambda name: not foe.statuses[name])
    return MonsterView(
        id=monster.id,
        name=monster.name,
        hp=foe.hp,
        max_hp=monster.max_hp,
        winding_up=foe.winding_at is not None,
        winding_at=foe.winding_at,
        description=monster.description,
        breed=monster.breed,
        figure=monster.figure,
        trait=monster.manner,
        hit_chance=odds.percent(odds.attack_need(world, hero, defense)),
        threat=0 if odds.helpless(world, foe) else odds.percent(need),
        conditions=tuple(conditions),
        attack=attack,
        defense=defense,
        intent=tactics.intent_of(game, monster, hero),
        has_key=game.has_key(monster.id),
    )


def _map(game: Game) -> tuple[MapRoom, ...]:
    world = game.world
    return tuple([_doorless(world, key) or _with_doors(game, key) for key in game.state.visited])


@per_world
def _doorless(world: World, key: str) -> MapRoom | None:
    room = world.rooms[key]
    return None if any(way.door for way in room.exits.values()) else _drawn(room, [])


def _with_doors(game: Game, key: str) -> MapRoom:
    room, doors = game.world.rooms[key], game.world.features
    return _drawn(room, [way for way, to in room.exits.items() if to.door and game.locked(doors[to.door])])


def _drawn(room: Room, locked: list[Direction]) -> MapRoom:
    exits = tuple([_MAP_EXITS[direction][direction in locked] for direction in room.exits])
    return MapRoom(room.id, room.name, room.x, room.y, exits, room.z)


def _quest(game: Game) -> QuestView:
    quest = game.world.quest
    return QuestView(quest.title, quest.description, tuple([_step(game, step) for step in quest.steps]))


def _step(game: Game, step: QuestStep) -> StepView:
    stage, state, done = game.world.stage, game.state, step.id in game.state.done
    if done or not (stage and stage.race and stage.race.step == step.id and state.journey):
        return StepView(step.description, done)
    left = max(stage.race.calls) - state.journey.rounds
    return StepView(f"{step.description} ({f'turns left: {left}' if left else 'too late'})", done)


def _recap(game: Game) -> Recap:
    world, state = game.world, game.state
    text = closing_words(game) or (
        "The quest is complete." if state.status == "won" else "The quest ends here."
    )
    rooms, kills = (state.journey.rooms, state.journey.kills) if state.journey else (0, 0)
    return Recap(
        text,
        None if world.ranked else world.seed,
        score(game),
        rooms + len(state.visited),
        kills + sum(foe.hp <= 0 for foe in state.foes.values()),
        state.ending or None,
    )
