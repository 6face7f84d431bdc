"""What one viewer may know: a hero's room and pack, and what the party shares."""

from ..content.numbers import BREEDS
from ..model.state import Foe, Game, Hero, State
from ..model.views import (
    Companion,
    CorpseView,
    ExitView,
    FeatureView,
    HeroView,
    ItemView,
    MapExit,
    MapRoom,
    MonsterView,
    QuestView,
    Recap,
    RoomView,
    Side,
    StepView,
    View,
)
from ..model.world import DIRECTIONS, Direction, Exit, Feature, Item, Monster, Room
from ..rules import odds, score
from ..rules.combat import CONDITIONS
from .offers import offers

CLOCKWISE: tuple[Side, ...] = ("middle", "right", "back", "left")
SIDES: dict[Direction, dict[Direction, Side]] = {
    facing: {way: CLOCKWISE[index - turns] for index, way in enumerate(DIRECTIONS)}
    for turns, facing in enumerate(DIRECTIONS)
}
PACK_ORDER = {"weapon": 0, "armor": 1, "consumable": 2, "key": 3}


def view(game: Game, hero_id: str, previous: tuple[Game, View] | None = None) -> View:
    """`previous`, another moment of this game and this hero's view of it, lends the parts that are unchanged.

    The result is the same without it, only slower to make and to compare.
    """
    world, state, hero = game.world, game.state, game.hero(hero_id)
    inventory = chart = quest = items = setting = None
    if previous and previous[0].world is world and previous[1].hero.id == hero_id:
        old, was, seen = previous[0].state, previous[0].hero(hero_id), previous[1]
        if old.places == state.places:
            inventory = seen.inventory if (was.weapon, was.armor) == (hero.weapon, hero.armor) else None
            items = seen.room.items if was.room == hero.room else None
        if old.done == state.done:
            quest = seen.quest
        if _same_doors(game, old) and old.visited == state.visited[: len(old.visited)]:
            chart = _map(game, seen.map)
        if (
            chart is seen.map
            and old.opened == state.opened
            and (was.room, was.facing) == (hero.room, hero.facing)
        ):
            setting = seen.room
    inventory = _inventory(game, hero) if inventory is None else inventory
    me = _hero(game, hero)
    room = _room(game, hero, me, _floor(game, hero) if items is None else items, setting)
    return View(
        world.title,
        state.turn,
        state.status,
        me,
        inventory,
        room,
        chart or _map(game, ()),
        quest or _quest(game),
        tuple([Companion(h.id, h.name, h.hp, h.max_hp, h.room, h.level) for h in state.heroes]),
        offers(game, hero, room, inventory),
        None if state.status == "playing" else _recap(game),
    )


def _same_doors(game: Game, old: State) -> bool:
    now, features = game.state.opened, game.world.features
    return old.opened == now or all(features[key].kind != "door" for key in {*old.opened} ^ {*now})


def _hero(game: Game, hero: Hero) -> HeroView:
    world, levels = game.world, game.world.balance.levels
    level_xp = levels[hero.level - 1].xp
    # At the top level the bar stays full.
    next_xp = levels[hero.level].xp if hero.level < len(levels) else max(hero.xp, level_xp + 1)
    conditions = ("fallen",) if hero.hp <= 0 else ("poisoned",) if hero.poison else ()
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
    )


def _item(item: Item, *, equipped: bool) -> ItemView:
    return ItemView(item.id, item.name, item.kind, item.modifiers, item.description, equipped, item.color)


def _inventory(game: Game, hero: Hero) -> tuple[ItemView, ...]:
    items, worn = game.world.items, (hero.weapon, hero.armor)
    pack = [
        _item(items[key], equipped=key in worn)
        for key, place in game.state.places.items()
        if place == hero.id
    ]
    return tuple(sorted(pack, key=lambda item: (PACK_ORDER[item.kind], item.name, item.id)))


def _floor(game: Game, hero: Hero) -> tuple[ItemView, ...]:
    items, here = game.world.items, hero.room
    return tuple(
        [_item(items[key], equipped=False) for key, place in game.state.places.items() if place == here]
    )


