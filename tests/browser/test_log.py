"""Reading the story, and typing under it."""

import gzip
import re

from playwright.sync_api import expect

from tests.browser.tab import PHONE, SIDEWAYS, link, play_elsewhere
from tests.support.model import PASSAGE

SEQS = "log => [...log.querySelectorAll('[data-seq]')].map((entry) => +entry.dataset.seq)"
SETTLED_TOP = """async (element) => {
    const top = () => element.getBoundingClientRect().top;
    for (let last, still = 0; still < 10; last = top(), await new Promise(requestAnimationFrame)) {
        still = last === top() ? still + 1 : 0;
    }
    return top();
}"""


def test_a_reader_who_scrolls_up_stays_put_and_is_offered_a_way_down(narrated, tab):
    server, model = narrated
    game = server.create(adventure="tutorial", name="Ada")
    friend = server.join(game, "Bo")
    play_elsewhere(server, game, [f"say line {number}" for number in range(40)])
    tab.open(link(server, game))
    expect(tab.latest).to_contain_text("line 39")
    gate = model.gated(PASSAGE)
    tab.type("wait")

    tab.log.hover()
    tab.page.mouse.wheel(0, -700)
    expect(tab.button("Latest")).to_be_visible()
    mark = tab.log.locator("article", has_text="line 25")
    before = mark.evaluate(SETTLED_TOP)
    gate.open()
    expect(tab.announced.last).to_contain_text(PASSAGE)
    play_elsewhere(server, game, ["take healing potion"], friend)
    expect(tab.announced.last).to_contain_text("healing potion")
    assert mark.evaluate(SETTLED_TOP) == before

    tab.button("Latest").click()
    expect(tab.log.get_by_text("Bo: take healing potion")).to_be_in_viewport()
    play_elsewhere(server, game, [f"say more {number}" for number in range(10)], friend)
    expect(tab.log.get_by_text("more 9")).to_be_in_viewport()
    expect(tab.button("Latest")).to_have_count(0)


def test_the_story_keeps_up_with_a_burst_of_turns(plain_server, tutorial, tab):
    """Each walk changes how many quick actions there are, and so the height of the story."""
    tab.open(link(plain_server, tutorial)).type("take all")
    play_elsewhere(plain_server, tutorial, ["go east", "undo"] * 30 + ["say at last"])
    expect(tab.log.get_by_text("at last")).to_be_in_viewport()
    expect(tab.button("Latest")).to_have_count(0)


def test_fitting_the_quick_actions_leaves_the_story_at_its_last_line(plain_server, tutorial, new_tab):
    play_elsewhere(plain_server, tutorial, ["take all", "go east"])
    tab = new_tab(**SIDEWAYS).open(link(plain_server, tutorial))
    tab.type("look")
    expect(tab.button("More", tab.actions)).to_be_visible()
    tab.latest.evaluate(SETTLED_TOP)
    tab.page.evaluate("dispatchEvent(new Event('resize'))")
    assert tab.log.evaluate("log => log.scrollHeight - log.clientHeight - log.scrollTop") <= 1


def test_a_log_of_5000_entries_keeps_few_nodes_and_loads_older_ones_on_demand(plain_server, tutorial, tab):
    play_elsewhere(plain_server, tutorial, [f"say line {number}" for number in range(2, 5001)])
    pages = []
    tab.page.on("request", lambda request: "/log?" in request.url and pages.append(request.url))
    tab.open(link(plain_server, tutorial))
    expect(tab.log.get_by_text("line 5000")).to_be_in_viewport()
    assert pages == []

    most_nodes = tab.log.evaluate(
        """async (log) => {
            let most = 0;
            while (!log.querySelector("[data-seq='1']")) {
                log.scrollTop = log.scrollTop > 0 ? 0 : 40;
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
                most = Math.max(most, log.querySelectorAll("*").length);
            }
            return most;
        }"""
    )
    assert most_nodes < 400
    assert len(pages) == len(set(pages)) == 49

    tab.log.evaluate("log => log.scrollTo(0, log.scrollHeight / 2)")
    expect(tab.log.get_by_text(re.compile(r"line 2\d{3}")).first).to_be_attached()
    seqs = tab.log.evaluate(SEQS)
    assert seqs == list(range(seqs[0], seqs[0] + len(seqs)))
    tab.button("Latest").click()
    expect(tab.log.get_by_text("line 5000")).to_be_in_viewport()


