"""Makes the README's pictures from the real game. `scripts/screenshots` runs it.

The screenshots have no model. In the animation, the test model streams the passages below, through the
server's fact check like any other.
"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser.pilot import Party
from tests.browser.tab import Tab, link, play_elsewhere, running_chromium
from tests.support.model import running_model, tokens_of
from tests.support.server import running_server

IMAGES = Path(__file__).parents[2] / "docs/images"
SEEDS = range(1, 200)
FRAME_MS = 90

ARMING = "The leather armor is stiff with damp, and smells of someone else's bad luck. You pull it on."
TURNS = {
    "head east": "Shadows lean on the walls. A goblin guard looks up, blinks twice, and swings. It misses.",
    "I grab the rusty sword and kick dust in his eyes": (
        "Your fingers close on the rusty sword, and your boot sends up a cloud of grit. "
        "The goblin guard howls, blinded, and flails at the empty air."
    ),
    "now run him through!": (
        "You step in close and put your weight behind the blade. "
        "The rusty sword bites deep, and the goblin guard staggers."
    ),
}
ARM = "take the armor and put it on"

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


def conversation(browser, server):
    tab = Tab(browser).open(link(server, server.create(adventure="thole", name="Ada", seed=1)))
    tab.click("Talk to Gerald")
    tab.type("What happened to your aunt?")
    tab.page.mouse.move(0, 0)
    tab.page.screenshot(path=IMAGES / "conversation.png")


def fitting_seed(server):
    """One whose dice agree with the passages: every roll of the hero's succeeds, and no other."""
    for seed in SEEDS:
        game = server.create(adventure="tutorial", name="Ada", seed=seed)
        play_elsewhere(server, game, [ARM, *TURNS])
        log = server.call("GET", game, "/log", params={"before": 100}).json()["log"]
        if all(die["success"] == die["label"].startswith("You") for entry in log for die in entry["dice"]):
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


def animation(browser, server, model, seed):
    tab = Tab(browser, viewport={"width": 1280, "height": 760}, reduced_motion="no-preference")
    tab.page.add_init_script("""localStorage["llm-rpg.settings"] = '{"textSpeed": "instant"}'""")
    passage = tab.latest.locator("[data-passage]")
    model.script("narrate", ARMING)
    tab.open(link(server, server.create(adventure="tutorial", name="Ada", seed=seed))).answered()
    tab.type(ARM)
    expect(passage).to_have_text(ARMING)

    film = Film(tab)
    film.shoot(900)
    for line, told in TURNS.items():
        for end in range(4, len(line) + 4, 4):
            tab.input.fill(line[:end])
            film.shoot()
        film.shoot(300)
        gate = model.gated(told)
        tab.type(line)
        for _ in tokens_of(told):
            gate.release()
            film.shoot()
        gate.open()
        expect(passage, "the fact check dropped a passage").to_have_text(told)
        film.shoot(1500)
    film.shoot(1500)
    film.save(IMAGES / "play.gif")


def main():
    IMAGES.mkdir(exist_ok=True)
    with running_chromium() as browser, running_server("--no-rate-limit") as plain, running_model() as model:
        env = model.env | {
            "LLM_RPG_MODEL": "a scripted stand-in",
            "LLM_RPG_MODEL_DEADLINE": "120",
            "LLM_RPG_PARSER_MODEL": "off",
        }
        with running_server("--no-rate-limit", env=env) as narrated:
            animation(browser, narrated, model, fitting_seed(plain))
        screenshot(browser, plain)
        conversation(browser, plain)


if __name__ == "__main__":
    main()
