"""One gesture does one thing, and a slow answer takes nobody anywhere."""

from playwright.sync_api import expect

from tests.browser.tab import link, middle


def test_no_double_click_or_click_outside_a_window_does_a_second_thing(plain_server, tutorial, tab):
    plain_server.join(tutorial, "Bo")
    tab.open(link(plain_server, tutorial))
    tab.double_click(tab.button("Take", tab.actions).first, tab.answered)
    arch = tab.button("middle arch", tab.scene)
    beneath = middle(arch)

    tab.double_click(tab.button("Friends"))
    for name in ("Remove", "Renew links"):
        tab.double_click(tab.button(name, tab.dialog))
        expect(tab.button(f"Really {name.lower()}?")).to_be_visible()
    tab.page.mouse.click(*beneath)
    expect(tab.dialog).to_have_count(0)

    save = tab.button("Save", tab.menu("Save"))
    tab.double_click(save, lambda: expect(tab.dialog.get_by_role("listitem")).to_have_count(1))
    tab.page.keyboard.press("Escape")
    tab.double_click(arch, tab.answered)
    tab.type("look")

    log = plain_server.call("GET", tutorial, "/log").json()["log"]
    assert [entry["input"].partition(" ")[0] for entry in log[2:]] == ["take", "go"]
    expect(tab.latest.locator("bdi")).to_have_text("look")
    expect(tab.log.locator("[data-sender=system]")).to_have_count(1)
    assert len(plain_server.call("GET", tutorial, "/saves").json()["saves"]) == 1
    assert plain_server.call("GET", tutorial).json()["invite"] == tutorial["invite"]


def test_a_game_that_is_slow_to_begin_waits_under_continue(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial)).is_in("Cell")
    held = []
    page = tab.open(plain_server.url).page
    page.route("**/api/games", lambda route: held.append(route))
    page.get_by_label("Theme", exact=True).fill("moon base")
    with page.expect_request("**/api/games"):
        page.keyboard.press("Enter")
    games = page.get_by_role("region", name="Continue")
    games.get_by_role("link", name="Tutorial").click()
    tab.is_in("Cell")
    held[0].continue_()
    page.wait_for_function("() => localStorage['llm-rpg.passes'].includes('moon base')")
    assert tutorial["game"] in page.url
    page.go_back()
    expect(games.get_by_role("link", name="moon base")).to_be_visible()
