"""A bot at the controls of a tab."""

import json

import msgspec

from llm_rpg_engine.bots.players import Tactician
from llm_rpg_engine.model.views import View


class Pilot:
    """Reads the page's frames, and clicks what a good player would. Make it before the tab opens."""

    def __init__(self, tab):
        self._tab = tab
        self._bot = Tactician()
        self._sections = {}
        tab.page.on("websocket", lambda socket: socket.on("framereceived", self._read))

    @property
    def view(self):
        return msgspec.convert(self._sections, View)

    def play_until(self, arrived):
        """Plays until `arrived(view)` or the end of the game, and returns the commands that it clicked."""
        clicked = []
        self._tab.answered()
        while (view := self.view).status == "playing" and not arrived(view):
            clicked.append(self._bot.choose(view))
            self._click(clicked[-1])
        return clicked

    def _click(self, command):
        tab = self._tab
        button = tab.page.get_by_title(command, exact=True).last
        if not button.count():
            tab.button(command.partition(" ")[2], tab.inventory).first.click()
        button.dispatch_event("click")
        tab.answered()

    def _read(self, text):
        frame = json.loads(text)
        self._sections |= frame.get("view") or frame.get("patch") or {}
