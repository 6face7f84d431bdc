"""The Descent: what it is made of, what carries on down it, and that every way through it can be finished."""

from functools import cache
from itertools import count
from random import Random

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from llm_rpg_engine import Game, Memory, new_game, parse, play, view
from llm_rpg_engine.content.descent import QUESTS
from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.creation import join
from llm_rpg_engine.model.packing import unpacked
from llm_rpg_engine.model.world import World
from llm_rpg_engine.rules import begin, leave, score
from llm_rpg_engine.rules.turn import copied
from llm_rpg_engine.worlds.hints import hint
from tests.support.descent_rules import broken_rules


@cache
def descent(seed):
    return new_game(seed=seed, mode="descent")


class Player:
    """Types lines at a game whose heroes can be mended, and whose floors can be emptied."""

    def __init__(self, game):
        self.game, self.hero_id, self.memory = (
            Game(game.world, copied(game.state)),
            game.hero_ids[0],
            Memory(),
        )

    @classmethod
    def starting_with(cls, title):
        return cls(next(game for game in map(descent, count()) if game.world.quest.title == title))

    @property
    def view(self):
        return view(self.game, self.hero_id)

    def type(self, line, hero_id=None):
        hero_id = hero_id or self.hero_id
        outcome = play(self.game, hero_id, parse(self.game, hero_id, line, self.memory), self.memory)
        self.game, self.memory = outcome.game, outcome.memory
        return outcome

    def follow_hints(self, until):
        for _ in range(1500):
            if until():
                return self
            hero = self.game.hero(self.hero_id)
            hero.hp = hero.max_hp
            command = hint(self.game, self.hero_id).command
            offered = [action.command for action in self.view.actions]
            assert command in offered or command.startswith("go to "), command
            assert self.type(command).kind != "reply", command
        raise AssertionError("The hints led nowhere.")

    def clear(self):
        for key, foe in self.game.state.foes.items():
            if foe.room != self.nowhere:
                self.game.state.foes[key] = replace(foe, hp=min(foe.hp, 1))
        return self

    @property
    def nowhere(self):
        return next(room.id for room in self.game.world.rooms.values() if not room.exits)

    def to_stairs(self):
        return self.clear().follow_hints(lambda: hint(self.game, self.hero_id).command == "go down")

    def to_camp(self):
        self.to_stairs().type("go down")
        return self

    def with_coins(self, coins):
        self.game.state.journey = replace(self.game.state.journey, coins=coins)
        return self

    def onward(self):
        self.type("go west")
        return self.type("go down")


@pytest.fixture(scope="module")
def camped():
    return Player(descent(0)).to_camp().game


@pytest.mark.parametrize("seed", range(12))
def test_every_descent_keeps_its_rules(seed):
    assert broken_rules(descent(seed).world) == []


def test_a_seed_gives_one_descent_and_a_theme_its_first_floor():
    assert new_game(seed=3, mode="descent") == descent(3)
    assert new_game(seed=3, mode="descent", theme="pirates").world.voice == "wreck"
    assert len({descent(seed).world.voice for seed in range(12)}) > 2


@pytest.mark.parametrize("wish", [{"mode": "ascent"}, {"mode": "descent", "adventure": "tutorial"}])
def test_a_mode_that_cannot_be_played_is_refused(wish):
    with pytest.raises(ValueError, match=r"mode|Descent"):
        new_game(seed=1, **wish)


@pytest.mark.parametrize(("seed", "calling"), list(enumerate(["", *CLASSES])))
def test_the_plainest_hints_win_it_with_moves_that_can_be_clicked(seed, calling):
    player, sizes = Player(begin(descent(seed).world, "Ada", seed, calling)), []
    for floor in range(1, 5):
        assert (player.view.floor, len(player.view.map)) == (floor, 1)
        assert set(player.game.state.foes) == set(player.game.world.monsters)
        player.clear().follow_hints(lambda: player.view.floor > floor or player.view.recap)  # noqa: B023
        sizes.append(len(msgpack.encode(player.game.state)))
    assert player.view.status == "won" and player.view.recap.rooms > 40
    assert max(sizes) < 2000


def test_the_stairs_take_everyone_with_their_gear_and_leave_the_keys():
    player = Player(descent(0))
    for name in ("Bo", "Cy"):
        player.game = join(player.game, name).game
    player.to_stairs()
    before, points = player.view, score(player.game)
    player.game.state.heroes[1].hp = 0
    assert any(item.sort == "key" for item in before.inventory)
    player.type("go down")
    after = player.view
    assert {friend.room_id for friend in after.party} == {after.room.id}
    assert all(friend.hp > 0 for friend in after.party)
    assert after.inventory == tuple(item for item in before.inventory if item.sort != "key")
    assert (after.floor, after.hero.xp, after.coins > 0) == (1, before.hero.xp, True)
    assert score(player.game) > points


