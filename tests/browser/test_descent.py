"""A party's way through The Descent. Bots play the stretches between the scenes that the page is used for."""

import pytest
from playwright.sync_api import expect

from tests.browser.pilot import Party, Pilot
from tests.browser.tab import DESK, SMALL_PHONE, link
from tests.browser.test_accessibility import AXE, SERIOUS_FAULTS
from tests.support.model import PASSAGE


def found_party(server, seed):
    game = server.create(mode="descent", seed=seed, name="Ada", **{"class": "mage"})
    joining = {"invite": game["invite"], "name": "Bo", "class": "fighter"}
    return game, server.http.post(f"/api/games/{game['game']}/join", json=joining).json()["token"]


def prop_of(view):
    """The use of a prop against two or more."""
    props = {prop.id for prop in view.room.props if prop.sort == "prop"}
    return len(view.room.monsters) > 1 and next((it for it in view.actions if it.target in props), None)


def in_camp(view):
    return view.camp and all(friend.hp > 0 for friend in view.party)


@pytest.fixture(scope="module")
def seed(plain_server):
    """Rehearses, to find a first floor on which a party fights beside a prop and lives to make camp."""
    for seed in range(1, 40):
        game, guest = found_party(plain_server, seed)
        with Party(plain_server, game, guest) as party:
            view = party.play_until(lambda view: view.camp or prop_of(view))
            if view and not view.camp:
                party.seats[0].send(prop_of(view).command)
                if (view := party.play_until(lambda view: view.camp)) and in_camp(view):
                    return seed
    raise AssertionError("no party made camp after a fight with a prop")


def by_pointer(tab):
    return tab.tap if tab.touched else lambda control: control.click()


def by_keyboard(tab):
    def press(control):
        tab.reach(control)
        tab.page.keyboard.press("Enter")

    return press


@pytest.mark.parametrize(
    ("means", "guest_device"), [(by_pointer, SMALL_PHONE), (by_keyboard, DESK)], ids=["pointer", "keyboard"]
)
def test_two_classes_fight_talk_camp_and_go_down_while_a_spectator_watches(
    narrated, new_tab, seed, means, guest_device
):
    server, model = narrated
    game, guest = found_party(server, seed)
    ada, bo, spectator = everyone = new_tab(), new_tab(**guest_device), new_tab()
    links = link(server, game), link(server, game | {"token": guest}), link(server, game, "watch")
    press, bo_press = means(ada), means(bo)
    pilot = Pilot(ada, press)
    faults = {}

    def arrive():
        for tab, address in zip(everyone, links, strict=True):
            tab.open(address).answered()
            expect(tab.log.locator("[aria-busy=true]")).to_have_count(0)

    def check(screen, tab):
        # The keyboard meets the same screens.
        if means is by_pointer:
            tab.page.evaluate(AXE.read_text(encoding="utf-8"))
            faults[screen] = tab.page.evaluate(SERIOUS_FAULTS)

    def close(tab):
        tab.page.keyboard.press("Escape")
        expect(tab.dialog).to_have_count(0)

    with Party(server, game, guest) as party:
        fight = party.play_until(prop_of)
        arrive()
        for foe in fight.room.monsters[:2]:
            press(ada.page.locator(f"[data-target='{foe.id}']"))
            expect(ada.button(f"Attack {foe.name}", ada.actions)).to_be_visible()
            expect(spectator.objects).to_contain_text(foe.intent.text)
        expect(ada.button("Attack", ada.actions)).to_have_count(1)
        check("a fight", ada)
        for screen, opener in (("moves", "More"), ("the hero", "About Ada")):
            press(ada.button(opener).last)
            expect(ada.dialog).to_contain_text(fight.hero.abilities[0].name)
            check(screen, ada)
            close(ada)

        use = prop_of(fight)
        prop = next(each for each in fight.room.props if each.id == use.target)
        press(ada.button(prop.name, ada.objects).first)
        expect(ada.dialog).to_contain_text(prop.promise, ignore_case=True)
        check("a prop", ada)
        gate = model.gated(PASSAGE)
        press(ada.button(use.label, ada.dialog))
        gate.release(8)
        for tab in everyone:
            expect(tab.latest).to_contain_text(use.command)
            expect(tab.latest).to_contain_text("Dust drifts")
            assert "drips" not in tab.latest.text_content()
        gate.open()
        for tab in everyone:
            expect(tab.latest.locator("[data-passage]").last).to_have_text(PASSAGE)
            tab.open("about:blank")

        camp = party.play_until(in_camp).camp
    arrive()

    bo_press(bo.button("More", bo.actions))
    check("moves in a camp", bo)
    bo_press(bo.button(f"Talk to {camp.trader}", bo.dialog))
    bo.answered()
    topic = bo.button(f"Ask {camp.trader} about", bo.actions).first
    question = topic.get_attribute("data-command")
    bo_press(topic)
    for tab in everyone:
        expect(tab.latest).to_contain_text(question)
    check("a conversation", bo)
    bo_press(bo.button("Done"))

    press(ada.button("Trade", ada.actions))
    deal = next(each for each in (*camp.bids, *camp.wares) if each.command)
    purse = pilot.view.coins + (deal.price if deal in camp.bids else -deal.price)
    press(ada.dialog.locator(f'[data-command="{deal.command}"]').first)
    expect(ada.dialog.get_by_role("status")).to_contain_text(f" {purse} ")
    expect(spectator.inventory).to_contain_text(f" {purse} ")
    check("the trader", ada)
    close(ada)
    pilot.click(next(it.command for it in pilot.view.actions if it.group == "prop"))

    way = camp.ways[1]
    bo_press(bo.button("Ways down", bo.actions))
    bo_press(bo.button(way.name, bo.dialog))
    expect(bo.button(f"Go down: {way.name}", bo.dialog)).to_be_visible()
    check("the ways down", bo)
    press(ada.button("Trade", ada.actions))
    bo_press(bo.button(f"Go down: {way.name}", bo.dialog))
    for tab in (ada, spectator):
        expect(tab.page.get_by_role("region", name="Map")).to_contain_text("Floor 2 of 4")
    expect(ada.dialog).to_have_count(0)
    expect(ada.scene).to_contain_text("Bo")
    check("a new floor", spectator)
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_perk_waits_until_it_is_chosen_and_a_click_on_the_stairs_asks_first(plain_server, seed, tab):
    def at_stairs(view):
        return any(action.command == "go down" for action in view.actions)

    game, guest = found_party(plain_server, seed)
    tab.page.add_init_script(path=AXE)
    with Party(plain_server, game, guest) as party:
        perk = party.play_until(lambda view: view.hero.choice).hero.choice[1]
        tab.open(link(plain_server, game)).button("Choose a perk").last.click()
        expect(tab.dialog).to_contain_text(perk.description)
        assert tab.page.evaluate(SERIOUS_FAULTS) == []
        tab.click(perk.name, tab.dialog)
        tab.button("About Ada").click()
        expect(tab.dialog.get_by_role("region", name="Perks")).to_contain_text(perk.name)
        tab.open("about:blank")
        room = party.play_until(at_stairs).room

    tab.open(link(plain_server, game)).button("Go down", tab.objects).click()
    expect(tab.dialog).to_contain_text("no way back")
    assert tab.page.evaluate(SERIOUS_FAULTS) == []
    tab.page.keyboard.press("Enter")
    expect(tab.dialog).to_have_count(0)
    tab.is_in(room.name)
