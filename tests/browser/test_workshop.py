"""Writing an adventure in the page, and sharing the game that is made from it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESK, PHONE, link
from tests.browser.test_accessibility import AXE, SERIOUS_FAULTS
from tests.support.adventures import DEAD_END, WELL, WELL_WIN

DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const editor = document.querySelector("main [data-repeats]").shadowRoot.querySelector(".cm-content");
    const drop = { dataTransfer, bubbles: true, composed: true, cancelable: true };
    editor.dispatchEvent(new DragEvent("drop", drop));
}"""


class Workshop:
    def __init__(self, tab, page=None):
        self.tab, self.page = tab, (page := page or tab.page)
        self.editor = page.get_by_role("textbox", name="Adventure file")
        self.verdict = page.get_by_role("region", name="Verdict")
        self.map = page.get_by_role("region", name="Map", exact=True)
        self.marks = page.locator(".cm-line:has(.cm-lintRange-error)")

    def open(self, server):
        self.page.goto(f"{server.url}/workshop")
        return self

    def write(self, text):
        self.editor.press("Control+a")
        self.page.keyboard.insert_text(text)

    def drop(self, name, data):
        self.page.evaluate(DROP, [name, list(data)])

    def is_proved(self):
        expect(self.verdict).to_have_text("Proved winnable, with no dead ends")

    def downloaded(self, button="Download", within=None):
        with self.page.expect_download() as download:
            self.tab.button(button, within).click()
        return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def test_an_author_mends_a_mistake_plays_and_has_a_friend_join(plain_server, tab, new_tab):
    source = WELL.replace("The Well", "The <img src=x> Well")
    fetched = []
    tab.page.on("request", lambda request: fetched.append(request.url))
    expect(tab.open(plain_server.url).button("Tutorial")).to_be_visible()
    assert len([url for url in fetched if url.endswith(".js")]) == 1
    tab.page.get_by_role("link", name="Workshop").click()
    shop = Workshop(tab)
    shop.is_proved()

    shop.write(source.replace('east = "Shed"', 'east = "Shead"'))
    expect(shop.verdict).to_contain_text('Did you mean "Shed"?')
    tab.button("Play").click()
    expect(shop.marks.first).to_have_text('east = "Shead"')
    for key in ("ArrowLeft", "ArrowLeft", "Backspace"):
        tab.page.keyboard.press(key)
    shop.is_proved()
    expect(shop.marks).to_have_count(0)
    expect(shop.map.get_by_role("group", name="1 level down")).to_contain_text("Cistern")
    expect(tab.page.get_by_role("region", name="Locks")).to_contain_text("hatch needs iron key")
    steps = tab.page.get_by_role("region", name="A way to win").get_by_role("listitem")
    expect(steps).to_contain_text(WELL_WIN)

    tab.button("Play").click()
    tab.is_in("Yard")
    invite = tab.menu("Friends").get_by_role("textbox").first.input_value()
    tab.page.keyboard.press("Escape")
    friend = new_tab().open(invite)
    friend.page.get_by_label("Your name").fill("Bo")
    friend.button("Join the party").click()
    expect(tab.page.get_by_role("region", name="Party")).to_contain_text("Bo")
    friend.type(*WELL_WIN)
    expect(tab.recap).to_contain_text("You prevail")
    assert shop.downloaded("Download the file", tab.menu("Save")) == ("the-img-src-x-well.toml", source)

    friend.button("Play again").click()
    friend.is_in("Yard")
    expect(friend.page.get_by_role("heading", level=1)).to_have_text("The <img src=x> Well")
    with friend.page.expect_response(re.compile(r"/api/games/\w+$")):
        expect(friend.menu("Save")).to_contain_text("Delete game")
    expect(friend.button("Download the file")).to_have_count(0)


def test_work_outlasts_a_reload_and_is_replaced_only_when_the_author_agrees(plain_server, tab):
    shop = Workshop(tab).open(plain_server)
    other = Workshop(tab, tab.context.new_page()).open(plain_server)
    other.is_proved()
    shop.write("# Mine")
    expect(other.editor).to_have_text("# Mine")
    other.page.close()
    tab.page.reload()
    expect(shop.editor).to_have_text("# Mine")

    for data in (WELL.encode("cp1252"), WELL.encode("utf-16-le")):
        shop.drop(name := f"{len(data)}.toml", data)
        expect(tab.page.get_by_role("alert")).to_contain_text(f"{name} is not UTF-8")
    tab.button("Example").click()
    tab.button("Keep mine").click()
    expect(shop.editor).to_have_text("# Mine")

    with tab.page.expect_file_chooser() as chooser:
        tab.button("Open").click()
    notepad = WELL.replace("\n", "\r\n").encode("utf-8-sig")
    chooser.value.set_files({"name": "well.toml", "mimeType": "text/plain", "buffer": notepad})
    assert shop.downloaded("Download mine")[1] == "# Mine"
    tab.button("Replace").click()
    shop.is_proved()
    assert shop.downloaded() == ("the-well.toml", WELL)
    shop.editor.press("Control+z")
    expect(shop.editor).to_have_text("# Mine")

    tab.open(link(plain_server, plain_server.create(source=WELL)))
    tab.button("Open in the workshop", tab.menu("Save")).click()
    tab.button("Replace").click()
    expect(shop.editor).to_contain_text("The Well")


def test_a_check_that_fails_says_so_and_is_made_again(plain_server, tab):
    tab.page.route("**/check", lambda route: route.abort(), times=1)
    shop = Workshop(tab).open(plain_server)
    expect(shop.verdict).to_contain_text("Not checked. The server cannot be reached")
    shop.is_proved()
    tab.faults.clear()


@pytest.mark.parametrize("device", [DESK, PHONE], ids=["desk", "phone"])
def test_a_dead_end_is_shown_and_no_panel_has_a_serious_fault(plain_server, new_tab, device):
    tab = new_tab(**device)
    tab.page.add_init_script(path=AXE)
    shop = Workshop(tab).open(plain_server)
    shop.is_proved()
    shop.drop("well.toml", (WELL + DEAD_END).encode())
    expect(shop.verdict).to_contain_text("dead end")
    faults = tab.page.evaluate(SERIOUS_FAULTS)

    panels = tab.page.get_by_role("navigation", name="Panels")
    tab.button("Map", panels).click()
    steps = tab.page.get_by_role("region", name="The way into a dead end").get_by_role("listitem")
    expect(steps).to_contain_text(["take iron key", "turn winch"])
    faults += tab.page.evaluate(SERIOUS_FAULTS)
    tab.button("Cistern", shop.map).press("Enter")
    expect(shop.editor).to_be_focused()
    expect(tab.page.locator(".cm-activeLine + .cm-line")).to_have_text('name = "Cistern"')

    tab.button("Reference", panels).click()
    faults += tab.page.evaluate(SERIOUS_FAULTS)
    tab.button("person").click()
    tab.page.keyboard.type("Bea")
    expect(shop.verdict).to_contain_text('person "Bea", in')
    tab.page.keyboard.press("Tab")
    expect(shop.editor).not_to_be_focused()
    assert faults == []
    assert tab.page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
