"""The start screen, saves, settings and replays."""

from playwright.sync_api import expect

from tests.browser.pilot import Party
from tests.browser.tab import LAPTOP, link, play_elsewhere
from tests.support.server import running_server


def test_one_click_begins_a_game_that_can_be_continued(plain_server, tab):
    tab.open(plain_server.url).button("Enter the dungeon").click()
    tab.type("wait")
    tab.page.go_back()
    tab.page.get_by_role("region", name="Continue").get_by_role("link", name="turn 1").click()
    expect(tab.latest).to_contain_text("wait")


def test_a_name_theme_and_seed_reach_the_server_and_a_bad_seed_does_not(plain_server, tab):
    theme = plain_server.http.get("/api/info").json()["themes"][-1]
    page = tab.open(plain_server.url).page
    page.get_by_label("Your name").fill(" Zoë ")
    tab.button(theme, page.get_by_role("group", name="Built-in themes")).click()
    page.get_by_label("Seed").fill("9007199254740993")
    tab.button("Enter the dungeon").click()
    expect(page.get_by_role("alert")).to_contain_text("A seed is a whole number")

    page.get_by_label("Seed").fill(" 1,234 ")
    with page.expect_request("**/api/games") as sent:
        page.keyboard.press("Enter")
    assert sent.value.post_data_json.items() >= {"name": "Zoë", "theme": theme, "seed": 1234}.items()
    expect(page.get_by_role("heading", level=1)).to_have_text(theme)

    tab.open(plain_server.url).page.get_by_label("Seed").fill("7")
    with page.expect_request("**/api/games") as sent:
        tab.button("Tutorial").click()
    assert sent.value.post_data_json["seed"] == 7


def test_todays_dungeon_is_ranked_and_its_result_joins_the_table(tab):
    with running_server("--no-rate-limit") as server:
        today = tab.open(server.url).page.get_by_role("region", name="Today's dungeon")
        expect(today).to_contain_text("runs on trust")
        tab.page.get_by_label("Your name").fill("Ada")
        with tab.page.expect_response("**/api/games") as created:
            today.get_by_role("button").click()
        tab.type("wait")
        expect(tab.button("Undo").or_(tab.button("Hint"))).to_have_count(0)
        expect(tab.menu("Save")).to_contain_text("no named saves")
        tab.page.keyboard.press("Escape")

        with Party(server, created.value.json()) as party:
            end = party.play_until(lambda view: view.recap)
        expect(tab.recap).to_contain_text("seed stays secret")
        tab.page.get_by_role("link", name="Today's table").click()
        expect(today.get_by_role("row", name="Ada")).to_contain_text(str(end.recap.score))


def test_a_named_save_is_kept_loaded_and_deleted_behind_a_password(tab):
    with running_server(env={"LLM_RPG_PASSWORD": "open sesame"}) as server:
        tab.open(server.url).button("Tutorial").click()
        expect(tab.page.get_by_label("Server password")).to_be_focused()
        tab.page.keyboard.type("open barley\n")
        expect(tab.dialog.get_by_role("alert")).to_contain_text("password")
        tab.faults.clear()
        tab.page.get_by_label("Server password").fill("open sesame")
        tab.page.keyboard.press("Enter")
        expect(tab.page.get_by_role("heading", level=1)).to_have_text("Tutorial")
        tab.type("take healing potion")
        original = tab.page.url

        expect(tab.menu("Save")).to_contain_text("Every turn is saved")
        tab.dialog.get_by_label("Name this moment").fill("Before the guard")
        tab.page.keyboard.press("Enter")
        expect(tab.dialog.get_by_role("listitem")).to_contain_text("Cell, turn 1")
        tab.page.keyboard.press("Escape")
        tab.type("go east")

        tab.page.reload()
        tab.button("Load Before the guard", tab.menu("Save")).click()
        tab.page.get_by_label("Server password").fill("open sesame")
        tab.button("Begin").click()
        tab.is_in("Cell")
        expect(tab.inventory).to_contain_text("Healing potion")
        assert tab.page.url != original

        tab.page.go_back()
        tab.is_in("Guard Post")
        tab.button("Delete Before the guard", tab.menu("Save")).click()
        tab.button("Really delete?").click()
        expect(tab.dialog.get_by_role("listitem")).to_have_count(0)
        games = tab.open(server.url).page.get_by_role("region", name="Continue")
        expect(games.get_by_role("link", name="loaded from “Before the guard”")).to_have_count(1)
        tab.page.close()


