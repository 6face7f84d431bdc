"""Lost connections, bad links, and browsers that keep nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import link
from tests.support.server import running_server


def test_a_lost_connection_is_shown_and_what_was_typed_meanwhile_is_played(tab):
    with running_server() as server:
        tab.open(link(server, server.create(adventure="tutorial"))).type("take healing potion")
        server.kill()
        notice = tab.page.get_by_text("Connection lost")
        expect(notice).to_be_visible()
        tab.input.fill("go east")
        tab.input.press("Enter")
        expect(tab.latest).to_contain_text("waiting to be sent")
        server.restart()
        tab.is_in("Guard Post")
        expect(notice).to_have_count(0)
        expect(tab.log.locator("article")).to_have_count(3)
        tab.page.close()
    assert all("WebSocket connection" in fault or "Failed to load" in fault for fault in tab.faults)
    tab.faults.clear()


def test_a_command_whose_answer_was_lost_is_sent_again_and_applies_once(plain_server, tutorial, tab):
    commands, lost = [], []

    def unreliable(page_side):
        server_side = page_side.connect_to_server()

        def upward(frame):
            if '"command"' in frame:
                commands.append(frame)
            server_side.send(frame)

        def downward(frame):
            if '"type":"update"' in frame and not lost:
                lost.append(frame)
            else:
                page_side.send(frame)

        page_side.on_message(upward)
        server_side.on_message(downward)

    tab.page.route_web_socket("**/ws/*", unreliable)
    tab.open(link(plain_server, tutorial)).type("wait")
    assert len(commands) == 2
    assert commands[0] == commands[1]
    expect(tab.page.get_by_text("Turn 1")).to_be_visible()
    expect(tab.log.locator("article")).to_have_count(2)


@pytest.mark.parametrize("ending", ["", "#seat=wrong"])
def test_a_cut_or_wrong_link_says_so(plain_server, tutorial, tab, ending):
    tab.open(f"{plain_server.url}/g/{tutorial['game']}{ending}")
    expect(tab.page.get_by_role("heading", name="The way is shut")).to_be_visible()
    expect(tab.page.get_by_role("alert")).to_contain_text("link")
    tab.page.get_by_role("link", name="To the start").click()
    expect(tab.button("Tutorial")).to_be_visible()
    expect(tab.page.get_by_role("region", name="Continue")).to_have_count(0)


@pytest.mark.parametrize(
    "sabotage",
    [
        """for (const area of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, area, { get() { throw new DOMException("Denied"); } });""",
        """localStorage["llm-rpg.passes"] = '[null, 7, {"game": 1}]';
        localStorage["llm-rpg.settings"] = '{"textSize": {}, "dice"';
        localStorage["llm-rpg.name"] = sessionStorage["llm-rpg.draft"] = "[]";""",
    ],
    ids=["blocked", "damaged"],
)
def test_a_game_is_played_and_reloaded_whatever_the_state_of_storage(plain_server, tab, sabotage):
    tab.page.add_init_script(sabotage)
    tab.open(plain_server.url).button("Tutorial").click()
    tab.type("go east")
    tab.page.reload()
    tab.is_in("Guard Post")
