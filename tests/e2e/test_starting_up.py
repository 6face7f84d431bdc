"""What the server makes of the machine and the network that it starts on, and what it tells the host."""

import re

import httpx
import pytest

from tests.support.server import running_server


def lines(server, words):
    return [line for line in server.output().splitlines() if words in line]


@pytest.mark.parametrize(
    ("host", "password", "level", "said"),
    [
        ("127.0.0.1", "", "INFO", ["Only this machine", "There is no password"]),
        ("0.0.0.0", "", "WARNING", ["Anyone who can connect", "There is no password"]),
        ("0.0.0.0", "hunter2", "INFO", ["Anyone who can connect", "needs the password"]),
    ],
)
def test_it_always_says_who_can_reach_it_and_whether_there_is_a_password(host, password, level, said):
    env = {"LLM_RPG_PASSWORD": password, "LLM_RPG_LOG_LEVEL": "error"}
    with running_server("--host", host, env=env) as server:
        (line,) = server.output().splitlines()
    assert [words for words in (level, *said) if words not in line] == []
    assert "hunter2" not in line


def test_a_proxy_that_is_not_trusted_gets_one_line_that_names_the_setting():
    with running_server(env={"LLM_RPG_TRUSTED_PROXIES": "127.0.0.2"}) as server:
        server.http.get("/api/info")
        trusted = httpx.HTTPTransport(local_address="127.0.0.2")
        with httpx.Client(transport=trusted, trust_env=False) as proxy:
            proxy.get(f"{server.url}/api/info", headers={"X-Forwarded-For": "192.0.2.1"}).raise_for_status()
        assert lines(server, "LLM_RPG_TRUSTED_PROXIES") == []
        for client in ("192.0.2.1", "192.0.2.2", "192.0.2.1"):
            server.http.get("/api/info", headers={"X-Forwarded-For": client})
        (line,) = lines(server, "LLM_RPG_TRUSTED_PROXIES")
        assert " 127.0.0.1 sent X-Forwarded-For" in line


@pytest.mark.parametrize(("host", "trusted"), [("::", "127.0.0.1"), ("127.0.0.1", "::ffff:127.0.0.0/104")])
def test_a_proxy_is_trusted_in_either_form_of_its_address(host, trusted):
    env = {"LLM_RPG_GAMES_PER_HOUR": "1", "LLM_RPG_TRUSTED_PROXIES": trusted}
    with running_server("--host", host, env=env) as server:
        chains = ["192.0.2.1", "192.0.2.2", "192.0.2.1, ::ffff:127.0.0.1", "::ffff:192.0.2.2, 127.0.0.1"]
        posts = [server.http.post("/api/games", headers={"X-Forwarded-For": chain}) for chain in chains]
        assert [post.status_code for post in posts] == [201, 201, 429, 429]


def test_the_pages_types_do_not_come_from_the_machine(tmp_path):
    """Python reads them from the registry on Windows, where other programs overwrite them."""
    (tmp_path / "sitecustomize.py").write_text(
        "import mimetypes\nfor suffix in ('.js', '.css', '.html'): mimetypes.add_type('text/plain', suffix)"
    )
    with running_server(env={"PYTHONPATH": str(tmp_path)}) as server:
        page = server.http.get("/")
        files = [page, *map(server.http.get, re.findall(r'"(/assets/[^"]+\.(?:js|css))"', page.text))]
    kinds = {file.headers["content-type"].partition(";")[0] for file in files}
    assert kinds == {"text/html", "text/javascript", "text/css"}
