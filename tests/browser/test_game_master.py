"""The story, where a model reads the lines and gives the world a voice."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tab import link
from tests.browser.test_accessibility import AXE, SERIOUS_FAULTS
from tests.gamemaster.rig import moves
from tests.support.model import Gate, Text

LIGHTHOUSE = Path(__file__).parents[2] / "web/src/workshop/example.toml"
SNARL = 'He looks you over. "Not enough," he says.'


def told(tab):
    expect(tab.log.locator("[aria-busy=true], .thinking")).to_have_count(0)


def test_a_conversation_a_ruling_and_second_thoughts(narrated, new_tab):
    server, model = narrated
    game = server.create(adventure="tutorial", seed=1, name="Mira")
    tab, watcher = new_tab(), new_tab()
    tab.page.add_init_script(path=AXE)
    tab.open(link(server, game)).type("go east")
    told(tab)
    watcher.open(link(server, game, "watch"))

    line, reading = "How much are they paying you, friend?", Gate()
    model.script("parse", Text(json.dumps(moves("speak|chat|goblin", quote=line)), gate=reading))
    voice = model.gated(SNARL)
    tab.input.fill(line)
    tab.input.press("Enter")
    expect(tab.latest).to_contain_text("The game master is thinking")
    reading.open()
    expect(tab.latest).to_contain_text("Goblin guard is thinking")
    voice.open()
    for each in (tab, watcher):
        speech = each.latest.locator("[data-voicing=speech]")
        expect(speech).to_contain_text("goblin guard")
        expect(speech.locator("[data-passage]")).to_have_text(SNARL)
    expect(tab.announced.last).to_have_text(SNARL)

    line = "I fling the whole weapon rack at him"
    model.script("parse", moves("improvise|harm|goblin|weapon rack|hard", quote=line))
    model.script("check", {"faithful": False})
    tab.type(line)
    expect(tab.latest).to_contain_text("improvise: harm goblin guard with weapon rack (hard)")
    expect(tab.latest.locator(".ruling")).to_contain_text("damage")
    expect(tab.latest.locator(".withdrawn")).to_contain_text("strayed")
    model.script("parse", moves("question", quote="was that wise"))
    model.always("check", "No idea.")
    tab.type("Hm, was that wise of me, do you think?")
    told(tab)
    expect(tab.latest.locator("[data-voicing=question] .unchecked")).to_be_visible()
    expect(tab.latest).to_contain_text("was not checked")
    assert tab.page.evaluate(SERIOUS_FAULTS) == []

    expect(watcher.button("Not what I meant")).to_have_count(0)
    tab.click("Not what I meant", tab.log)
    expect(tab.log.locator(".undone")).to_contain_text([line, "was that wise"])
    expect(tab.log.locator(".undone")).to_have_count(2)
    expect(tab.button("Not what I meant")).to_have_count(0)

    watcher.open(link(server, game, "watch", "/replay")).page.get_by_role("slider").fill("2")
    expect(watcher.latest.locator("[data-voicing=speech]")).to_contain_text(SNARL)


def test_a_passage_lies_in_its_own_language_and_direction(narrated, tab):
    server, model = narrated
    words = "تنتظر في الظلام. يقطر الماء على الحجر."
    tab.open(server.url).page.get_by_label("language").fill("Arabic")
    tab.button("Tutorial").click()
    tab.is_in("Cell")
    told(tab)
    model.script("narrate", words)
    tab.type("wait")
    passage = tab.latest.locator("[lang=ar]")
    expect(passage).to_have_text(words)
    expect(passage).to_have_css("direction", "rtl")
    expect(tab.latest.locator(".account")).to_have_css("direction", "ltr")
    assert '"Arabic"' in model.calls("narrate")[-1].question


def test_topics_are_offered_and_what_binds_stands_beside_the_voice(narrated, tab):
    server, model = narrated
    tab.open(link(server, server.create(source=LIGHTHOUSE.read_text())))
    tab.type("talk to Old Nan")
    told(tab)
    model.script("narrate", "She looks out to sea. Her voice drops.")
    expect(tab.page.locator("[data-command$='about ship']")).to_have_count(1)
    tab.click("ship")
    expect(tab.latest.locator(".binding")).to_contain_text("Forty souls aboard.")
    expect(tab.latest.locator("[data-voicing=speech]")).to_contain_text("Her voice drops.")


def test_a_defeat_is_not_small_print_beside_its_passage(narrated, tab):
    server, _ = narrated
    tab.open(link(server, server.create(adventure="tutorial", seed=1))).lose_tutorial()
    expect(tab.latest.locator(".binding")).to_be_visible()
