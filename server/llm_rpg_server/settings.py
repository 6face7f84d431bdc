"""The server's settings: a flag wins over a variable, and a variable over the `.env` file."""

import difflib
import ipaddress
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from .faults import SetupError
from .gamemaster.settings import VARIABLES, ModelSettings
from .limits import UNLIMITED, Limits

PREFIX = "LLM_RPG_"
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    db: str = field(repr=False)
    redis: str | None = field(repr=False)
    workers: int
    limits: Limits
    adventures: Path
    password: str | None = field(repr=False)
    metrics_token: str | None = field(repr=False)
    trusted_proxies: list[str]
    origins: frozenset[str]
    expire_days: int | None
    heartbeat: float
    log_format: str
    log_level: str
    model: ModelSettings
    warnings: tuple[str, ...]


def read_settings(env: Mapping[str, str], **flags: object) -> Settings:
    """`flags` are those of the command line, named as in Python; None means not given."""
    source = _Source(env, flags)
    defaults = Limits()
    limits = Limits(
        **{
            name: source.whole(name, getattr(defaults, name), 1, UNLIMITED)
            for name in Limits.__struct_fields__
        }
    )
    redis, workers = source.text("redis"), source.whole("workers", 1, 1, 256)
    if workers > 1 and redis is None:
        raise SetupError(f"{workers} workers need Redis to share their games. Add --redis redis://HOST:6379.")
    adventures = source.text("adventures")
    if adventures and not Path(adventures).expanduser().is_dir():
        raise source.wrong("adventures", "a folder")
    try:
        model = ModelSettings.from_env(env)
    except ValueError as error:
        raise SetupError(str(error)) from None
    return Settings(
        host=source.text("host") or "127.0.0.1",
        port=source.whole("port", 8000, 0, 65535),
        db=source.text("db") or "llm-rpg.db",
        redis=redis,
        workers=workers,
        limits=Limits.lifted() if source.switch("no_rate_limit") else limits,
        adventures=Path(adventures or "adventures").expanduser(),
        password=source.text("password"),
        metrics_token=source.text("metrics_token"),
        trusted_proxies=[_network(source, entry) for entry in source.several("trusted_proxies")],
        origins=frozenset(_origin(source, entry) for entry in source.several("origins")),
        expire_days=source.days("expire_days"),
        heartbeat=source.seconds("heartbeat", 10, 0.05, 20),
        log_format=source.choice("log_format", "text", "json"),
        log_level=source.choice("log_level", "info", "debug", "warning", "error"),
        model=model,
        warnings=source.unknown(),
    )


class _Source:
    """Flags and variables. It notes what is asked of it, so that a misspelt variable can be pointed out."""

    def __init__(self, env: Mapping[str, str], flags: Mapping[str, object]) -> None:
        self._env = env
        self._flags = {name: str(value) for name, value in flags.items() if value is not None}
        self._asked: set[str] = set()

    def text(self, name: str) -> str | None:
        self._asked.add(PREFIX + name.upper())
        return self._flags.get(name, self._env.get(PREFIX + name.upper(), "")).strip() or None

    def wrong(self, name: str, expected: str) -> SetupError:
        origin = f"--{name.replace('_', '-')}" if name in self._flags else PREFIX + name.upper()
        return SetupError(f"{origin} must be {expected}, not {(self.text(name) or '')[:80]!r}.")

    def whole(self, name: str, default: int, least: int, most: int) -> int:
        text = self.text(name) or str(default)
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            bounds = f"{least} or more" if most == UNLIMITED else f"from {least} to {most}"
            raise self.wrong(name, f"a whole number, {bounds}")
        return int(text)

    def days(self, name: str) -> int | None:
        """None is never."""
        if (self.text(name) or "never").lower() == "never":
            return None
        try:
            return self.whole(name, 0, 0, 36500) or None
        except SetupError:
            raise self.wrong(name, "a whole number of days, up to 36500, or never") from None

    def seconds(self, name: str, default: float, least: float, most: float) -> float:
        try:
            number = float(self.text(name) or default)
        except ValueError:
            number = math.nan
        if not least <= number <= most:
            raise self.wrong(name, f"a number of seconds from {least} to {most}")
        return number

    def switch(self, name: str) -> bool:
        text = (self.text(name) or "no").lower()
        if text not in _YES + _NO:
            raise self.wrong(name, "true or false")
        return text in _YES

    def choice(self, name: str, *choices: str) -> str:
        """The first choice is the default."""
        text = (self.text(name) or choices[0]).lower()
        if text not in choices:
            raise self.wrong(name, " or ".join(choices))
        return text

    def several(self, name: str) -> list[str]:
        return (self.text(name) or "").replace(",", " ").split()

    def unknown(self) -> tuple[str, ...]:
        known = sorted(self._asked | set(VARIABLES))
        warnings = []
        for name in sorted(self._env.keys() - known):
            claimed = name.startswith((PREFIX, "OPENROUTER"))
            # Without the prefix, a name is most likely another program's, so it has to be a near miss.
            spelt = PREFIX + "PASSWORD" if name.upper() == "PASSWORD" else name.upper()
            nearest = difflib.get_close_matches(spelt, known, 1, 0.6 if claimed else 0.8)
            if claimed or nearest:
                advice = "".join(f" Did you mean {match}?" for match in nearest)
                warnings.append(f"{name} is not a setting, so it is ignored.{advice}")
        return tuple(warnings)


def _network(source: _Source, entry: str) -> str:
    try:
        return str(ipaddress.ip_network(entry, strict=False))
    except ValueError:
        raise source.wrong(
            "trusted_proxies", "addresses or networks, such as 127.0.0.1,172.16.0.0/12"
        ) from None


def _origin(source: _Source, entry: str) -> str:
    try:
        parts = urlsplit(entry.lower())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise source.wrong("origins", "origins, such as https://rpg.example.com")
    return f"{parts.scheme}://{parts.netloc}"
