"""Makes the README's pictures from the real game. `scripts/screenshots` runs it.

The fight has no model. In the other two, the test model repeats a real one's words from exchanges.toml, and
the way there is played without a model, so that no other passage shows.
"""

import io
import tempfile
import tomllib
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser.pilot import Party
from tests.browser.tab import Tab, link, play_elsewhere, running_chromium
from tests.gamemaster.rig import moves
from tests.support.model import running_model, tokens_of
from tests.support.server import running_server

IMAGES = Path(__file__).parents[2] / "docs/images"
SEEDS = range(1, 200)
FRAME_MS = 130
STRIDE = 3
"""The words that a frame adds to a passage."""

EXCHANGES = tomllib.loads(Path(__file__).with_name("exchanges.toml").read_text(encoding="utf-8"))
TO_THE_GOBLIN = ["take healing potion", "take leather armor", "go east"]
TO_WICK = ["take boat hook", "go north", "take green key", "go north", "go west", "go west", "go south"]

# The page's clock for animations is stopped, and each frame moves it on, however slow the machine.
ADVANCE = """(ms) => document.getAnimations().forEach((animation) => {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.currentTime += ms;
})"""


def is_a_sight(view):
    foes = view.room.monsters
    return (
        view.hero.level > 1 and view.room.props and len(foes) > 1 and any(foe.intent.damage for foe in foes)
    )


def screenshot(browser, server):
    """A mage's fight against a group, beside a prop, in the first dungeon that has one."""
    for seed in SEEDS:
        game = server.create(name="Ada", seed=seed, theme="Goblin Prison", **{"class": "mage"})
        with Party(server, game) as party:
            if party.play_until(is_a_sight):
                tab = Tab(browser).open(link(server, game))
                tab.answered()
                tab.input.fill("kick ash in his eyes")
                tab.page.screenshot(path=IMAGES / "screenshot.png", caret="initial")
                return
    raise AssertionError("no bot reached such a fight")


def hear(model, exchange):
    model.always("parse", moves(exchange["reading"], quote=exchange["line"]))


def expect_passage(tab, exchange):
    passage = tab.latest.locator("[data-passage]").last
    expect(passage, "the fact check dropped a passage").to_have_text(exchange["passage"])


def meet_wick(server):
    for seed in SEEDS:
        game = server.create(adventure="bellwater", name="Ada", seed=seed)
        with Party(server, game) as party:
            (seat,) = party.seats
            for line in TO_WICK:
                while seat.view.status == "playing" and seat.view.room.monsters:
                    seat.send(f"attack {seat.view.room.monsters[0].name}")
                seat.send(line)
            if seat.view.room.people:
                return game
    raise AssertionError("no hero reached Brother Wick")


def conversation(browser, server, model, game):
    tab = Tab(browser).open(link(server, game))
    for exchange in EXCHANGES["wick"]:
        hear(model, exchange)
        model.script("narrate", exchange["passage"])
        tab.type(exchange["line"])
        expect_passage(tab, exchange)
    expect(tab.log.locator("[aria-busy=true]")).to_have_count(0)
    tab.page.screenshot(path=IMAGES / "conversation.png")


def meet_goblin(server, seed):
    game = server.create(adventure="tutorial", name="Ada", seed=seed)
    play_elsewhere(server, game, TO_THE_GOBLIN)
    return game


def is_heros(die):
    return die["label"].startswith("You")


def fitting_seed(server, model):
    """One whose dice agree with the passages: the hero never fails, and only the first line draws a blow."""
    for seed in SEEDS:
        game = meet_goblin(server, seed)
        for exchange in EXCHANGES["goblin"]:
            hear(model, exchange)
            play_elsewhere(server, game, [exchange["line"]])
        log = server.call("GET", game, "/log").json()["log"][-len(EXCHANGES["goblin"]) :]
        hurt = [any(die["success"] and not is_heros(die) for die in entry["dice"]) for entry in log]
        rolls = [die["success"] for entry in log for die in entry["dice"] if is_heros(die)]
        if hurt == [True, False, False] and all(rolls):
            return seed
    raise AssertionError("no seed rolls what the passages tell")


class Film:
    def __init__(self, tab):
        self._page = tab.page
        self._frames, self._durations = [], []
        self._devtools = tab.context.new_cdp_session(tab.page)
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def shoot(self, ms=FRAME_MS):
        self._page.evaluate(ADVANCE, ms)
        self._frames.append(Image.open(io.BytesIO(self._page.screenshot())).convert("RGB"))
        self._durations.append(ms)

    def save(self, path):
        """One palette for all frames, so that each stores only the pixels that changed."""
        samples = self._frames[:: len(self._frames) // 8]
        width, height = samples[0].size
        strip = Image.new("RGB", (width, height * len(samples)))
        for index, frame in enumerate(samples):
            strip.paste(frame, (0, height * index))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames)
        first.save(path, save_all=True, append_images=rest, duration=self._durations, loop=0, optimize=True)


def animation(browser, server, model, game):
    tab = Tab(browser, viewport={"width": 1280, "height": 760}, reduced_motion="no-preference")
    tab.page.add_init_script("""localStorage["llm-rpg.settings"] = '{"textSpeed": "instant"}'""")
    tab.open(link(server, game)).answered()
    film = Film(tab)
    film.shoot(900)
    for exchange in EXCHANGES["goblin"]:
        line, told = exchange["line"], exchange["passage"]
        for end in range(8, len(line) + 8, 8):
            tab.input.fill(line[:end])
            film.shoot()
        film.shoot(900)
        hear(model, exchange)
        gate = model.gated(told)
        tab.type(line)
        for _ in tokens_of(told)[::STRIDE]:
            gate.release(STRIDE)
            film.shoot()
        gate.open()
        expect_passage(tab, exchange)
        film.shoot(5000)
    film.save(IMAGES / "play.gif")
    tab.context.close()


def main():
    IMAGES.mkdir(exist_ok=True)
    with running_chromium() as browser, running_model() as model, tempfile.TemporaryDirectory() as folder:
        env = model.env | {"LLM_RPG_MODEL": "a large model", "LLM_RPG_MODEL_DEADLINE": "120"}
        db = Path(folder, "games.db")
        with running_server("--no-rate-limit", env=env) as narrated:
            seed = fitting_seed(narrated, model)
        with running_server("--no-rate-limit", db=db) as plain:
            screenshot(browser, plain)
            goblin, wick = meet_goblin(plain, seed), meet_wick(plain)
        with running_server("--no-rate-limit", env=env, db=db) as narrated:
            conversation(browser, narrated, model, wick)
            animation(browser, narrated, model, goblin)


if __name__ == "__main__":
    main()
