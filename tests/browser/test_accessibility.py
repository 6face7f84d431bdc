"""axe on every screen."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE, link, play_elsewhere

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SERIOUS_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))"""


@pytest.mark.parametrize("device", [DESK, PHONE], ids=["desk", "phone"])
def test_no_screen_has_a_serious_fault(plain_server, tutorial, new_tab, device):
    tab = new_tab(**device)
    page = tab.page
    page.add_init_script(path=AXE)
    faults = {}

    def check(screen, ready):
        expect(ready.first).to_be_visible()
        faults[screen] = page.evaluate(SERIOUS_FAULTS)

    def check_dialog(screen):
        check(screen, tab.dialog)
        page.keyboard.press("Escape")

    def panel(name):
        if device is PHONE:
            tab.button(name, page.get_by_role("navigation", name="Panels")).click()

    tab.open(link(plain_server, tutorial)).type("take all", "equip leather armor", "go east", "???")
    check("a fight", tab.actions)
    for name in ("Save", "Settings", "Help", "Friends"):
        tab.menu(name)
        check_dialog(name)
    panel("Room")
    check("the room", tab.objects)
    tab.button("Size up").click()
    check_dialog("a monster")
    panel("Map")
    tab.button("As text").click()
    check("the map", page.get_by_role("list", name="Visited rooms"))
    panel("Hero")
    tab.button("Leather armor", tab.inventory).click()
    check_dialog("the inventory")

    play_elsewhere(plain_server, tutorial, ["say hello"], plain_server.join(tutorial, "Bo"))
    check("a party", page.get_by_role("region", name="Party"))
    panel("Story")
    tab.type("take rusty sword")
    tab.fight()
    tab.type("take iron key", "go east")
    check("a win", tab.recap)
    if device is PHONE:
        tab.button("Score", tab.recap).click()
        check_dialog("the recap")

    check("watching", tab.open(link(plain_server, tutorial, "watch")).page.get_by_text("Following"))
    check("a replay", tab.open(link(plain_server, tutorial, "watch", "/replay")).page.get_by_role("slider"))
    doomed = plain_server.create(adventure="tutorial")
    check("joining", tab.open(link(plain_server, doomed, "invite")).button("Join"))
    tab.open(link(plain_server, doomed)).lose_tutorial()
    check("a death", tab.recap)
    check("the start", tab.open(plain_server.url).button("Tutorial"))
    check("a bad link", tab.open(f"{plain_server.url}/g/nothing").page.get_by_role("alert"))
    assert {screen: found for screen, found in faults.items() if found} == {}
