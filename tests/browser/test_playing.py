"""Whole games, by each way of playing."""

import re

from playwright.sync_api import expect

from tests.browser.pilot import Pilot
from tests.browser.tab import LAPTOP, link
from tests.support.model import PASSAGE

LISTEN = """() => {
    window.heard = [];
    const hear = ({ type, target, addedNodes }) =>
        (type === "childList" ? addedNodes : [target]).forEach((node) => heard.push(node.textContent));
    new MutationObserver((changes) => changes.forEach(hear)).observe(
        document.querySelector("[data-announcer]"), { childList: true, characterData: true, subtree: true });
}"""


def test_the_tutorial_is_won_by_typing_and_clicking_across_a_reload(narrated, new_tab):
    server, model = narrated
    tab = new_tab(reduced_motion="no-preference")
    requested = []
    tab.page.on("request", lambda request: requested.append(request.url))
    tab.open(server.url).page.get_by_label("Your name").fill("Ada")
    tab.button("Tutorial").click()
    tab.is_in("Cell")
    assert "#" not in tab.page.url
    expect(tab.page.get_by_text("Narrated by test-model")).to_be_visible()
    expect(tab.log.locator("[aria-busy=true]")).to_have_count(0)

    gate = model.gated(PASSAGE)
    tab.click("Take leather armor", tab.objects)
    expect(tab.latest).to_contain_text("take leather armor")
    passage = tab.latest.locator("[data-passage]")
    # The first sentence streams, and the second waits for the fact check.
    gate.release(5)
    expect(passage).to_contain_text("Dust")
    assert "air" not in passage.text_content()
    gate.release(6)
    expect(passage).to_contain_text("through the cold air")
    assert "stone" not in passage.text_content()
    gate.open()
    expect(passage).to_have_text(PASSAGE)

    tab.click("Take healing potion", tab.scene)
    tab.type("put on the armor", "go east", "I grab the rusty sword and slash the goblin.")
    expect(tab.latest).to_contain_text("take rusty sword, attack goblin guard")
    tab.input.fill("half a thou")

    tab.page.reload()
    tab.is_in("Guard Post")
    expect(tab.latest).to_contain_text("I grab the rusty sword")
    expect(tab.inventory).to_contain_text("Rusty sword")
    tab.fight()
    tab.click("Take iron key")
    expect(tab.input).to_be_focused()
    expect(tab.input).to_have_value("half a thou")
    tab.click("middle arch", tab.scene)
    expect(tab.recap).to_contain_text("You prevail")
    assert [url for url in requested if not url.startswith(server.url)] == []


def test_the_tutorial_is_won_by_keyboard_alone_with_one_announcement_a_turn(narrated, tab):
    server, _ = narrated
    keyboard = tab.open(server.url).page.keyboard

    def enter(*keys):
        for key in keys:
            keyboard.press(key) if key in ("Tab", "ArrowUp") else keyboard.type(key)
        keyboard.press("Enter")
        tab.answered()
        expect(tab.log.locator("[aria-busy=true]")).to_have_count(0)

    tab.reach(tab.button("Tutorial"))
    keyboard.press("Enter")
    expect(tab.input).to_be_focused()
    expect(tab.announced).to_have_count(1)
    tab.page.evaluate(LISTEN)

    enter("ta", "Tab", "lea", "Tab")
    tab.reach(tab.button("Leather armor", tab.inventory))
    keyboard.press("Enter")
    tab.reach(tab.dialog.get_by_role("button", name="Equip", exact=True))
    enter()
    expect(tab.input).to_be_focused()
    enter("e")
    enter("take sword")
    enter("att", "Tab", "Tab")
    tab.fight(lambda: enter("ArrowUp"))
    enter("take iron key")
    enter("e")

    expect(tab.recap).to_contain_text("You prevail")
    heard = tab.page.evaluate("heard")
    assert len(heard) == int(tab.latest.get_attribute("data-seq")) - 1
    assert all(PASSAGE in announcement for announcement in heard)
    expect(tab.log).to_have_attribute("aria-live", "off")


def test_a_generated_dungeon_is_played_to_its_end_by_clicks_alone(plain_server, new_tab):
    tab = new_tab(**LAPTOP)
    pilot = Pilot(tab)
    tab.open(link(plain_server, plain_server.create(seed=3, **{"class": "priest"})))
    clicked = pilot.play_until(lambda view: False)
    expect(tab.recap).to_contain_text("Seed 3")
    assert {command.split()[0] for command in clicked} >= {"go", "take", "attack", "use", "choose"}


def test_the_lines_of_an_answer_stand_apart(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial)).type("take all", "inventory")
    lines = tab.latest.locator("[data-passage] p")
    expect(lines).to_have_text(
        [re.compile("carrying"), re.compile("^healing potion"), re.compile("^leather armor")]
    )


def test_a_death_can_be_undone_or_followed_by_a_new_game(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial)).lose_tutorial()
    expect(tab.recap).to_contain_text("Seed 1")
    tab.click("Undo", tab.recap)
    expect(tab.recap).to_have_count(0)
    expect(tab.log.get_by_text("(undone)")).to_have_count(1)
    tab.lose_tutorial()
    tab.button("Play again").click()
    expect(tab.page.get_by_text("Turn 0")).to_be_visible()
    assert tutorial["game"] not in tab.page.url
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Tutorial")


def test_suggestions_hints_stunts_and_the_map_can_be_clicked(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial)).type("???")
    suggestion = tab.latest.get_by_role("button").first
    line = suggestion.text_content()
    tab.click(line, tab.latest)
    expect(tab.latest.locator("bdi")).to_have_text(line)
    tab.click("Hint", tab.standing)
    expect(tab.latest.locator("bdi")).to_have_text("hint")

    tab.click("Go east", tab.objects)
    tab.button("Size up goblin guard").click()
    tab.click("Trip goblin guard", tab.dialog)
    expect(tab.latest.get_by_role("list", name="Dice")).to_contain_text("trip")

    chart = tab.page.get_by_role("img", name="A map of 2 rooms")
    box = chart.bounding_box()
    chart.click(position={"x": box["width"] / 2 - 45, "y": box["height"] / 2})
    tab.is_in("Cell")
    tab.button("As text").click()
    expect(tab.page.get_by_role("list", name="Visited rooms")).to_contain_text("east: Guard Post")


def test_a_missing_scene_falls_back_on_the_plain_one(plain_server, tutorial, tab):
    tab.page.route("**/rooms/dungeon_*_m.png", lambda route: route.fulfill(body="not a picture"))
    picture = tab.open(link(plain_server, tutorial)).scene.get_by_role("img", name="Cell")
    expect(picture).to_have_js_property("naturalWidth", 320)
    assert picture.get_attribute("src").count("_") == 1
