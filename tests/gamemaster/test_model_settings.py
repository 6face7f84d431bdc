import math

import pytest

from llm_rpg_server.gamemaster import Bill, GameMaster, ModelSettings
from llm_rpg_server.gamemaster.settings import DEFAULT_MODEL, OPENROUTER_URL, VARIABLES, Caps, Prices
from tests.gamemaster.rig import KEY, Ledger, Rig

LOCAL = {"LLM_RPG_MODEL_URL": "http://127.0.0.1:8080/v1", "LLM_RPG_MODEL": "smol"}


@pytest.mark.parametrize("env", [{}, dict.fromkeys(VARIABLES, ""), dict.fromkeys(VARIABLES, ' "" ')])
async def test_with_nothing_set_the_built_in_narrator_does_everything(env):
    rig = Rig(ModelSettings.from_env(env))
    assert not rig.master.enabled
    assert rig.voice().source == "builtin"
    assert (await rig.narrate(), await rig.read()) == ("", None)
    assert (await rig.theme()).title == "Goblin Prison"
    assert not rig.master.counters.calls
    await rig.master.aclose()


def test_the_openrouter_key_alone_switches_every_role_on():
    settings = ModelSettings.from_env({"OPENROUTER_API_KEY": f" {KEY}\r\n"})
    assert (settings.url, settings.key.value, settings.openrouter) == (OPENROUTER_URL, KEY, True)
    assert settings.models == dict.fromkeys(
        ("parser", "narrator", "checker", "theme", "author"), (DEFAULT_MODEL,)
    )
    assert settings.max_calls >= 80


async def test_the_openrouter_key_is_never_sent_to_another_server(model):
    rig = Rig(ModelSettings.from_env(model.env | {"OPENROUTER_API_KEY": KEY}))
    await rig.narrate()
    await rig.master.aclose()
    assert "authorization" not in model.calls()[0].headers


@pytest.mark.parametrize(
    "url",
    [
        "http://openrouter.ai/api/v1",
        "https://openrouter.ai.example/api/v1",
        "https://openrouter.ai:8443/api/v1",
    ],
)
def test_a_url_that_only_resembles_openrouter_does_not_get_its_key(url):
    assert not ModelSettings.from_env(LOCAL | {"LLM_RPG_MODEL_URL": url, "OPENROUTER_API_KEY": KEY}).key.value


@pytest.mark.parametrize("tail", ["", "/", "/chat/completions", "/chat/completions/ "])
def test_the_url_may_be_pasted_with_its_endpoint(tail):
    url = LOCAL["LLM_RPG_MODEL_URL"]
    assert ModelSettings.from_env(LOCAL | {"LLM_RPG_MODEL_URL": url + tail}).url == url


def test_each_role_has_its_own_model_and_deadline():
    settings = ModelSettings.from_env(
        LOCAL
        | {"LLM_RPG_NARRATOR_MODEL": "bard", "LLM_RPG_THEME_MODEL": "Off", "LLM_RPG_AUTHOR_MODEL": "sage"}
        | {"LLM_RPG_MODEL_DEADLINE": "30", "llm_rpg_parser_deadline": "2.5"}
    )
    assert settings.models == {
        "parser": ("smol",),
        "narrator": ("bard",),
        "checker": ("smol",),
        "author": ("sage",),
    }
    assert settings.deadlines == {"parser": 2.5, "narrator": 30, "checker": 30, "theme": 30, "author": 30}


@pytest.mark.parametrize(
    ("roles", "checker"),
    [
        ({"MODEL": "", "PARSER_MODEL": "off", "NARRATOR_MODEL": "bard", "THEME_MODEL": "off"}, ("bard",)),
        ({"MODEL": "off", "NARRATOR_MODEL": "bard"}, ("bard",)),
        ({"CHECKER_MODEL": "judge"}, ("judge",)),
        ({"CHECKER_MODEL": "off"}, None),
        ({"NARRATOR_MODEL": "off", "CHECKER_MODEL": "judge"}, None),
    ],
)
def test_a_narrator_has_a_checker_unless_the_host_says_not(roles, checker):
    env = LOCAL | {f"LLM_RPG_{name}": value for name, value in roles.items()}
    assert ModelSettings.from_env(env).models.get("checker") == checker


def test_more_models_than_openrouter_takes_are_refused_at_start():
    assert ModelSettings.from_env({"OPENROUTER_API_KEY": KEY, "LLM_RPG_MODEL": "a/1,a/2,a/3"})
    with pytest.raises(ValueError, match=r"LLM_RPG_MODEL lists 4 models.*three"):
        ModelSettings.from_env({"OPENROUTER_API_KEY": KEY, "LLM_RPG_MODEL": "a/1,a/2,a/3,a/4"})


def test_caps_and_prices_are_read_as_people_write_them():
    env = {"LLM_RPG_DAILY_USD": "none", "LLM_RPG_GAME_USD": "$0.25", "LLM_RPG_DAILY_TOKENS": "1e6"}
    settings = ModelSettings.from_env(LOCAL | env | {"LLM_RPG_PRICE_OUT": "'1.5'"})
    assert settings.caps == Caps(day_usd=math.inf, day_tokens=1_000_000, game_usd=0.25)
    assert settings.prices == Prices(0, 1.5)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LLM_RPG_MODEL_URL", "localhost:8080"),
        ("LLM_RPG_MODEL_URL", "http://localhost:port/v1"),
        ("LLM_RPG_MODEL_URL", f"http://me:{KEY}@localhost/v1"),
        ("LLM_RPG_MODEL_URL", f"http://localhost/v1?key={KEY}"),
        ("LLM_RPG_MODEL_URL", ""),
        ("LLM_RPG_MODEL", ""),
        ("LLM_RPG_MODEL", "one,two"),
        ("LLM_RPG_MODEL_KEY", f"Bearer {KEY}"),
        ("LLM_RPG_MODEL_KEY", f"{KEY}\nX-Header:1"),
        ("LLM_RPG_MODEL_KEY", f"“{KEY}”"),
        ("LLM_RPG_NARRATOR_DEADLINE", "0"),
        ("LLM_RPG_MODEL_DEADLINE", "inf"),
        ("LLM_RPG_MODEL_CALLS", "many"),
        ("LLM_RPG_DAILY_USD", "-1"),
        ("LLM_RPG_GAME_TOKENS", "nan"),
        ("LLM_RPG_PRICE_IN", "0,5"),
        ("LLM_RPG_ADDRESS_SHARE", "1"),
        ("LLM_RPG_ADDRESS_SHARE", "120%"),
        ("LLM_RPG_OWN_ADDRESSES", "my.house"),
    ],
)
def test_a_bad_setting_is_named_and_no_key_is_repeated(name, value):
    with pytest.raises(ValueError, match=name) as caught:
        ModelSettings.from_env(LOCAL | {name: value})
    assert KEY not in str(caught.value)


async def test_no_repr_shows_the_key():
    settings = ModelSettings.from_env(LOCAL | {"LLM_RPG_MODEL_KEY": KEY})
    master = GameMaster(settings, Ledger())
    assert KEY not in f"{settings} {settings.key} {master.voice(Bill('game'))}"
    await master.aclose()
