"""Answers, speech and second thoughts, through the real socket."""

import pytest

from tests.gamemaster.rig import moves
from tests.support.sockets import seated

SNARL = 'He looks you over. "Not enough," he says.'
QUESTION = "How much are they paying you, friend?"
LUNGE = "I give him what he has coming"


@pytest.fixture
async def party(narrated):
    """Two heroes before the tutorial's goblin, and a spectator."""
    server, model = narrated
    game = server.create(adventure="tutorial", seed=1, name="Mira")
    tobin = server.join(game, "Tobin")
    async with (
        seated(server, game) as mira,
        seated(server, game, tobin) as friend,
        seated(server, game, game["watch"]) as watcher,
    ):
        for player in (mira, friend):
            await player.passage(await player.play("go east"))
        model.reset()
        yield server, model, game, mira, friend, watcher


async def speak(player, model, line, passage):
    model.script("parse", moves("speak|chat|goblin", quote=line))
    model.script("narrate", passage)
    update = await player.play(line)
    await player.passage(update)
    return update


async def test_everyone_sees_one_conversation_and_it_is_in_the_replay_and_the_download(party):
    server, model, game, mira, friend, watcher = party
    turn = mira.view["turn"]
    update = await speak(mira, model, QUESTION, SNARL)
    assert (update["kind"], update["listener"], mira.view["turn"]) == ("aside", "goblin guard", turn)
    assert [call.role for call in model.calls()][:2] == ["parse", "narrate"]
    assert len(model.calls("parse")) == 1
    for other in (friend, watcher):
        assert (await other.passage(update))["text"] == SNARL
        assert other.log[update["seq"]]["input"] == QUESTION
    entry = server.call("GET", game, "/replay").json()["moments"][-1]["entry"]
    assert (entry["kind"], entry["input"], entry["narration"]) == ("aside", QUESTION, SNARL)
    story = server.call("GET", game, "/story").text
    assert QUESTION in story
    assert SNARL in story


async def test_a_speaker_remembers_what_anyone_said_and_the_checker_hears_none_of_it(party):
    _, model, _, mira, friend, _ = party
    await speak(mira, model, QUESTION, SNARL)
    await friend.play("ooc: my cat is on the keyboard")
    await speak(friend, model, "And if we doubled it?", "He scratches an ear. He is thinking.")
    for role in ("parse", "narrate"):
        question = model.calls(role)[-1].question
        assert (QUESTION in question, "Not enough" in question, "my cat" in question) == (True, True, False)
    assert not any(words in call.question for call in model.calls("check") for words in (QUESTION, "doubled"))


async def test_a_misread_turn_is_taken_back_in_a_party(party):
    _, model, _, mira, friend, _ = party
    before = mira.view
    model.script("parse", moves("command|attack goblin", quote=LUNGE))
    update = await mira.play(LUNGE)
    assert (update["read"], update.get("alone", False)) == (True, False)
    await friend.play("say oh no")
    assert (await friend.say("not what I meant"))["type"] == "reply"
    assert (await mira.say("undo"))["type"] == "reply"
    assert (await mira.play("not what I meant"))["kind"] == "undo"
    assert mira.view == before
    assert (await mira.say("not what I meant"))["type"] == "reply"


async def test_a_turn_stands_once_a_friend_has_acted_or_if_no_model_read_it(party):
    _, model, _, mira, friend, _ = party
    model.script("parse", moves("command|attack goblin", quote=LUNGE))
    await mira.play(LUNGE)
    await friend.play("defend")
    for player in (mira, friend):
        assert "only a turn of your own" in (await player.say("not what I meant"))["text"]


async def test_not_what_i_meant_of_an_answer_costs_a_lone_player_no_turn(narrated):
    server, model = narrated
    async with seated(server, server.create(adventure="tutorial", seed=1)) as player:
        await player.play("go east")
        await speak(player, model, QUESTION, SNARL)
        assert (await player.say("not what I meant"))["suggestions"] == ["undo"]
        before = player.view
        model.script("parse", moves("command|attack goblin", quote=LUNGE))
        await player.play(LUNGE)
        await speak(player, model, QUESTION, "He only growls.")
        await player.play("not what I meant")
        assert player.view == before


async def test_chat_beside_a_deed_is_sent_to_no_model(party):
    _, model, _, mira, *_ = party
    update = await mira.play("defend ((my cat is ill))")
    assert "my cat" in update["text"]
    await mira.passage(update)
    model.script("parse", moves("speak|chat|goblin", quote=QUESTION))
    await mira.passage(await mira.play(f"{QUESTION} // my cat again"))
    await speak(mira, model, "And if we doubled it?", SNARL)
    assert {call.role for call in model.calls()} == {"parse", "narrate", "check"}
    assert not [call.question for call in model.calls() if "my cat" in call.question]


async def test_a_trick_shows_its_ruling_and_its_stakes(party):
    _, model, _, mira, *_ = party
    line = "I fling the whole weapon rack at him"
    model.script("parse", moves("improvise|harm|goblin|weapon rack|hard", quote=line))
    update = await mira.play(line)
    assert update["understood"] == ["improvise: harm goblin guard with weapon rack (hard)"]
    assert (update["dice"][0]["need"], "damage" in update["dice"][0]["stakes"]) == (15, True)


async def test_when_the_parser_fails_the_grammars_turn_says_why(party):
    _, model, _, mira, *_ = party
    model.always("parse", "No idea.")
    update = await mira.play("I attack the goblin, screaming like a banshee")
    assert update["understood"] == ["attack goblin guard"]
    assert "could not read that line" in update["notice"]


async def test_the_narrator_is_told_the_games_language_and_the_backstory(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial", language="Português", backstory="I stole the duke's ring.")
    async with seated(server, game) as player:
        await player.passage(await player.play("wait"))
    question = model.calls("narrate")[-1].question
    assert ("Português" in question, "duke's ring" in question) == (True, True)
    assert "duke's ring" not in model.calls("check")[-1].question
