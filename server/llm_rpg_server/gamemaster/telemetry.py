"""What the host learns: log lines that do not flood, and counters."""

import logging
from collections import Counter
from collections.abc import Callable

from .settings import Role

QUIET_SECONDS = 60.0

log = logging.getLogger("llm_rpg_server.gamemaster")


class Counters:
    """Totals since this process started."""

    def __init__(self) -> None:
        self.calls: Counter[tuple[Role, str]] = Counter()
        """By role and outcome: `ok`, `paused`, `capped`, or the cause of a failure."""
        self.passages: Counter[str] = Counter()
        """By their mark: `checked`, `unchecked`, `withdrawn` or `failed`."""
        self.readings: Counter[str] = Counter()
        """`acted`, `asked` for confirmation, or `none`."""
        self.tokens_in = 0
        self.tokens_out = 0
        self.micro_usd = 0

    def figures(self) -> dict[str, float]:
        """Each counter as `name:label`."""
        return {
            **{f"model_calls:{role}_{outcome}": count for (role, outcome), count in self.calls.items()},
            **{f"model_passages:{fate}": count for fate, count in self.passages.items()},
            **{f"model_readings:{fate}": count for fate, count in self.readings.items()},
            "model_tokens:in": self.tokens_in,
            "model_tokens:out": self.tokens_out,
            "model_dollars": self.micro_usd / 1e6,
        }


class Telemetry:
    def __init__(self, clock: Callable[[], float], *, silent: bool = False) -> None:
        self.counters = Counters()
        self._clock = clock
        self._silent = silent
        self._quiet_until: dict[str, float] = {}
        self._held_back: Counter[str] = Counter()

    def warn(self, topic: str, message: str, *, traceback: bool = False) -> None:
        """Logs each topic at most once a minute. Topics come from a fixed set."""
        now = self._clock()
        if self._silent or now < self._quiet_until.get(topic, now):
            self._held_back[topic] += 1
            return
        self._quiet_until[topic] = now + QUIET_SECONDS
        held_back = self._held_back.pop(topic, 0)
        more = f" ({held_back} more like this since the last report.)" if held_back else ""
        log.warning("%s%s", message, more, exc_info=traceback)
