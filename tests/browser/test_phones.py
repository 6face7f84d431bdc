"""Small touch screens, upright and on their side."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, SIDEWAYS, SMALL_PHONE, link, middle, play_elsewhere

HUGE_TEXT = """localStorage["llm-rpg.settings"] = '{"textSize": "huge"}'"""


def all_on_screen(controls):
    expect(controls.first).to_be_visible()
    for control in controls.all():
        expect(control).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("device", [SMALL_PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_game_is_won_by_tapping_and_no_gesture_does_a_second_thing(plain_server, tutorial, new_tab, device):
    tab = new_tab(**device).open(link(plain_server, tutorial))
    page, finger = tab.page, tab.page.touchscreen
    panels, menu = (page.get_by_role("navigation", name=name) for name in ("Panels", "Menu"))

    def tap(*path):
        for within, name in path:
            tab.tap(tab.button(name, within).first)
        tab.answered()

    def played():
        # Commands keep their order, so once this one is answered, so is any that a gesture sent.
        tap((tab.standing, "Look"))
        return [entry["input"] for entry in plain_server.call("GET", tutorial, "/log").json()["log"][1:]]

    tap((panels, "Room"), (tab.objects, "Take leather armor"))
    tap((panels, "Hero"), (tab.inventory, "Leather armor"), (tab.dialog, "Equip"))

    beneath = middle(tab.button("Take", tab.scene) if device is SIDEWAYS else tab.button("Undo"))
    tap((menu, "Settings"))
    finger.tap(*beneath)
    expect(tab.dialog).to_have_count(0)
    assert played() == ["take leather armor", "equip leather armor"]

    tab.double_tap(tab.button("Go east", tab.actions))
    tab.is_in("Guard Post")
    assert played()[2:] == ["go east"]

    all_on_screen(tab.actions.get_by_role("button"))
    assert tab.log.bounding_box()["height"] >= 150
    tap((tab.actions, "More"), (tab.dialog, "Take rusty sword"))
    tab.fight(lambda: tap((tab.actions, "Attack")))
    tap((tab.actions, "Take iron key"))
    expect(tab.input).not_to_be_focused()
    tap((tab.actions, "Go east"))

    expect(tab.recap).to_contain_text("You prevail")
    expect(tab.latest.locator("[data-passage] p").last).to_be_in_viewport(ratio=0.99)
    all_on_screen(tab.recap.get_by_role("button").or_(menu.get_by_role("button")))
    tap((tab.recap, "Score"))
    expect(tab.dialog).to_contain_text("Seed 1")
    tap((tab.dialog, "Close"))
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


def test_a_fight_and_its_ending_fit_on_the_smallest_screen_with_huge_text(plain_server, tutorial, new_tab):
    tab = new_tab(**PHONE | {"viewport": {"width": 375, "height": 553}})
    tab.page.add_init_script(HUGE_TEXT)
    tab.open(link(plain_server, tutorial)).type("take all", "go east")
    all_on_screen(tab.actions.or_(tab.standing).or_(tab.button("Map")))
    tab.lose_tutorial()
    all_on_screen(tab.recap.get_by_role("button").or_(tab.button("Map")))
    assert tab.log.bounding_box()["height"] >= 140

    tab.open(link(plain_server, tutorial, "watch", "/replay")).page.get_by_role("slider").press("End")
    all_on_screen(tab.recap.or_(tab.button("Map")))
    assert tab.log.bounding_box()["height"] >= 140


def test_saying_or_typing_from_another_tab_uncovers_the_input(plain_server, tutorial, new_tab):
    play_elsewhere(plain_server, tutorial, ["say hello"], plain_server.join(tutorial, "Bo"))
    tab = new_tab(**SMALL_PHONE).open(link(plain_server, tutorial))
    tab.tap(tab.button("Hero"))
    tab.tap(tab.button("Say"))
    expect(tab.input).to_be_focused()
    tab.tap(tab.button("Map"))
    tab.page.keyboard.type("hi")
    expect(tab.input).to_have_value("say hi")
