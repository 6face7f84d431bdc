"""What `check` proves, and how the rules keep a party from breaking it."""

import pytest

from llm_rpg_engine.model import commands as c
from llm_rpg_engine.rules import join, leave, perform
from llm_rpg_engine.worlds.adventure.proof import commands_of
from llm_rpg_engine.worlds.solver import plan
from tests.engine.adventure.example import load, named, refusal
from tests.engine.adventure.playing import DOOM, GATE, HOME, Party, house, rule
from tests.support.adventures import entry, tangled, thing

PAY = rule("give coin to Tam", "open gate")
HATCH = thing("door", "hatch", between=["Hall", "Study"])
KEYED = thing("door", "gate", between=["Hall", "Vault"], key="key")
POTION = thing("item", "potion", kind="consumable", hp=5, in_="Hall")
ROGUE = {"if_": ["class rogue"]}


def way(party, name="Ann"):
    return commands_of(party.game, plan(party.game, party.hero(name).id))


@pytest.mark.parametrize(
    ("entries", "culprit", "trail"),
    [
        ([GATE, PAY], rule("use coin on bell", "spend coin"), "take coin; use coin on bell"),
        ([GATE, rule("give potion to Tam", "open gate")], POTION, "take potion; use potion"),
        ([HATCH], rule("enter Study", "close hatch"), "go east"),
        ([HATCH, rule("enter Study", "close hatch"), rule("say out", "open hatch", if_="not flag rung")],
         rule("rub coin", "set rung", if_=["in Study", "not open hatch"]), "take coin; go east; rub coin"),
        ([GATE], rule("pull lever", "open gate", roll=11, once=True), "pull lever (the roll fails)"),
        ([GATE, PAY], rule("ring bell", "move Tam to Vault"), "ring bell"),
        ([GATE, PAY], rule("turn 50", "spend coin"), "wait until turn 50"),
        ([GATE, rule("pull lever", "open gate", if_=["not flag rung"])],
         rule("say oops", "set rung"), "say oops"),
        ([GATE, PAY, rule("take coin", "give coin", if_=["not flag rung"], else_="No.")],
         rule("ring bell", "set rung"), "ring bell"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)  # fmt: skip
def test_a_dead_end_is_reported_on_its_line_with_the_way_there(entries, culprit, trail):
    [mistake] = refusal(house(*entries, culprit)).mistakes
    assert mistake.line == house(*entries).count("\n") + 1
    assert mistake.cause.startswith("There is a dead end.")
    assert mistake.cause.endswith(f"after: {trail}.")


@pytest.mark.parametrize(
    "entries",
    [
        [GATE, PAY, rule("use coin on bell", "spend coin"), rule("talk to Tam", "give coin")],
        [GATE, PAY, DOOM, rule("use coin on bell", "spend coin", "end doom")],
        [GATE, rule("pull lever", "open gate", roll=11)],
        [GATE, DOOM, rule("pull lever", "open gate", roll=11, once=True, fail=["end doom"])],
        [HATCH, rule("enter Study", "close hatch"), rule("say out", "open hatch")],
        [
            GATE,
            rule("pull lever", "open gate", **ROGUE),
            rule("ring bell", "open gate", if_=["not class rogue"]),
        ],
    ],
)
def test_what_can_be_mended_or_ends_the_game_is_no_dead_end(entries):
    assert load(house(*entries))


def test_a_step_that_is_done_in_passing_is_no_dead_end():
    rooms = thing("room", "Porch", west="Study", east="Pit"), thing("room", "Pit")
    trap = thing("door", "hatch", between=["Porch", "Pit"]), rule("enter Pit", "close hatch")
    step = entry("quest.step", description="Pass", when=["in Study"])
    assert load(house(*rooms, *trap, step, rule("say done", "set done", if_=["in Pit"]), goal=["flag done"]))


@pytest.mark.parametrize("doom", ["end doom", "hurt 500"])
def test_the_shortest_win_must_fit_inside_a_deadline(doom):
    party = Party(house(GATE, PAY, DOOM, rule("turn 3", doom)))
    party.type(*way(party))
    assert (party.status, party.turn) == ("won", 3)
    assert "fits in 2 turns. One way to win is: take coin; give coin to tam; go north." in str(
        refusal(house(GATE, PAY, DOOM, rule("turn 2", doom)))
    )


def test_a_deadline_that_can_be_lifted_need_only_be_lifted_in_time():
    party = Party(
        house(GATE, PAY, DOOM, rule("ring bell", "set safe"), rule("turn 1", "end doom", if_="not flag safe"))
    )
    assert way(party)[0] == "ring bell"


@pytest.mark.parametrize(
    "entries",
    [
        [GATE, PAY, rule("take coin", if_=["in Study"], else_="It is glued down.")],
        [GATE, rule("pull lever", "hurt 50", "open gate")],
        [rule("enter Vault", "end doom"), DOOM],
    ],
)
def test_a_way_that_is_refused_or_fatal_wins_nothing(entries):
    assert "dead end" not in str(refusal(house(*entries)))


def test_every_class_must_be_able_to_win():
    assert "For a rogue, no way" in str(
        refusal(house(GATE, rule("pull lever", "open gate", if_="not class rogue")))
    )
    assert "For a hero of no class, no way" in str(
        refusal(house(GATE, rule("pull lever", "open gate", **ROGUE)))
    )


def test_a_win_must_not_hang_on_a_friend_who_may_leave():
    text = house(GATE, PAY, rule("ring bell", "spend coin", "set rung", **ROGUE),
                 rule("pull lever", "open gate", if_=["class rogue", "flag rung"]))  # fmt: skip
    assert "whose friend of another class has fallen or left, there is a dead end" in str(refusal(text))


@pytest.mark.parametrize(
    "entries",
    [
        [GATE, PAY, rule("ring bell", "close gate")],
        [GATE, rule("pull lever", "open gate", if_=["has coin", "not flag sulking"]),
         rule("take coin", "give coin", "set paid", if_="not flag paid"),
         rule("ring bell", "set sulking", if_=["flag paid", "not has coin"])],
    ],
)  # fmt: skip
def test_a_needed_item_is_kept_where_putting_it_down_could_strand_the_party(entries):
    party = Party(house(*entries, thing("monster", "rat", in_="Hall", hp=99)), "Bo")
    party.type("take coin", "drop coin", "throw coin at rat")
    assert party.carried() == ["coin"]
    party.game = leave(party.game, party.hero().id).game
    assert party.carried("Bo") == ["coin"]


def test_a_needed_item_that_could_not_be_picked_up_again_is_kept():
    pay, hot = rule("give medal to Tam", "open gate"), rule("take medal", text="Too hot.")
    party = Party(house(GATE, pay, hot, rule("ring bell", "give medal", once=True)))
    party.type("ring bell", "drop medal")
    assert party.carried() == ["medal"]


def test_a_needed_missile_is_not_thrown_away():
    bomb, rat = (
        thing("item", "bomb", kind="consumable", damage=5, in_="Hall"),
        thing("monster", "rat", in_="Hall"),
    )
    party = Party(house(GATE, bomb, rat, rule("use bomb on gate", "spend bomb", "open gate")))
    party.type("take bomb", "throw bomb at rat", "use bomb")
    party.type("use bomb on gate", "north")
    assert party.status == "won"


def test_an_item_may_have_to_be_put_down_and_slips_from_a_fallen_hero():
    squeeze = rule("pull lever", "open gate", if_=["not has medal", "flag rung"])
    party = Party(
        house(GATE, squeeze, rule("ring bell", "give medal", "set rung"), rule("say ow", "hurt 500")), "Bo"
    )
    assert way(party) == ["ring bell", "drop medal", "pull lever", "go north"]
    party.type("ring bell", "say ow")
    party.type("pull lever", "north", by="Bo")
    assert party.status == "won"


def test_a_needed_item_is_no_bribe_and_a_needed_lock_cannot_be_forced():
    guard = thing("monster", "guard", in_="Hall", hp=99, persona="Greedy.")
    box = thing("chest", "box", in_="Hall", locked=True), thing("item", "pearl", kind="thing", in_="box")
    party = Party(
        house(GATE, guard, *box, rule("give coin to Tam", "open box"), rule("rub pearl", "open gate"))
    )
    party.type("take coin", "bribe guard with coin")
    assert party.carried() == ["coin"]
    for name in ("box", "gate"):
        trick = c.Improvise("force", "easy", named(party.game.world.features, name).id)
        assert isinstance(perform(party.game, party.hero().id, trick), c.Refusal)


def test_a_monster_yields_and_roams_only_if_no_rule_can_tell():
    def guard(*rules):
        key = thing("item", "key", kind="key", in_="guard")
        world = load(
            house(KEYED, key, thing("monster", "guard", in_="Study", leash=1, persona="Bored."), *rules)
        )
        return named(world.monsters, "guard")

    assert (guard().temper.yields, guard().leash) == (True, 1)
    assert not guard(rule("death guard", "xp 1")).temper.yields
    assert guard(rule("pull lever", "xp 1", if_="not visited Study")).leash == 0


def test_no_ability_gets_round_a_rule():
    guard, pearl = (
        thing("monster", "guard", in_="Hall", hp=99),
        thing("item", "pearl", kind="thing", in_="guard"),
    )
    party = Party(house(guard, pearl, rule("take pearl", text="It burns.")))
    party.hero().calling = "rogue"
    assert (
        "nothing to be had"
        in perform(party.game, party.hero().id, c.Invoke("Pilfer", *party.game.state.foes)).text
    )

    party = Party(house(thing("monster", "golem", in_="Hall", hp=1), rule("attack golem", text="Clang.")))
    party.hero().calling, party.hero().perks = "fighter", ("Heavy Hand", "Wide Swing", "Brawler", "Spite")
    party.type("wait")
    assert party.hero().hp < party.hero().max_hp
    assert [foe.hp for foe in party.game.state.foes.values()] == [1]


def test_asking_a_prisoner_about_something_else_does_not_get_round_a_rule():
    monk = thing("prisoner", "monk", in_="Hall"), thing("item", "pearl", kind="thing", in_="monk")
    party = Party(house(*monk, rule("talk to monk", text="Hush.")))
    assert party.type("ask monk about the weather") == "Hush."


def test_nobody_is_left_behind_a_door_that_shuts():
    party = Party(
        house(HATCH, rule("enter Study", "close hatch"), rule("say up", "move hero to Vault")), "Bo"
    )
    party.type("east")
    party.game = join(party.game, "Cy").game
    assert [party.room(name) for name in ("Ann", "Bo", "Cy")] == ["Study"] * 3


def test_a_plan_prefers_the_first_winning_ending_and_picks_no_fight():
    sphinx = thing("monster", "sphinx", in_="Hall", peaceful=True)
    other = entry("ending", name="away", text="Off you go."), rule("ring bell", "end away")
    party = Party(
        house(HOME, *other, sphinx, rule("death sphinx", "end home"), rule("give coin to Tam", "end home"))
    )
    assert way(party) == ["take coin", "give coin to tam"]


def test_what_is_too_tangled_is_refused_and_a_hint_gives_up():
    assert "too large to prove" in str(refusal(tangled()))
    party = Party(house(GATE, PAY))
    assert plan(party.game, party.hero().id, steps=10) is None