def test_the_stairs_are_not_taken_at_the_end_of_a_longer_line(camped):
    player = Player(camped)
    outcome = player.type("go west, then go down")
    assert (player.view.floor, outcome.stopped, outcome.suggestions) == (1, True, ("go down",))


def test_any_stage_and_a_state_make_the_game_again(camped):
    player = Player(camped)
    player.onward()
    first = descent(0)
    assert Game(first.world, player.game.state) == player.game
    stored = msgpack.decode(msgpack.encode(player.game.world), type=World)
    assert Game(stored, first.state) == first


def test_each_way_down_leads_to_the_quest_that_it_names(camped):
    titles = set()
    for way in view(camped, camped.hero_ids[0]).camp.ways:
        player = Player(camped)
        player.type(way.command)
        (last,) = [each for each in player.view.camp.ways if each.final]
        player.type(last.command)
        assert (player.view.floor, player.view.camp) == (2, None) and player.view.quest.title in way.name
        titles.add(player.view.quest.title)
    assert len(titles) == 2


def test_the_trader_sells_for_coins_and_never_on_credit(camped):
    player = Player(camped)
    deal = player.view.camp.wares[0]
    refused = player.with_coins(deal.price - 1).type(f"buy {deal.item.name}")
    assert refused.kind == "reply" and f"{deal.price} coins" in refused.text
    assert player.view.camp.wares[0].command is None
    assert player.type(f"take {deal.item.name}").kind == "reply"
    assert f"{deal.price} coins" in player.type("buy").text
    player.with_coins(deal.price).type(player.view.camp.wares[0].command)
    assert player.view.coins == 0 and deal.item in player.view.inventory
    assert deal.item not in [each.item for each in player.view.camp.wares]
    player.type(f"sell {deal.item.name}")
    assert 0 < player.view.coins < deal.price and deal.item not in player.view.inventory


def test_what_is_worn_is_not_sold_and_nothing_is_traded_away_from_the_fire(camped):
    player = Player(camped).with_coins(500)
    worn = next(item for item in player.view.inventory if item.equipped)
    assert player.type(f"sell {worn.name}").kind == "reply"
    ware = player.view.camp.wares[0]
    player.type("go east")
    assert player.type(ware.command).kind == "reply" and player.view.camp.wares[0].command is None


@pytest.mark.parametrize(("first", "second"), [("rest", "spar with dummy"), ("spar with dummy", "rest")])
def test_a_night_is_for_sleep_or_for_training(camped, first, second):
    player = Player(camped)
    hero = player.game.state.heroes[0]
    hero.hp, hero.level, xp = 5, len(camped.world.balance.levels), hero.xp
    player.type(first)
    assert player.type(second).kind == "reply"
    seen = player.view.hero
    assert (seen.hp == seen.max_hp, seen.xp > xp) == (first == "rest", first != "rest")


def test_an_unhurt_hero_who_rests_keeps_the_night(camped):
    player = Player(camped)
    player.game.state.heroes[0].hp = player.view.hero.max_hp
    assert (player.type("rest").kind, player.type("spar with dummy").kind) == ("reply", "turn")


def test_a_newcomer_arrives_beside_the_party_with_gear_that_no_trader_wants(camped):
    player = Player(camped)
    player.onward()
    player.game = join(player.game, "Bo").game
    seen = view(player.game, player.game.hero_ids[1])
    assert (seen.room.id, seen.hero.level) == (player.view.room.id, player.view.hero.level)
    assert [item.sort for item in seen.inventory if item.equipped] == ["weapon", "armor"]
    player.game = leave(player.game, player.game.hero_ids[1]).game
    player.type("take all")
    lent = {item.id for item in seen.inventory}
    assert lent <= {item.id for item in player.view.inventory}
    assert lent.isdisjoint(player.to_camp().game.world.stage.market.bids)


def test_a_newcomer_to_a_camp_is_armed_too(camped):
    game = join(camped, "Bo").game
    assert [item.sort for item in view(game, game.hero_ids[1]).inventory] == ["weapon", "armor"]


@pytest.mark.parametrize("paid", [False, True])
def test_the_rescued_turn_up_at_camp_and_either_pay_or_help_at_the_last(paid):
    player = Player.starting_with("The Rescue").clear()
    player.follow_hints(lambda: player.view.quest.steps[1].done)
    captive = next(each for each in player.game.world.features.values() if each.kind == "person").name
    if paid:
        player.type(f"ask {captive} about reward")
    player.to_camp()
    assert player.view.coins == 25 + 30 * paid
    pack = len(player.view.inventory)
    player.type(f"talk to {captive}")
    player.type(f"talk to {captive}")
    assert len(player.view.inventory) == pack + 1
    assert ("Square!" in last_meeting(player.game)) != paid


