"""The page takes its look from the room, and fetches no other."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import link
from tests.browser.test_accessibility import AXE, SERIOUS_FAULTS

FACES = {"crypt": "cinzel", "wreck": "pirata-one", "station": "oxanium"}
ACCENT = "getComputedStyle(document.documentElement).getPropertyValue('--color-accent')"
# Notes every picture that is ever put on the page.
WATCH = """window.shown = new Set();
new MutationObserver(() => [...document.images].forEach(({ src }) => shown.add(src)))
    .observe(document, { subtree: true, childList: true, attributeFilter: ["src"] })"""


@pytest.mark.parametrize(("biome", "face"), FACES.items())
def test_a_setting_has_its_own_look_and_loads_only_what_it_shows(plain_server, tab, biome, face):
    page, fetched = tab.page, set()
    page.on("request", lambda request: fetched.add(request.url))
    page.add_init_script(WATCH)
    page.add_init_script(path=AXE)
    tab.open(link(plain_server, plain_server.create(theme=biome, name="Ada", seed=1)))
    picture = tab.scene.get_by_role("img").first
    expect(picture).to_have_attribute("src", re.compile(f"/{biome}_"))
    expect(picture).to_have_js_property("naturalWidth", 320)
    assert page.evaluate(SERIOUS_FAULTS) == []

    page.evaluate("document.fonts.ready")
    assert {url for url in fetched if url.endswith(".png")} <= set(page.evaluate("[...shown]"))
    assert {each for each in FACES.values() if any(each in url for url in fetched)} == {face}

    accent = page.evaluate(ACCENT)
    page.get_by_role("link", name="back to the start").click()
    expect(tab.scene).to_have_count(0)
    assert page.evaluate(ACCENT) != accent


def test_an_invite_has_the_look_of_the_game_that_it_leads_to(plain_server, tab):
    tab.open(link(plain_server, plain_server.create(theme="station"), "invite"))
    expect(tab.page.locator("img")).to_have_attribute("src", re.compile("/station_"))
    expect(tab.page.locator("html")).to_have_attribute("data-biome", "station")
