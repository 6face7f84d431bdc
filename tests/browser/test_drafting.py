"""From a premise to a game, against the local test model."""

from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.browser.test_accessibility import AXE, SERIOUS_FAULTS
from tests.support.model import Hang, running_model
from tests.support.outlines import outline, unwinnable
from tests.support.server import running_server

TITLE = "The Stopped Clock"


def ask(tab, server):
    tab.open(server.url).button("Draft your own").click()
    tab.page.get_by_label("Your premise").fill("a stopped clock")


def test_a_draft_asks_for_the_password_shows_its_progress_and_is_played_unspoiled(new_tab):
    tab = new_tab(**PHONE)
    tab.page.add_init_script(path=AXE)
    with running_model() as model, running_server(env=model.env | {"LLM_RPG_PASSWORD": "sesame"}) as server:
        model.script("draft", unwinnable())
        gate = model.gated(outline(), "draft")
        ask(tab, server)
        password = tab.page.get_by_label("Server password")
        password.fill("barley")
        password.press("Enter")
        expect(tab.dialog.get_by_role("alert")).to_contain_text("password")
        tab.faults.clear()
        faults = tab.page.evaluate(SERIOUS_FAULTS)

        password.fill("sesame")
        password.press("Enter")
        expect(tab.dialog).to_contain_text("Try 2 of 3")
        faults += tab.page.evaluate(SERIOUS_FAULTS)
        tab.page.keyboard.press("Escape")
        gate.open()
        tab.button("1 ready").click()
        expect(tab.dialog).to_contain_text("6 rooms · 2 endings")
        assert "grille" not in tab.page.content()
        assert faults + tab.page.evaluate(SERIOUS_FAULTS) == []

        tab.button(f"Play {TITLE}").click()
        tab.type("take mallet")
        expect(tab.page.get_by_role("heading", level=1)).to_have_text(TITLE)

        tab.open(server.url).button("1 ready").click()
        tab.button("Workshop (spoilers)").click()
        expect(tab.page.get_by_role("textbox", name="Adventure file")).to_contain_text(TITLE)
        expect(tab.page.get_by_role("region", name="Verdict")).to_contain_text("Proved")


def test_a_draft_can_be_cancelled_and_one_that_fails_offers_a_themed_dungeon(narrated, tab):
    server, model = narrated
    model.script("draft", Hang(keep_alive=True))
    model.always("draft", unwinnable())
    ask(tab, server)
    tab.button("Draft it").click()
    model.wait_for("draft", 1)
    tab.button("Cancel").click()
    assert model.calls("draft")[0].ended.wait(30)

    tab.button("Draft it").press("Enter")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("could not be proved")
    tab.button("Play a dungeon on this theme").click()
    expect(tab.input).to_be_visible()
    assert "a stopped clock" in model.calls("theme")[0].prompt