def test_only_the_host_can_delete_a_game_and_its_friends_are_told(plain_server, tutorial, new_tab):
    guest = new_tab().open(link(plain_server, tutorial | {"token": plain_server.join(tutorial, "Bo")}))
    expect(guest.menu("Save")).to_contain_text("Named saves")
    expect(guest.button("Delete game")).to_have_count(0)

    host = new_tab().open(link(plain_server, tutorial))
    host.button("Delete game", host.menu("Save")).click()
    host.button("Really delete game?").click()
    expect(host.button("Enter the dungeon")).to_be_visible()
    expect(host.page.get_by_role("region", name="Continue")).to_have_count(0)
    assert plain_server.call("GET", tutorial).status_code == 404
    expect(guest.page.get_by_role("alert")).to_contain_text("deleted")
    expect(guest.dialog).to_have_count(0)


def test_a_game_continues_on_another_device_and_downloads_as_a_story(plain_server, tutorial, new_tab):
    tab = new_tab().open(link(plain_server, tutorial))
    tab.type("go east")
    other = new_tab().open(tab.menu("Save").get_by_role("textbox", name="Link to your seat").input_value())
    other.type("take rusty sword")
    expect(tab.latest).to_contain_text("take rusty sword")
    with tab.page.expect_download() as download:
        tab.button("Download the story").click()
    assert download.value.suggested_filename == "tutorial.md"
    assert "rusty sword" in download.value.path().read_text(encoding="utf-8")


def test_settings_take_effect_and_outlast_a_reload(plain_server, tutorial, tab):
    tab.page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"
    )
    tab.open(link(plain_server, tutorial)).type("go east", "attack goblin guard")
    dice = tab.log.get_by_role("list", name="Dice")
    passage = tab.latest.locator("[data-passage]")
    expect(dice.last).to_be_visible()
    expect(passage).to_have_css("font-size", "17px")
    assert tab.page.evaluate("notes") > 0

    tab.menu("Settings")
    choices = {
        "Text size": "Large",
        "Text speed": "Slow",
        "Show dice": "Off",
        "High contrast": "On",
        "Sound": "Off",
    }
    for setting, option in choices.items():
        tab.choose(setting, option)
    tab.page.clock.install(time=0)
    tab.page.reload()

    expect(passage).to_have_css("font-size", "19.125px")
    expect(passage).to_have_css("color", "rgb(255, 255, 255)")
    expect(dice).to_have_count(0)
    tab.page.clock.pause_at(3600)
    # The jump in time looks like a silent server, so the page needs a moment to reconnect.
    tab.page.clock.run_for(1000)
    tab.type("attack goblin guard")
    unrevealed = passage.locator("span").last
    expect(unrevealed).to_have_css("opacity", "0")
    tab.page.clock.run_for(9000)
    expect(unrevealed).to_have_count(0)
    assert tab.page.evaluate("notes") == 0


def test_huge_text_trades_the_columns_for_tabs_where_they_would_not_fit(plain_server, tutorial, new_tab):
    tab = new_tab(**LAPTOP).open(link(plain_server, tutorial))
    expect(tab.inventory).to_be_visible()
    tab.menu("Settings")
    tab.choose("Text size", "Huge")
    tab.page.keyboard.press("Escape")
    expect(tab.page.get_by_role("navigation", name="Panels")).to_be_visible()


def test_the_fonts_and_icons_carry_their_credit(plain_server, tab):
    credits = tab.open(plain_server.url).menu("Help").get_by_role("region", name="Credits")
    expect(credits).to_contain_text("game-icons.net")
    notices = plain_server.http.get(credits.get_by_role("link", name="licences").get_attribute("href")).text
    assert "CC BY 3.0" in notices
    assert notices.count("SIL OPEN FONT LICENSE Version 1.1") == 6


def test_a_replay_is_scrubbed_played_and_shared_without_a_seat(plain_server, tutorial, new_tab):
    tab = new_tab().open(link(plain_server, tutorial))
    tab.win_tutorial()
    tab.button("Replay", tab.recap).click()
    shared = tab.page.get_by_role("textbox", name="Replay link").input_value()
    assert shared == link(plain_server, tutorial, "watch", "/replay")

    viewer = new_tab().open(shared)
    viewer.is_in("Cell")
    expect(viewer.input).to_have_count(0)
    scrubber = viewer.page.get_by_role("slider", name="Moment")
    scrubber.press("End")
    viewer.is_in("Gate")
    expect(viewer.recap).to_be_visible()
    scrubber.fill("2")
    expect(viewer.latest).to_contain_text("equip leather armor")
    viewer.page.get_by_role("button", name="Play", exact=True).click()
    viewer.is_in("Guard Post")


def test_a_replay_follows_any_hero(plain_server, tutorial, tab):
    play_elsewhere(plain_server, tutorial, ["go east"], plain_server.join(tutorial, "Bo"))
    tab.open(link(plain_server, tutorial, "watch", "/replay")).page.get_by_role("slider").press("End")
    tab.is_in("Cell")
    scrubber = tab.page.get_by_role("slider")
    in_a_party = scrubber.bounding_box()
    scrubber.press("Home")
    assert scrubber.bounding_box() == in_a_party
    scrubber.press("End")
    tab.choose("Following", "Bo")
    tab.is_in("Guard Post")
