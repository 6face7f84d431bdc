"""A party's way through The Descent. Bots play the stretches between the scenes that the page is used for."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from llm_rpg_engine import View, new_game, parse, play, view
from llm_rpg_engine.bots.veteran import Veteran
from llm_rpg_engine.creation import join
from tests.browser.pilot import Party, Pilot
from tests.browser.tab import DESK, SMALL_PHONE, link
from tests.browser.test_accessibility import AXE, SERIOUS_FAULTS

ADA, BO = 0, 1
LONGEST_FLOOR = 130
PASSAGE = "Shadows lean in along the cold walls. Somewhere far off, water drips on stone."


class Move(NamedTuple):
    seat: int
    line: str
    seen: View


def found_party(server, seed):
    game = server.create(mode="descent", seed=seed, name="Ada", **{"class": "mage"})
    joining = {"invite": game["invite"], "name": "Bo", "class": "fighter"}
    return game, server.http.post(f"/api/games/{game['game']}/join", json=joining).json()["token"]


def prop_of(seen):
    """The use of a prop against two or more."""
    props = {prop.id for prop in seen.room.props if prop.sort == "prop"}
    return len(seen.room.monsters) > 1 and next((it for it in seen.actions if it.target in props), None)


def perk_waits(seen):
    return seen.hero.choice and not prop_of(seen)


def first(moves, wanted):
    """The number of Ada's first move at a sight that is `wanted`."""
    return next((n for n, move in enumerate(moves) if move.seat == ADA and wanted(move.seen)), None)


def rehearse(seed):
    """The party's moves on the first floor, if Ada uses a prop and picks a perk, and both make camp."""
    game = join(new_game(seed=seed, name="Ada", calling="mage", mode="descent"), "Bo", "fighter").game
    bots, moves = (Veteran(), Veteran()), []
    for seat in (ADA, BO) * (LONGEST_FLOOR // 2):
        hero = game.state.heroes[seat].id
        seen = view(game, hero)
        if seen.recap or seen.camp:
            scenes = first(moves, prop_of), first(moves, perk_waits)
            return seen.camp and None not in scenes and all(it.hp > 0 for it in seen.party) and moves
        use = seat == ADA and first(moves, prop_of) is None and prop_of(seen)
        moves.append(Move(seat, use.command if use else bots[seat].choose(seen), seen))
        game = play(game, hero, parse(game, hero, moves[-1].line)).game
    return None


@pytest.fixture(scope="module")
def rehearsal():
    """A seed, and its moves. The server rolls the same dice as the engine did."""
    return next((seed, moves) for seed in range(1, 200) if (moves := rehearse(seed)))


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
    narrated, new_tab, rehearsal, means, guest_device
):
    (server, model), (seed, moves) = narrated, rehearsal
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
        at = first(moves, prop_of)
        fight = moves[at].seen
        party.play(moves[:at])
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
            expect(tab.latest).to_contain_text("Shadows lean")
            assert "drips" not in tab.latest.text_content()
        gate.open()
        for tab in everyone:
            expect(tab.latest.locator("[data-passage]").last).to_have_text(PASSAGE)
            tab.open("about:blank")

        party.play(moves[at + 1 :])
    arrive()
    camp = pilot.view.camp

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


def test_a_perk_waits_until_it_is_chosen_and_a_click_on_the_stairs_asks_first(plain_server, rehearsal, tab):
    seed, moves = rehearsal
    game, guest = found_party(plain_server, seed)
    at = first(moves, perk_waits)
    perk = next(each for each in moves[at].seen.hero.choice if each.command == moves[at].line)
    tab.page.add_init_script(path=AXE)
    with Party(plain_server, game, guest) as party:
        party.play(moves[:at])
        tab.open(link(plain_server, game)).button("Choose a perk").last.click()
        expect(tab.dialog).to_contain_text(perk.description)
        assert tab.page.evaluate(SERIOUS_FAULTS) == []
        tab.click(perk.name, tab.dialog)
        tab.button("About Ada").click()
        expect(tab.dialog.get_by_role("region", name="Perks")).to_contain_text(perk.name)
        tab.open("about:blank")
        party.play(moves[at + 1 : -1])

    seat = game | {"token": (game["token"], guest)[moves[-1].seat]}
    tab.open(link(plain_server, seat)).button("Go down", tab.objects).click()
    expect(tab.dialog).to_contain_text("no way back")
    assert tab.page.evaluate(SERIOUS_FAULTS) == []
    tab.page.keyboard.press("Enter")
    expect(tab.dialog).to_have_count(0)
    tab.click("Go down", tab.objects)
    tab.click("Go down", tab.dialog)
    expect(tab.button("Trade", tab.actions)).to_be_visible()
    log = plain_server.call("GET", game, "/log").json()["log"]
    assert [entry["input"] for entry in log].count("go down") == 1
