"""The host's log: one line for each message, as text or JSON."""

import json
import logging
import re
from datetime import UTC, datetime

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")

always = logging.getLogger(f"{__package__}.startup")
"""For what a host must be told at the start, whatever level they have chosen."""
always.setLevel(logging.INFO)


def printable(text: str) -> str:
    """A message may quote a provider or a file, and neither may forge a line or steer the terminal."""
    return _CONTROLS.sub(lambda found: repr(found[0])[1:-1], text)


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        moment = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        return f"{moment} {record.levelname:<7} {printable(record.message)}"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
        }
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        return json.dumps(fields)


def start_logging(form: str, level: str) -> None:
    """Only this program's own messages follow `level`: its libraries' debug lines would show tokens."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if form == "json" else _Text())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    # The store reports an outage once, where the pool would print a traceback for every retry.
    logging.getLogger("asyncpg.pool").setLevel(logging.ERROR)
    logging.getLogger(__package__).setLevel(level.upper())
