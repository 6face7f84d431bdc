from llm_rpg_engine.model.commands import Attack, Drop, Go, Open, Search, Stunt, Take, Wait
from llm_rpg_engine.model.conditions import Happened
from llm_rpg_engine.model.events import Levelled, Won
from llm_rpg_engine.model.world import Tip
from llm_rpg_engine.rules import score, tips_for
from llm_rpg_engine.worlds.hints import hint
from tests.support.drawn import HIT, Table, feature, item, kinds, monster, only, quest


def test_experience_brings_levels_and_levels_bring_stats_and_health():
    table = Table("A", monster("rat", "A", hp=1, xp=60), wounds=10)
    events = table.do(Attack("rat"), HIT)
    assert [event.level for event in events if isinstance(event, Levelled)] == [2, 3]
    hero = table.view().hero
    assert (hero.hp, hero.max_hp, hero.attack, hero.defense) == (48, 48, 4, 3)
    assert hero.level_xp <= hero.xp < hero.next_xp


def test_a_quest_of_all_steps_is_won_by_the_last_in_any_order_and_pays_its_reward():
    goals = [("UNLOCK_DOOR", "door"), ("FIND_ITEM", "key"), ("REACH_ROOM", "B"), ("KILL_ENTITY", "rat")]
    table = Table(
        "A=B",
        feature("door", "A", "door", key="key"),
        item("key", "A", "key"),
        item("crown", None, "key"),
        monster("rat", "B", hp=1),
        quest=quest(*goals, reward_xp=7, reward_items=("crown",)),
    )
    for command in (Take("key"), Open("door"), Drop("key"), Go("east")):
        table.do(command)
    assert [step.done for step in table.view().quest.steps] == [True, True, True, False]
    assert only(table.do(Attack("rat"), HIT), Won) == Won(7, ("crown",))
    assert (table.view().status, table.hero().xp, table.place("crown")) == ("won", 12, table.hero().id)


def test_one_named_step_can_win_and_no_monster_strikes_after_it():
    goals = quest(("KILL_ENTITY", "orc"), ("REACH_ROOM", "B"), win="step B")
    assert kinds(Table("A-B", monster("orc", "B"), quest=goals).do(Go("east"))) == [
        "Moved",
        "StepDone",
        "Won",
    ]


def test_a_faster_and_healthier_win_scores_more():
    def finish(waits, wounds):
        table = Table("A-Z", wounds=wounds)
        for command in [Wait()] * waits + [Go("east")]:
            table.do(command)
        return score(table.game)

    assert finish(0, 0) > finish(3, 0) > finish(3, 5) > score(Table("A-Z").game)


def test_each_tip_is_shown_once_on_its_occasion():
    tips = (Tip(text="Hello."), Tip(text="A again.", when=Happened("moved", ("A",))))
    table = Table("A-B", tips=tips)
    shown = [tips_for(None, table.game)]
    for direction in ("east", "west", "east", "west"):
        before = table.game
        table.do(Go(direction))
        shown.append(tips_for(before, table.game))
    assert shown == ["Hello.", "", "A again.", "", ""]


def test_a_hint_nudges_then_points_then_tells_and_never_names_what_is_hidden():
    table = Table(
        "A-B=Z", feature("door", "B", "door", key="key"), feature("bed", "A"), item("key", "bed", "key")
    )
    table.do(Go("east"))
    nudge, pointer, answer = (hint(table.game, table.hero().id).told(depth) for depth in range(3))
    assert "room A" not in nudge
    assert "room A" in pointer and "bed" not in pointer
    assert answer == 'Type "go to room a", and ask again.'
    assert "key" not in nudge + pointer + answer
    table.do(Go("west"))
    assert hint(table.game, table.hero().id).command == "search bed"
    table.do(Search("bed"))
    assert hint(table.game, table.hero().id).told(2) == 'Type "take key".'


def test_a_hint_to_prepare_for_a_fight_also_tells_the_way_on():
    things = item("sword", "A", "weapon", attack=2), monster("orc", "B")
    table = Table("A-B", *things, quest=quest(("KILL_ENTITY", "orc")))
    plainest = hint(table.game, table.hero().id).told(2)
    assert plainest == 'Type "take sword". To press on instead, type "go east".'


def test_a_hint_warns_of_a_wind_up_first():
    table = Table("A-Z", monster("ogre", "A", "brute"))
    for _ in range(3):
        table.do(Wait())
    assert hint(table.game, table.hero().id).command == "defend"


def test_in_a_fight_a_hint_names_the_stunt_that_suits_until_one_has_worked():
    table = Table("A-Z", monster("orc", "A", stunts={"blind": 5}))
    nudge, answer = (hint(table.game, table.hero().id).told(depth) for depth in (0, 2))
    assert "the orc" in nudge and "blind" not in nudge
    assert answer == 'Type "blind orc", whose odds are 80%.'
    table.do(Stunt("blind", "orc"), HIT)
    assert hint(table.game, table.hero().id).command == "attack orc"


def test_the_reward_s_level_heals_nobody_so_the_score_has_the_hit_points_at_the_win():
    table = Table("A-Z", quest=quest(("REACH_ROOM", "Z"), reward_xp=100))
    table.hero().hp = 22
    table.do(Go("east"))
    assert (table.hero().level, table.hero().hp) == (3, 22)
    assert score(table.game) == 100 + 50 + 2 * 10 + 500 + 5 * 22 + 299
