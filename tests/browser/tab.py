"""Chromium, and one person's tab of the game."""

import json
import math
import os
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

from tests.support.services import chromium

PATIENCE_MS = 60_000
DESK = {"viewport": {"width": 1440, "height": 900}}
LAPTOP = {"viewport": {"width": 1024, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
DOUBLE_TAP_MS, DOUBLE_TAP_PX = 450, 60
MAX_TABS = 80
KEY_TOWARDS = """(control) => control === document.activeElement ? "" :
    control.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab" : "Tab" """
# Chromium maps this name to loopback, but trusts it no more than an address on a home network.
LAN_HOST = "dungeon.lan"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]


@contextmanager
def running_chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium(), args=FLAGS) as browser,
    ):
        yield browser


def link(server, game, kind="seat", page=""):
    return f"{server.url}/g/{game['game']}{page}#{kind}={game['token' if kind == 'seat' else kind]}"


def play_elsewhere(server, game, lines, token=None):
    """Plays lines over a bare socket, as another device would."""
    with connect(f"{server.ws_url}/ws/{game['game']}", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token or game["token"]}))
        socket.recv()
        for line in lines:
            id = os.urandom(8).hex()
            socket.send(json.dumps({"type": "command", "id": id, "text": line}))
            while (answer := json.loads(socket.recv())).get("id") != id:
                pass
            assert answer["type"] == "update", (line, answer)


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Tab:
    """A page in a browser profile of its own. `faults` collects what its console reports as an error."""

    def __init__(self, browser, **options):
        self.context = browser.new_context(**(DESK | {"reduced_motion": "reduce"} | options))
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        self.faults = []
        self.touched = options.get("has_touch", False)
        self._tapped = (math.inf, math.inf)
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.log = page.get_by_role("log", name="Story", include_hidden=True)
        self.latest = self.log.locator("article").last
        self.input = page.get_by_role("textbox", name="What do you do?")
        self.actions = page.get_by_role("group", name="Quick actions")
        self.standing = page.get_by_role("group", name="Other actions")
        self.objects = page.get_by_role("region", name="In this room")
        self.inventory = page.get_by_role("region", name="Inventory")
        self.scene = page.get_by_role("region", name="Scene")
        self.recap = page.get_by_role("region", name="Recap")
        self.dialog = page.get_by_role("dialog")
        self.announced = page.locator("[data-announcer] p")

    def open(self, address):
        self.page.goto(address)
        return self

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name)

    def answered(self):
        expect(self.log).to_have_attribute("aria-busy", "false")

    def type(self, *lines):
        for line in lines:
            self.input.fill(line)
            self.input.press("Enter")
            self.answered()

    def click(self, name, within=None):
        """Clicks a command, among the quick actions unless told where."""
        self.button(name, within or self.actions).first.click()
        self.answered()

    def tap(self, target):
        """A gesture of its own: any quicker, a tap on the same spot would be half of a double one."""
        spot = middle(target)
        if math.dist(spot, self._tapped) < DOUBLE_TAP_PX:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._tapped = spot
        target.tap()

    def reach(self, control):
        """Moves the focus to a control with the Tab key, or with Shift and Tab if it lies behind."""
        expect(control).to_be_visible()
        for _ in range(MAX_TABS):
            if not (key := control.evaluate(KEY_TOWARDS)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {control}")

    def double_tap(self, target):
        """The second tap comes after the first has been answered, and bears the time of a quick finger."""
        x, y = self._tapped = middle(target)
        devtools, start = self.context.new_cdp_session(self.page), time.time()
        for offset in (0, 0.15):
            for type, points, held in (("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.03)):
                touch = {"type": type, "touchPoints": points, "timestamp": start + offset + held}
                devtools.send("Input.dispatchTouchEvent", touch)
            self.answered()

    def double_click(self, target, between=lambda: None):
        self.page.mouse.move(*middle(target))
        for count in (1, 2):
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            between()

    def menu(self, name):
        self.button(name, self.page.get_by_role("navigation", name="Menu")).click()
        return self.dialog

    def choose(self, setting, option):
        self.page.get_by_role("radiogroup", name=setting).get_by_role("radio", name=option).click()

    def is_in(self, room):
        expect(self.scene.get_by_role("img", name=room)).to_be_visible()

    def fight(self, blow=None):
        """Strikes until the room is clear."""
        attack = self.button("Attack", self.actions)
        expect(attack.first).to_be_visible()
        while attack.count():
            (blow or attack.first.click)()
            self.answered()

    def win_tutorial(self):
        self.type("take leather armor", "equip leather armor", "go east", "take rusty sword")
        self.fight()
        self.type("take iron key", "go east")
        expect(self.recap).to_contain_text("You prevail")

    def lose_tutorial(self):
        self.type("go east")
        while not self.recap.count():
            self.type(". ".join(["wait"] * 10))