def test_older_entries_arrive_without_moving_what_is_being_read(plain_server, tutorial, tab):
    play_elsewhere(plain_server, tutorial, [f"say line {number}" for number in range(2, 151)])
    held = []
    tab.page.route("**/log?*", lambda route: held.append(route))
    tab.open(link(plain_server, tutorial))
    expect(tab.log.get_by_text("line 150")).to_be_in_viewport()
    with tab.page.expect_request("**/log?*"):
        tab.log.press("Home")
    mark = tab.log.locator("[data-seq='53']")
    before = mark.evaluate(SETTLED_TOP)
    held[0].continue_()
    expect(tab.log.locator("[data-seq='50']")).to_be_attached()
    assert abs(mark.evaluate(SETTLED_TOP) - before) < 2


def test_an_opening_too_long_for_the_screen_is_read_from_its_top(plain_server, tutorial, new_tab):
    tab = new_tab(**PHONE | {"viewport": {"width": 360, "height": 640}}).open(link(plain_server, tutorial))
    expect(tab.button("Read on")).to_be_visible()
    expect(tab.log.get_by_role("heading", name="Cell")).to_be_in_viewport()
    tab.type("wait")
    expect(tab.latest.locator("[data-passage]")).to_be_in_viewport()


def test_enter_while_composing_sends_nothing(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial)).input.fill("say ")
    keyboard = tab.context.new_cdp_session(tab.page)
    keyboard.send("Input.imeSetComposition", {"text": "にほん", "selectionStart": 3, "selectionEnd": 3})
    tab.page.keyboard.press("Enter")
    expect(tab.input).to_have_value("say にほん")
    keyboard.send("Input.insertText", {"text": "日本"})
    tab.page.keyboard.press("Enter")
    expect(tab.latest).to_contain_text("日本")
    assert tab.log.evaluate(SEQS) == [1, 2]


def test_a_line_that_is_too_long_stays_in_the_input(plain_server, tutorial, tab):
    tab.open(link(plain_server, tutorial)).type("say " + "🐀" * 497)
    expect(tab.page.get_by_role("alert")).to_contain_text("1 too many")
    tab.input.press("Backspace")
    tab.input.press("Enter")
    expect(tab.latest).to_contain_text("🐀" * 496)


def test_the_input_and_the_last_result_stay_visible_above_a_phones_keyboard(plain_server, tutorial, new_tab):
    tab = new_tab(**PHONE).open(link(plain_server, tutorial))
    tab.type("search", "take all")
    tab.page.set_viewport_size({"width": 375, "height": 330})
    tab.type("go east", "attack goblin guard")
    expect(tab.input).to_be_in_viewport(ratio=1)
    expect(tab.latest.locator("[data-passage]")).to_be_in_viewport(ratio=1)


def test_markup_in_a_name_and_a_chat_line_shows_as_text(plain_server, tab):
    game = plain_server.create(adventure="tutorial", name="<b>Ada</b>")
    tab.open(link(plain_server, game)).type("say <img src=x onerror=alert(1)> &amp;")
    expect(tab.page.get_by_role("region", name="Character")).to_contain_text("<b>Ada</b>")
    expect(tab.latest).to_contain_text("<img src=x onerror=alert(1)> &amp;")
    expect(tab.page.locator("b, img[src=x]")).to_have_count(0)


def test_markup_in_a_theme_and_a_passage_shows_as_text(plain_server, tutorial, tab):
    """The server strips tags from a model's words, so they are put into the frames on their way."""
    markup = "<img src=x onerror=alert(1)><b>bold</b>&amp;"

    def meddle(page_side):
        def pass_on(frame):
            for word in ("Tutorial", "Cell", "leather armor"):
                frame = frame.replace(word, f"{word}{markup}")
            page_side.send(frame.replace('"narration":""', f'"narration":"Told{markup}"'))

        page_side.connect_to_server().on_message(pass_on)

    tab.page.route_web_socket("**/ws/*", meddle)
    tab.open(link(plain_server, tutorial))
    expect(tab.objects).to_contain_text(f"armor{markup}")
    expect(tab.page.get_by_role("heading", level=1)).to_have_text(f"Tutorial{markup}")
    expect(tab.log).to_contain_text(f"Told{markup}")
    expect(tab.page.locator("b, img[src=x]")).to_have_count(0)


def test_the_games_script_is_at_most_200_kb_compressed(built_page):
    scripts = [script for script in built_page.rglob("*.js") if not script.name.startswith("Workshop-")]
    sizes = [len(gzip.compress(script.read_bytes())) for script in scripts]
    assert 0 < sum(sizes) <= 200_000
