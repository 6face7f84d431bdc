"""Which model to call, how long to wait for it and how much it may spend."""

import ipaddress
import math
import re
from collections.abc import Mapping
from typing import Literal, Self
from urllib.parse import urlsplit

from msgspec import Struct

from .provider.route import Route

Role = Literal["parser", "narrator", "checker", "theme", "author"]
Network = ipaddress.IPv4Network | ipaddress.IPv6Network

OPENROUTER_URL = "https://openrouter.ai/api/v1"
DEFAULT_MODEL = "openai/gpt-5.6-luna"
DEADLINES: dict[Role, float] = {
    "parser": 6.0,
    "narrator": 15.0,
    "checker": 5.0,
    "theme": 12.0,
    "author": 240.0,
}
ROLES = tuple(DEADLINES)
MAX_MODELS = 3
"""In one of OpenRouter's lists."""
LOCAL_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")
NO_CAP = ("none", "off", "unlimited")
VARIABLES = frozenset(
    {"OPENROUTER_API_KEY", "LLM_RPG_MODEL", "LLM_RPG_PRICE_IN", "LLM_RPG_PRICE_OUT"}
    | {"LLM_RPG_ADDRESS_SHARE", "LLM_RPG_OWN_ADDRESSES"}
    | {f"LLM_RPG_MODEL_{setting}" for setting in ("URL", "KEY", "DEADLINE", "CALLS")}
    | {f"LLM_RPG_{role.upper()}_{setting}" for role in ROLES for setting in ("MODEL", "DEADLINE")}
    | {f"LLM_RPG_{span}_{unit}" for span in ("DAILY", "GAME") for unit in ("USD", "TOKENS")}
)


class Secret:
    """A key that prints as stars, so that no repr, log line or traceback shows it."""

    def __init__(self, value: str = "") -> None:
        self.value = value

    def __repr__(self) -> str:
        return "Secret(***)" if self.value else "Secret()"


class Caps(Struct, frozen=True):
    """`inf` is no cap."""

    day_usd: float = 5.0
    day_tokens: float = math.inf
    game_usd: float = math.inf
    game_tokens: float = math.inf
    share: float = 0.2
    """The part of a day's caps that one stranger's address may spend."""


class Prices(Struct, frozen=True):
    """Dollars per million tokens, which is also micro-dollars per token."""

    tokens_in: float = 0.0
    tokens_out: float = 0.0


DEFAULT_MODEL_PRICES = Prices(0.20, 1.20)
CAUTIOUS_PRICES = Prices(3.0, 15.0)
"""Those of a large model. Most models cost less, so a cap is reached early rather than late."""


class ModelSettings(Struct, frozen=True, kw_only=True):
    url: str
    """Empty when no model is configured."""
    route: Route
    key: Secret
    key_variable: str
    """Where the key comes from, for messages."""
    openrouter: bool
    models: dict[Role, tuple[str, ...]]
    """Each role's model, then those that OpenRouter falls back on. A role that is switched off is absent."""
    deadlines: dict[Role, float]
    max_calls: int
    caps: Caps
    prices: Prices | None
    own_addresses: tuple[Network, ...]
    """Where the host plays from, besides this machine."""

    @classmethod
    def from_env(cls, env: Mapping[str, str]) -> Self:
        """Raises a ValueError that names the variable and the cause."""
        variables = _Variables(env)
        url = _base_url(variables.text("LLM_RPG_MODEL_URL"))
        if not url and variables.text("OPENROUTER_API_KEY"):
            url = OPENROUTER_URL
        openrouter = url.lower() == OPENROUTER_URL
        key_variable = "LLM_RPG_MODEL_KEY"
        if openrouter and (variables.text("OPENROUTER_API_KEY") or not variables.text(key_variable)):
            key_variable = "OPENROUTER_API_KEY"
        for name in ("LLM_RPG_MODEL", "LLM_RPG_MODEL_KEY"):
            if not url and variables.text(name):
                raise ValueError(
                    f"{name} is set, but no server is: set LLM_RPG_MODEL_URL or OPENROUTER_API_KEY too."
                )
        priced = variables.text("LLM_RPG_PRICE_IN") or variables.text("LLM_RPG_PRICE_OUT")
        price_in = variables.number("LLM_RPG_PRICE_IN", 0.0)
        price_out = variables.number("LLM_RPG_PRICE_OUT", 0.0)
        caps = Caps()
        return cls(
            url=url,
            route=Route.to(url, variables.text),
            key=variables.key(key_variable),
            key_variable=key_variable,
            openrouter=openrouter,
            models=_models(variables, openrouter) if url else {},
            deadlines={role: _deadline(variables, role) for role in ROLES},
            max_calls=int(variables.number("LLM_RPG_MODEL_CALLS", 256, least=1)),
            caps=Caps(
                day_usd=variables.cap("LLM_RPG_DAILY_USD", caps.day_usd),
                day_tokens=variables.cap("LLM_RPG_DAILY_TOKENS", caps.day_tokens),
                game_usd=variables.cap("LLM_RPG_GAME_USD", caps.game_usd),
                game_tokens=variables.cap("LLM_RPG_GAME_TOKENS", caps.game_tokens),
                share=_share(variables, caps.share),
            ),
            prices=Prices(price_in, price_out) if priced else None,
            own_addresses=_networks(variables, "LLM_RPG_OWN_ADDRESSES"),
        )

    def assumed_prices(self, role: Role) -> Prices:
        """For a call whose cost the server does not report, when the host has stated no price."""
        if self.openrouter and self.models[role] == (DEFAULT_MODEL,):
            return DEFAULT_MODEL_PRICES
        return (
            CAUTIOUS_PRICES
            if self.key.value or not _is_nearby(urlsplit(self.url).hostname or "")
            else Prices()
        )

    def spending_terms(self) -> str:
        """How calls are counted and capped, for the host."""
        prices = self.prices or max(map(self.assumed_prices, self.models), key=lambda each: each.tokens_out)
        price = f"at ${prices.tokens_in:g} in and ${prices.tokens_out:g} out per million tokens"
        if self.prices is None:
            price = f"{price}, an assumed price" if prices.tokens_out else "as free"
            price += " (LLM_RPG_PRICE_IN and LLM_RPG_PRICE_OUT set the real one)"
        terms = f"A call whose cost the model's server does not report is counted {price}."
        dollars, share = self.caps.day_usd, self.caps.share
        if dollars == math.inf:
            return f"{terms} No cap is set on a day's dollars."
        return f"{terms} Spending stops at ${dollars:g} a day, and at {share:.0%} of that for one stranger."


