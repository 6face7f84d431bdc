"""What an invite says and does when joining is not straightforward."""

import re
from socket import AF_INET
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.tab import link
from tests.support.server import running_server


def test_a_join_whose_answer_was_lost_takes_the_same_place_even_if_it_was_the_last(
    plain_server, tutorial, tab
):
    for name in ("Cy", "Di"):
        plain_server.join(tutorial, name)
    tab.page.route("**/join", lambda route: route.fetch() and route.abort(), times=1)
    tab.open(link(plain_server, tutorial, "invite")).page.get_by_label("Your name").fill("Bo")
    tab.button("Join the party").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
    tab.faults.clear()
    tab.page.reload()
    tab.button("Join the party").click()
    expect(tab.page.get_by_role("region", name="Character")).to_contain_text("Bo")
    assert len(plain_server.call("GET", tutorial).json()["party"]) == 4


@pytest.mark.parametrize("which", ["old", "new"])
def test_a_lost_join_leaves_no_ghost_though_the_invite_was_renewed(plain_server, tutorial, tab, which):
    tab.page.route("**/join", lambda route: route.fetch() and route.abort(), times=1)
    tab.open(link(plain_server, tutorial, "invite")).page.get_by_label("Your name").fill("Bo")
    tab.button("Join the party").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
    renewed = plain_server.call("POST", tutorial, "/links").json()
    tab.open("about:blank").open(link(plain_server, renewed if which == "new" else tutorial, "invite"))
    tab.button("Join the party").click()
    tab.is_in("Cell")
    assert len(plain_server.call("GET", tutorial).json()["party"]) == 2
    tab.faults.clear()


def test_an_invite_knows_a_full_party_a_held_seat_and_a_removed_one(plain_server, tutorial, tab):
    def invite():
        return link(plain_server, plain_server.call("GET", tutorial).json(), "invite")

    tokens = [plain_server.join(tutorial, name) for name in ("Bo", "Cy", "Di")]
    old = invite()
    expect(tab.open(old).page.get_by_text("the party is full")).to_be_visible()
    expect(tab.button("Join the party")).to_have_count(0)

    tab.open(link(plain_server, tutorial | {"token": tokens[0]})).is_in("Cell")
    plain_server.call("POST", tutorial, "/links")
    tab.open(old).is_in("Cell")

    tab.open(plain_server.url)
    bo = plain_server.call("GET", tutorial, token=tokens[0]).json()["hero_id"]
    plain_server.call("DELETE", tutorial, f"/heroes/{bo}")
    expect(tab.open(invite()).button("Join the party")).to_be_visible()
    expect(tab.page.get_by_role("link", name="go back in")).to_have_count(0)
    assert all("401" in fault for fault in tab.faults)
    tab.faults.clear()


def test_links_copied_at_the_servers_own_machine_carry_its_network_address(built_page, tab):
    nearby = {it.address for each in psutil.net_if_addrs().values() for it in each if it.family == AF_INET}
    if nearby <= {"127.0.0.1"}:
        pytest.skip("This machine is on no network.")
    with running_server("--host", "0.0.0.0") as server:
        assert "Play at http://127.0.0.1" in server.output()
        proxied = server.http.get("/api/info", headers={"X-Forwarded-For": "192.0.2.1"})
        assert proxied.json()["network_origin"] is None
        friends = tab.open(link(server, server.create(adventure="tutorial"))).menu("Friends")
        invite = friends.get_by_role("textbox", name="Invite link")
        expect(invite).not_to_have_value(re.compile("127.0.0.1"))
        shared = urlsplit(invite.input_value())
        assert (shared.hostname in nearby, shared.port) == (True, server.port)
        expect(friends).not_to_contain_text("this computer only")
        tab.open("about:blank")


def test_a_server_that_only_this_machine_reaches_says_so(plain_server, tutorial, tab):
    expect(tab.open(link(plain_server, tutorial)).menu("Friends")).to_contain_text("this computer only")
