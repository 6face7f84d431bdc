"""Friends and spectators, each in a browser profile of their own."""

from playwright.sync_api import expect

from tests.browser.tab import LAN_HOST, PHONE, link, play_elsewhere
from tests.support.model import PASSAGE


def test_two_players_win_together_while_a_spectator_sees_the_same_story_stream(narrated, new_tab):
    server, model = narrated
    ada = new_tab().open(link(server, server.create(adventure="tutorial", name="Ada", seed=1)))
    invite = ada.menu("Friends").get_by_role("textbox", name="Invite link").input_value()
    watch = ada.dialog.get_by_role("textbox", name="Watch link").input_value()
    ada.page.keyboard.press("Escape")

    bo = new_tab().open(invite)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.button("Join the party").click()
    bo.is_in("Cell")
    spectator = new_tab().open(watch)
    everyone = (ada, bo, spectator)
    expect(ada.page.get_by_text("1 watching")).to_be_visible()
    expect(ada.page.get_by_role("region", name="Party")).to_contain_text("Boonline")
    expect(ada.log.locator("[aria-busy=true]")).to_have_count(0)

    gate = model.gated(PASSAGE)
    bo.click("Take leather armor")
    gate.release(8)
    for tab in everyone:
        expect(tab.latest).to_contain_text("Dust drifts")
        assert "drips" not in tab.latest.text_content()
    gate.open()
    for tab in everyone:
        expect(tab.latest.locator("[data-passage]")).to_have_text(PASSAGE)

    bo.button("Leather armor", bo.inventory).click()
    bo.click("Give to Ada", bo.dialog)
    ada.click("Equip leather armor")
    ada.button("Say").click()
    ada.page.keyboard.type("follow me\n")
    expect(spectator.latest).to_contain_text("follow me")
    ada.type("go east", "take rusty sword")
    spectator.is_in("Guard Post")
    spectator.choose("Following", "Bo")
    spectator.is_in("Cell")
    bo.type("go east", "attack goblin guard")
    expect(ada.log).to_contain_text("Bo: attack goblin guard")
    ada.fight()
    bo.click("Take iron key")
    ada.click("Go east")
    for tab in everyone:
        expect(tab.recap).to_contain_text("You prevail")


def test_a_friend_on_a_phone_and_a_home_network_plays_within_three_taps(plain_server, tutorial, new_tab):
    tab = new_tab(**PHONE).open(link(plain_server, tutorial, "invite").replace("127.0.0.1", LAN_HOST))
    assert not tab.page.evaluate("isSecureContext")
    tab.page.get_by_label("Your name").tap()
    tab.page.keyboard.type("Bo")
    tab.tap(tab.button("Join the party"))
    tab.tap(tab.button("Go east", tab.actions))
    tab.is_in("Guard Post")

    assert LAN_HOST in tab.menu("Friends").get_by_role("textbox", name="Watch link").input_value()
    tab.tap(tab.button("Copy"))
    expect(tab.button("Copied")).to_be_visible()


def test_a_name_that_is_taken_is_refused_with_the_reason(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial, "invite")).page.get_by_label("Your name").fill("Ada")
    tab.button("Join the party").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("Ada")
    tab.faults.clear()


def test_a_watch_link_cannot_act_even_in_the_hosts_browser(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial)).is_in("Cell")
    tab.open(link(plain_server, tutorial, "watch"))
    expect(tab.page.get_by_text("Watching live")).to_be_visible()
    tab.page.reload()
    expect(tab.button("Take healing potion", tab.objects)).to_be_disabled()
    expect(tab.input).to_have_count(0)
    expect(tab.actions).to_have_count(0)


def test_a_fallen_friend_is_revived_with_a_click(plain_server, tutorial, new_tab):
    seat = tutorial | {"token": plain_server.join(tutorial, "Bo")}
    bo = new_tab().open(link(plain_server, seat))
    bo.type("go east")
    while bo.button("Wait", bo.standing).count() and not bo.button("Give up").count():
        bo.type(". ".join(["wait"] * 10))
    expect(bo.button("Give up waiting")).to_be_visible()

    ada = new_tab().open(link(plain_server, tutorial))
    expect(bo.button("Give up waiting")).to_have_count(0)
    ada.type("go east")
    ada.click("Revive Bo")
    expect(bo.button("Attack", bo.actions)).to_be_visible()


def test_the_host_lists_the_game_removes_a_player_and_renews_the_links(plain_server, new_tab):
    game = plain_server.create(adventure="tutorial", name="Hostess")
    guest = new_tab().open(link(plain_server, game | {"token": plain_server.join(game, "Bo")}))
    guest.is_in("Cell")
    host = new_tab().open(link(plain_server, game))
    host.menu("Friends")

    host.button("Remove").click()
    host.button("Really remove?").click()
    expect(guest.page.get_by_role("heading", name="The way is shut")).to_be_visible()

    host.choose("List publicly", "On")
    expect(host.dialog.get_by_role("radio", name="On")).to_be_checked()
    guest.page.get_by_role("link", name="To the start").click()
    guest.page.get_by_role("region", name="Watch").get_by_role("link", name="Hostess").click()
    play_elsewhere(plain_server, game, ["go east"])
    guest.is_in("Guard Post")

    old = link(plain_server, game, "invite")
    host.button("Renew links").click()
    host.button("Really renew").click()
    expect(host.dialog.get_by_role("textbox", name="Invite link")).not_to_have_value(old)
    expect(guest.open(old).page.get_by_role("heading", name="The way is shut")).to_be_visible()
    guest.faults.clear()
