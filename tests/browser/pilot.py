"""Bots at the controls: of a tab, to click, and of bare sockets, to get somewhere quickly."""

import json
import os
from contextlib import ExitStack

import msgspec
from playwright.sync_api import expect
from websockets.sync.client import connect

from llm_rpg_engine.bots.veteran import Veteran
from llm_rpg_engine.model.views import View

MAX_MOVES = 600


class Viewer:
    """Keeps the view that a connection's frames add up to."""

    def __init__(self):
        self.bot = Veteran()
        self.seq = -1
        self._sections = {}

    @property
    def view(self):
        return msgspec.convert(self._sections, View)

    def read(self, text):
        frame = json.loads(text)
        if frame["type"] in ("welcome", "update"):
            self.seq = frame["seq"]
        self._sections |= frame.get("view") or frame.get("patch") or {}
        return frame


class Pilot(Viewer):
    """Reads the page's frames, and clicks what a good player would. Make it before the tab opens.

    `press` works a control. By default it clicks, without waiting for the pointer to get there.
    """

    def __init__(self, tab, press=lambda control: control.dispatch_event("click")):
        super().__init__()
        self._tab, self._press = tab, press
        tab.page.on("websocket", lambda socket: socket.on("framereceived", self.read))

    def play_until(self, arrived):
        """Plays until `arrived(view)` or the end of the game, and returns the commands that it clicked."""
        clicked = []
        self._tab.answered()
        while (view := self.view).status == "playing" and not arrived(view):
            assert len(clicked) < MAX_MOVES, clicked[-10:]
            clicked.append(self.bot.choose(view))
            self.click(clicked[-1])
        return clicked

    def click(self, command):
        """Finds its way to a command as a player would: through a target, More, or a window."""
        tab, view = self._tab, self.view
        action = next((each for each in view.actions if each.command == command), None)
        selector = f"[data-command={json.dumps(command, ensure_ascii=False)}]:not([tabindex]):visible"
        if not tab.page.locator(selector).count():
            if action is None:
                name = command.partition(" ")[2].partition(" at ")[0]
                self._press(tab.button(name, tab.inventory).first)
            elif action.group == "perk":
                self._press(tab.button("Choose a perk").last)
            elif action.group == "trade":
                self._press(tab.button("Trade", tab.actions))
            else:
                self._aim(action, view)
                if not tab.page.locator(selector).count():
                    self._press(tab.button("More", tab.actions))
        self._press((tab.dialog if tab.dialog.count() else tab.page).locator(selector).first)
        if command == "go down" and view.mode == "descent":
            self._press(tab.dialog.locator(selector))
        tab.answered()
        if tab.dialog.count():
            self._press(tab.button("Close", tab.dialog))
            expect(tab.dialog).to_have_count(0)

    def _aim(self, action, view):
        tab = self._tab
        for being in (*view.room.monsters, *view.room.people):
            if being.id == action.target or action.command.endswith(f" on {being.name.lower()}"):
                if (target := tab.page.locator(f"[data-target={json.dumps(being.id)}]")).count():
                    self._press(target)
                elif being in view.room.people:
                    self._press(tab.button(f"Talk to {being.name}", tab.objects))
                    tab.answered()


class Seat(Viewer):
    def __init__(self, socket, token):
        super().__init__()
        self._socket = socket
        socket.send(json.dumps({"type": "hello", "token": token}))
        self.catch_up(0)

    def catch_up(self, seq):
        while self.seq < seq:
            self.read(self._socket.recv(60))

    def send(self, line):
        id = os.urandom(8).hex()
        self._socket.send(json.dumps({"type": "command", "id": id, "text": line}))
        while self.read(self._socket.recv(60)).get("id") != id:
            pass


class Party(ExitStack):
    """Good players in a game's seats, who move in turn."""

    def __init__(self, server, game, *guests):
        super().__init__()
        self._summary = lambda: server.call("GET", game).json()
        address = f"{server.ws_url}/ws/{game['game']}"
        self.seats = [
            Seat(self.enter_context(connect(address, proxy=None, max_queue=None)), token)
            for token in (game["token"], *guests)
        ]

    def play(self, moves):
        for move in moves:
            self.seats[move.seat].send(move.line)

    def play_until(self, arrived):
        """Returns the host's view once `arrived` holds of it, or None if the game ends or drags first."""
        seq = self._summary()["seq"]
        for seat in self.seats * MAX_MOVES:
            for each in self.seats:
                each.catch_up(seq)
            if arrived(view := self.seats[0].view):
                return view
            if view.status != "playing":
                break
            seat.send(seat.bot.choose(seat.view))
            seq = seat.seq
        return None