@pytest.mark.parametrize("spared", [False, True])
def test_a_quarry_is_worth_a_bounty_dead_and_a_friend_alive(spared):
    player = Player.starting_with("The Hunt").to_stairs()
    quarry = next(each for each in player.game.world.monsters.values() if "notorious" in each.aliases)
    player.game.state.foes[quarry.id] = replace(
        player.game.state.foes[quarry.id], hp=int(spared), yielded=spared, stance="peaceful"
    )
    player.type("go down")
    assert player.view.coins == 25 + 35 * (not spared)
    assert (quarry.name in [person.name for person in player.view.room.people]) == spared
    assert ("nice to it" in last_meeting(player.game)) == spared


def test_a_thief_who_is_seen_is_followed():
    game = Player.starting_with("The Theft").to_camp().game
    for memories in ((), ("theft_wanted",)):
        state = last_floor(game, memories).state
        rooms = last_floor(game, memories).world.rooms
        assert sum(not rooms[foe.room].exits for foe in state.foes.values()) == 1 - len(memories)


@pytest.mark.parametrize("party", [1, 3])
def test_a_race_gives_any_party_the_same_rounds_and_a_loser_can_buy_the_prize(party):
    player = Player.starting_with("The Race")
    for name in ("Bo", "Cy")[: party - 1]:
        player.game = join(player.game, name).game
    for key, foe in player.game.state.foes.items():
        player.game.state.foes[key] = replace(foe, hp=0)
    rounds = max(player.game.world.stage.race.calls)
    assert f"turns left: {rounds}" in player.view.quest.steps[0].description
    for _ in range(rounds):
        assert "too late" not in player.view.quest.steps[0].description
        for hero_id in player.game.hero_ids:
            player.type("wait", hero_id)
    assert "too late" in player.view.quest.steps[0].description
    assert [deal.item.sort for deal in player.to_camp().view.camp.wares].count("weapon") == 2


def test_the_winner_of_a_race_has_the_prize_and_hears_no_more_of_it():
    player = Player.starting_with("The Race")
    for key, foe in player.game.state.foes.items():
        player.game.state.foes[key] = replace(foe, hp=0)
    player.follow_hints(lambda: player.view.quest.steps[0].done)
    assert any(item.name.startswith("choice ") for item in player.view.inventory)
    assert "laugh" not in "".join(player.type("wait").text for _ in range(40))


@pytest.mark.parametrize("title", [quest.title for quest in QUESTS.values() if not quest.last])
def test_no_clicking_about_leaves_a_floor_that_cannot_be_finished(title):
    player, rng = Player.starting_with(title).clear(), Random(title)
    for _ in range(150):
        hero = player.game.state.heroes[0]
        hero.hp = hero.max_hp
        command = rng.choice([each.command for each in player.view.actions if each.command != "go down"])
        assert player.type(command).kind != "reply", command
    assert player.to_camp().view.camp


def last_floor(game, memories=None):
    """Takes the stairs from the last camp, with what has been remembered so far."""
    journey = game.state.journey
    path = journey.path
    while (world := unpacked(game.world, path)).stage.floor < 3 or not world.stage.market:
        path += (min(world.stage.onward.values()),)
    player = Player(begin(world, "Ada", 1))
    memories = journey.memories if memories is None else memories
    player.game.state.journey = replace(player.game.state.journey, memories=memories)
    player.onward()
    return player.game


def last_meeting(game):
    player = Player(last_floor(game))
    lair = next(each.spawn for each in player.game.world.monsters.values() if each.boss)
    door = next(
        way.door
        for way in player.game.world.rooms[lair].exits.values()
        if len(player.game.world.rooms[way.to].exits) > 1
    )
    porch = player.game.world.rooms[player.game.world.features[door].room]
    player.game.state.opened.append(door)
    player.game.state.heroes[0].room = porch.id
    return player.type(next(f"go {way}" for way, to in porch.exits.items() if to.to == lair)).text


def test_vanish_takes_a_roll_on_every_floor_of_a_descent_and_in_no_escape():
    def chance(player):
        return next(it.chance for it in player.view.hero.abilities if it.name == "Vanish")

    assert chance(Player(new_game(seed=1, calling="rogue"))) is None
    player = Player(new_game(seed=1, calling="rogue", mode="descent"))
    assert chance(player) == 75
    player.to_camp().onward()
    assert player.view.floor == 2
    assert 75 <= chance(player) < 100
