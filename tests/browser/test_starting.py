"""What is chosen beside the one click, on the start and join screens."""

from playwright.sync_api import expect

from tests.browser.tab import PHONE, link
from tests.browser.test_accessibility import AXE, SERIOUS_FAULTS
from tests.support.model import running_model
from tests.support.server import running_server


def asked_for(tab, button):
    """The body of the request that a click sends, which must have been granted."""
    with tab.page.expect_response(
        lambda response: response.request.method == "POST" and response.status == 201
    ) as sent:
        button.click()
    expect(tab.input).to_be_visible()
    return sent.value.request.post_data_json


def test_choices_are_remembered_and_go_with_every_game_that_they_suit(plain_server, new_tab):
    tab = new_tab(**PHONE)
    page, hero = tab.page, {"class": "rogue", "backstory": "A locksmith's widow"}.items()
    page.add_init_script(path=AXE)
    tab.open(plain_server.url).choose("Class", "Rogue")
    tab.choose("Mode", "The Descent")
    page.get_by_label("Backstory").fill("A locksmith's widow")
    expect(page.get_by_label("language")).to_have_count(0)
    assert page.evaluate(SERIOUS_FAULTS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    first = asked_for(tab, tab.button("Enter the dungeon"))
    assert (first["mode"], hero <= first.items()) == ("descent", True)

    games = tab.open(plain_server.url).page.get_by_role("region", name="Continue")
    expect(games.get_by_role("link").first).to_contain_text("Rogue, floor 1 of 4")
    expect(page.get_by_role("link", name="go back to The Descent")).to_be_visible()
    assert hero <= asked_for(tab, tab.button("Tutorial")).items()
    assert hero <= asked_for(tab, tab.open(f"{plain_server.url}/workshop").button("Play")).items()
    assert hero <= asked_for(tab, tab.open(plain_server.url).button("The same halls")).items()


def test_a_friend_joins_with_a_class_of_their_own(plain_server, tab):
    game = plain_server.create(adventure="tutorial", name="Ada", **{"class": "mage"})
    tab.open(link(plain_server, game, "invite")).page.get_by_label("Your name").fill("Bo")
    expect(tab.page.get_by_text("Ada the mage is already inside")).to_be_visible()
    tab.choose("Class", "Priest")
    tab.button("Join the party").click()
    tab.is_in("Cell")
    assert [hero["class"] for hero in plain_server.call("GET", game).json()["party"]] == ["mage", "priest"]


def test_a_spent_cap_is_explained_and_a_game_still_starts(tab):
    with running_model() as model, running_server(env=model.env | {"LLM_RPG_DAILY_TOKENS": "1"}) as server:
        tab.open(link(server, server.create(adventure="tutorial"))).type("wait")
        expect(tab.log).to_contain_text("built-in narrator takes over")
        expect(tab.open(server.url).page.get_by_text("The built-in narrator stands in.")).to_contain_text(
            "It returns at midnight"
        )
        expect(tab.page.get_by_label("language")).to_have_count(0)
        tab.button("start here").click()
        tab.is_in("Cell")
        tab.page.close()