def _room(
    game: Game, hero: Hero, me: HeroView, items: tuple[ItemView, ...], setting: RoomView | None
) -> RoomView:
    """`setting` is an earlier view of this room whose exits and features still hold."""
    world, here = game.world, hero.room
    room = world.rooms[here]
    monsters, corpses = [], []
    for key, foe in game.state.foes.items():
        if foe.room == here:
            if foe.hp > 0:
                monsters.append(_monster(game, world.monsters[key], foe, me))
            else:
                corpses.append(CorpseView(key, world.monsters[key].name))
    if setting:
        image, exits, features = setting.image, setting.exits, setting.features
    else:
        sides = SIDES[hero.facing]
        exits = tuple(
            [_exit(game, direction, way, sides[direction]) for direction, way in room.exits.items()]
        )
        features = tuple([_feature(game, feature) for feature in world.fixtures[here]])
        image = _image(room, exits)
    return RoomView(
        here, room.name, room.description, image, exits, items, tuple(monsters), features, tuple(corpses)
    )


def _image(room: Room, exits: tuple[ExitView, ...]) -> str:
    sides = [way.side for way in exits]
    arches = "l" * ("left" in sides) + "m" * ("middle" in sides) + "r" * ("right" in sides)
    return f"/assets/images/rooms/dungeon_{room.scene}{'_' if arches else ''}{arches}.png"


def _exit(game: Game, direction: Direction, way: Exit, side: Side) -> ExitView:
    beyond = game.world.rooms[way.to].name if way.to in game.state.visited else None
    if way.door is None:
        return ExitView(direction, False, side, None, beyond)
    door = game.world.features[way.door]
    return ExitView(direction, game.locked(door), side, door.name, beyond)


def _feature(game: Game, feature: Feature) -> FeatureView:
    color = game.world.items[feature.key].color if feature.key else ""
    done = feature.id in game.state.opened
    return FeatureView(feature.id, feature.name, feature.kind, game.locked(feature), done, color)


def _monster(game: Game, monster: Monster, foe: Foe, me: HeroView) -> MonsterView:
    balance = game.world.balance
    attack, defense = odds.monster_attack(balance, monster, foe), odds.monster_defense(balance, monster, foe)
    need = odds.blow_need(balance, attack, foe, me.defense, heavy=foe.winding_at == me.id)
    conditions = [CONDITIONS[kind] for kind in foe.effects]
    if foe.staggered:
        conditions.append("staggered")
    if odds.enraged(monster, foe):
        conditions.append("enraged")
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
        trait=BREEDS[monster.breed].trait,
        hit_chance=odds.percent(odds.to_hit(me.attack, defense)),
        threat=0 if odds.helpless(foe) else odds.percent(need),
        conditions=tuple(conditions),
        attack=attack,
        defense=defense,
    )


def _map(game: Game, drawn: tuple[MapRoom, ...]) -> tuple[MapRoom, ...]:
    """Adds the rooms visited since `drawn`."""
    doors, added = game.world.features, []
    for key in game.state.visited[len(drawn) :]:
        room = game.world.rooms[key]
        exits = [
            MapExit(direction, way.door is not None and game.locked(doors[way.door]))
            for direction, way in room.exits.items()
        ]
        added.append(MapRoom(key, room.name, room.x, room.y, tuple(exits)))
    return (*drawn, *added) if added else drawn


def _quest(game: Game) -> QuestView:
    quest = game.world.quest
    steps = tuple(StepView(step.description, step.id in game.state.done) for step in quest.steps)
    return QuestView(quest.title, quest.description, steps)


def _recap(game: Game) -> Recap:
    world, state = game.world, game.state
    if state.status == "won":
        text = world.quest.victory or "The quest is complete."
    else:
        text = world.quest.defeat or "The quest ends here."
    kills = sum(foe.hp <= 0 for foe in state.foes.values())
    return Recap(text, None if world.ranked else world.seed, score(game), len(state.visited), kills)
