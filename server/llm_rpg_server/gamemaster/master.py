"""What the rest of the server asks of a model. No method raises, and each ends by its deadline."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_engine.model.lines import Reading
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.theme import Theme

from ..protocol import Voice
from .budget import Budget, Ledger, utc_day
from .caller import Caller, Withheld
from .intent import checked_reading
from .passage import Passage
from .prompts.intent import intent_prompt
from .prompts.narration import narration_prompt
from .prompts.theme import theme_prompt
from .provider.document import document_in
from .provider.failure import Failure
from .scene import Scene
from .settings import ModelSettings, Role
from .telemetry import Telemetry, log
from .theming import themed

NO_MODEL = Voice("builtin", "", "The host has not set up a model to narrate.")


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
        self._models = settings.models
        self._telemetry = Telemetry(clock)
        self.counters = self._telemetry.counters
        self._budget = Budget(settings.caps, ledger, self._telemetry, today)
        self._caller = Caller(settings, self._budget, self._telemetry, clock)
        self._troubles: dict[str, str] = {}

    def voice(self, game_id: str) -> Voice:
        """`model` if a passage would be asked for now. A reason beside that is why the last call failed."""
        if "narrator" not in self._models:
            return NO_MODEL
        model = self._models["narrator"][0]
        if obstacle := self._caller.obstacle(game_id, "narrator"):
            return Voice("builtin", model, obstacle)
        return Voice("model", model, self._troubles.get(game_id, ""))

    async def read(self, game_id: str, game: Game, hero_id: str, line: str) -> Reading | None:
        """A line that the grammar could not read. None means that the grammar's own answer stands."""
        if "parser" not in self._models:
            return None
        reading = None
        with self._surviving(game_id, "parser"):
            completion = await self._caller.call(game_id, "parser", intent_prompt(game, hero_id, line))
            with self._reporting("parser"):
                reading = checked_reading(document_in(completion.text), game, hero_id, line)
        self.counters.readings["none" if reading is None else "asked" if reading.confirm else "acted"] += 1
        return reading

    async def narrate(self, game_id: str, scene: Scene, emit: Callable[[str], None]) -> str:
        """Streams checked text to `emit`. Returns the final passage, or "" if the engine's account stands."""
        if "narrator" not in self._models:
            return ""
        final, fault = "", None
        with self._surviving(game_id, "narrator"):
            passage = Passage(scene, emit)
            complete = False
            with self._surviving(game_id, "narrator"):
                completion = await self._caller.call(
                    game_id, "narrator", narration_prompt(scene), passage.hear
                )
                complete = completion.complete
            final, fault = passage.finish(complete), passage.fault
        if fault:
            log.debug("The fact check stopped a passage: %r", fault)
        self.counters.passages["told" if final else "dropped" if fault else "failed"] += 1
        return final

    async def theme(self, game_id: str, wish: str | None) -> Theme:
        theme = closest_theme(wish)
        if "theme" in self._models:
            with self._surviving(game_id, "theme"):
                completion = await self._caller.call(game_id, "theme", theme_prompt(wish))
                with self._reporting("theme"):
                    theme = themed(document_in(completion.text, salvage=True), theme)
        return theme

    def figures(self) -> dict[str, float]:
        return self.counters.figures()

    def forget(self, game_id: str) -> None:
        self._troubles.pop(game_id, None)
        self._budget.forget(game_id)

    async def aclose(self) -> None:
        await self._caller.aclose()
        await self._budget.aclose()

    @contextmanager
    def _reporting(self, role: Role) -> Iterator[None]:
        """For an answer that arrived, but is not what was asked for. That is no outage, so calls go on."""
        try:
            yield
        except Failure as failure:
            self.counters.calls[role, "unusable"] += 1
            self._caller.report(role, failure)
            raise

    @contextmanager
    def _surviving(self, game_id: str, role: Role) -> Iterator[None]:
        self._troubles.pop(game_id, None)
        try:
            yield
        except Failure as failure:
            self._troubles[game_id] = failure.reason
        except Withheld:
            pass
        except Exception:
            self._telemetry.warn(
                f"{role} bug", f"The {role} hit a bug, and the game went on.", traceback=True
            )