def variable(role: Role, setting: Literal["MODEL", "DEADLINE"]) -> str:
    return f"LLM_RPG_{role.upper()}_{setting}"


class _Variables:
    def __init__(self, env: Mapping[str, str]) -> None:
        self._env = {name.strip("\ufeff \t").upper(): value for name, value in env.items()}

    def text(self, name: str) -> str:
        # `docker run --env-file` keeps the quotes that a shell would remove.
        return self._env.get(name, "").strip().strip("\"'").strip()

    def key(self, name: str) -> Secret:
        key = self.text(name)
        if not (key.isascii() and key.isprintable()) or " " in key:
            raise ValueError(f"{name} holds a space or a character that no key has. Paste the key alone.")
        return Secret(key)

    def number(self, name: str, default: float, least: float = 0.0) -> float:
        text = self.text(name)
        if not text:
            return default
        try:
            number = float(text.removeprefix("$"))
        except ValueError:
            number = math.nan
        if not least <= number < math.inf:
            raise ValueError(f"{name} must be a number, {least:g} or more, not {text[:40]!r}.")
        return number

    def cap(self, name: str, default: float) -> float:
        return math.inf if self.text(name).lower() in NO_CAP else self.number(name, default)


def _base_url(text: str) -> str:
    """The messages never repeat the value, since a URL may hold a password."""
    if not text:
        return ""
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid or " " in text or not text.isprintable():
        raise ValueError("LLM_RPG_MODEL_URL must be an http or https URL, such as http://127.0.0.1:8080/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError(
            "LLM_RPG_MODEL_URL must hold no user name, password or query. Put a key in LLM_RPG_MODEL_KEY."
        )
    return f"{parts.scheme}://{parts.netloc}{parts.path}".rstrip("/").removesuffix("/chat/completions")


def _models(variables: _Variables, openrouter: bool) -> dict[Role, tuple[str, ...]]:
    models: dict[Role, tuple[str, ...]] = {}
    for role in ROLES:
        name = variable(role, "MODEL") if variables.text(variable(role, "MODEL")) else "LLM_RPG_MODEL"
        text = variables.text(name) or (DEFAULT_MODEL if openrouter else "")
        off = text.lower() in ("off", "none")
        if role == "checker" and (
            "narrator" not in models or (name == "LLM_RPG_MODEL" and (off or not text))
        ):
            # It has nothing to check without a narrator, and no narrator goes unchecked by an oversight.
            models |= {role: models["narrator"]} if "narrator" in models else {}
            continue
        if off or (role == "author" and not text):
            continue
        names = tuple(part.strip() for part in text.split(",") if part.strip())
        if not names:
            raise ValueError(f"{name} must name a model that the server at LLM_RPG_MODEL_URL offers.")
        if len(names) > 1 and not openrouter:
            raise ValueError(f"{name} lists several models, and only OpenRouter can fall back. Name one.")
        if len(names) > MAX_MODELS:
            raise ValueError(f"{name} lists {len(names)} models, and OpenRouter takes at most three.")
        models[role] = names
    return models


def _is_nearby(host: str) -> bool:
    """Whether a server is on the host's own machine or network, going by its address alone."""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(LOCAL_DOMAINS)


def _share(variables: _Variables, default: float) -> float:
    text = variables.text("LLM_RPG_ADDRESS_SHARE") or f"{default:.0%}"
    if text.lower() in NO_CAP:
        return 1.0
    # A bare 1 could be all of it or a hundredth.
    percent = re.fullmatch(r"(\d+(?:\.\d+)?) ?%", text)
    if not percent or not 0 < float(percent[1]) <= 100:
        raise ValueError(
            f"LLM_RPG_ADDRESS_SHARE must be a percentage, such as 20%, or none, not {text[:40]!r}."
        )
    return float(percent[1]) / 100


def _networks(variables: _Variables, name: str) -> tuple[Network, ...]:
    try:
        return tuple(
            ipaddress.ip_network(each, strict=False)
            for each in variables.text(name).replace(",", " ").split()
        )
    except ValueError:
        raise ValueError(
            f"{name} must be addresses or networks, such as 203.0.113.7,192.168.1.0/24."
        ) from None


def _deadline(variables: _Variables, role: Role) -> float:
    shared = variables.number("LLM_RPG_MODEL_DEADLINE", DEADLINES[role], least=0.01)
    return variables.number(variable(role, "DEADLINE"), shared, least=0.01)
