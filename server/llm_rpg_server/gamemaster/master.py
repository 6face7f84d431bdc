"""What the rest of the server asks of a model. No method raises, and each ends by its deadlines."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from llm_rpg_engine.content.themes import builtin_themes, closest_theme
from llm_rpg_engine.model.lines import Memory, Reading
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.theme import Theme
from llm_rpg_engine.model.world import World
from llm_rpg_engine.worlds.generate import generate

from ..protocol import Passage, Voice
from .budget import Bill, Budget, Ledger, utc_day
from .caller import Caller
from .drafting import Author
from .exchanges import Exchange
from .narration import Scene, Telling
from .provider.document import document_in
from .provider.failure import Failure, NoAnswer
from .reading import reading_in, reading_prompt
from .settings import ModelSettings, Role
from .telemetry import Telemetry, log
from .theming import drawn_by, theme_prompt, themed

NO_MODEL = Voice("builtin", "", "The host has not set up a model to narrate.")
BUG = "The server met a fault. The host's log has the details."


class Mishap:
    reason = ""
    """Why a role gave nothing, in a player's words."""


class GameMaster:
    def __init__(
        self,
        settings: ModelSettings,
        ledger: Ledger,
        *,
        clock: Callable[[], float] = time.monotonic,
        today: Callable[[], str] = utc_day,
    ) -> None:
        self.enabled = bool(settings.models)
        self.reads = "parser" in settings.models
        self._settings = settings
        self._telemetry = Telemetry(clock)
        self.counters = self._telemetry.counters
        self._budget = Budget(settings.caps, ledger, self._telemetry, today)
        self._caller = Caller(settings, self._budget, self._telemetry, clock)
        self.author = Author(self._caller)
        self._troubles: dict[str, str] = {}

    async def start(self) -> None:
        """Tells the host how calls are counted, and whether today's cap is spent already."""
        if self.enabled:
            log.info("%s", self._settings.spending_terms())
            await self._budget.refresh(Bill(), patient=True)
            self._budget.exhausted(Bill())

    async def recall(self, bill: Bill) -> None:
        """Learns what was spent before this process knew of it, so that `voice` is true."""
        if self.enabled:
            await self._budget.refresh(bill)

    def voice(self, bill: Bill) -> Voice:
        """`model` if a passage would be asked for now. A reason beside that is why the last call failed."""
        if not self._caller.has("narrator"):
            return NO_MODEL
        model = self._settings.models["narrator"][0]
        if obstacle := self._caller.obstacle(bill, "narrator"):
            return Voice("builtin", model, obstacle)
        return Voice("model", model, self._troubles.get(bill.game, ""))

    async def read(
        self,
        bill: Bill,
        game: Game,
        hero_id: str,
        line: str,
        earlier: Sequence[Exchange] = (),
        memory: Memory = Memory(),  # noqa: B008
    ) -> tuple[Reading | None, str]:
        """A line that is not plain orders. With None the grammar's own answer stands, beside any notice."""
        reading = None
        with self._surviving(bill, "parser") as mishap:
            reading = await self._caller.ask(
                bill,
                "parser",
                reading_prompt(game, hero_id, line, earlier),
                lambda answer: reading_in(answer, game, hero_id, line, memory),
            )
        if reading and reading.orders[0].verb == "aside" and self.voice(bill).source != "model":
            reading = None  # With nobody to give it a voice, the grammar has more to say.
        self.counters.readings["none" if reading is None else "asked" if reading.confirm else "acted"] += 1
        return reading, mishap.reason and f"The game master could not read that line. {mishap.reason}"

    async def narrate(self, bill: Bill, scene: Scene, emit: Callable[[str], None]) -> Passage:
        """Streams to `emit` what may be shown, and returns the final passage."""
        if not self._caller.has("narrator"):
            return Passage()
        passage = Passage("", "failed", BUG)
        with self._surviving(bill, "narrator"):
            telling = Telling(self._caller, bill, scene, emit)
            passage = await telling.tell()
            if telling.trouble and not self._caller.obstacle(bill, "narrator"):
                self._troubles[bill.game] = telling.trouble
        self.counters.passages[passage.mark] += 1
        return passage

    async def theme(
        self, bill: Bill, wish: str | None, seed: int, dungeon: Callable[[int, Theme], World] = generate
    ) -> tuple[Theme, str]:
        """The theme for the `dungeon` of this seed, and a notice if it is not the one that was wished for."""
        for theme in builtin_themes().values():
            if theme.title.casefold() == (wish or "").strip().casefold():
                return theme, ""
        theme = base = closest_theme(wish, seed)
        if not self._caller.has("theme"):
            return theme, ""
        drawn = drawn_by(dungeon(seed, base), base)
        with self._surviving(bill, "theme") as mishap:
            theme = await self._caller.ask(
                bill,
                "theme",
                theme_prompt(wish, drawn),
                lambda answer: themed(document_in(answer, salvage=True), drawn),
            )
        notice = f"The game master could not write a theme, so this is {base.title}. {mishap.reason}"
        return theme, mishap.reason and notice

    def figures(self) -> dict[str, float]:
        return self.counters.figures()

    def forget(self, game_id: str) -> None:
        self._troubles.pop(game_id, None)
        self._budget.forget(game_id)

    async def aclose(self) -> None:
        await self._caller.aclose()
        await self._budget.aclose()

    @contextmanager
    def _surviving(self, bill: Bill, role: Role) -> Iterator[Mishap]:
        self._troubles.pop(bill.game, None)
        mishap = Mishap()
        try:
            yield mishap
        except NoAnswer as failure:
            mishap.reason = failure.reason
            if isinstance(failure, Failure):
                self._troubles[bill.game] = failure.reason
        except Exception:
            mishap.reason = BUG
            self._telemetry.warn(
                f"{role} bug", f"The {role} hit a bug, and the game went on.", traceback=True
            )
