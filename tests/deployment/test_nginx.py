"""The game in Chromium, behind the nginx configuration of docs/deploying.md."""

import json
import re
from contextlib import contextmanager

import httpx
import pytest
from playwright.async_api import async_playwright, expect

from tests.support.installs import ROOT, run
from tests.support.server import running_server
from tests.support.services import Service, chromium, free_port, listening, program

NAME = "rpg.example.com"
IDLE_SECONDS = 3
HEARTBEAT_SECONDS = 0.5

# What the distribution's own nginx.conf would provide, with every path inside the test's folder.
OUTER = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}
"""


@contextmanager
def behind_nginx(folder, **settings):
    """Yields the port on which nginx serves a new game server."""
    port = free_port()
    certificate = ["-subj", f"/CN={NAME}", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    run(program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *certificate, cwd=folder)
    (site,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.DOTALL)
    with running_server(env={"LLM_RPG_TRUSTED_PROXIES": "127.0.0.1", **settings}) as server:
        for documented, here in {
            "listen 443": f"listen 127.0.0.1:{port}",
            f"/etc/letsencrypt/live/{NAME}": str(folder),
            "http://127.0.0.1:8000": server.url,
            "proxy_read_timeout 60s": f"proxy_read_timeout {IDLE_SECONDS}s",
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(OUTER)
        command = [program("nginx"), "-p", folder, "-c", folder / "nginx.conf"]
        with Service(command, folder, lambda: listening(port)):
            yield port


@pytest.fixture
async def browser():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium(),
            # Only this browser takes the name for loopback, and it can look up no other.
            args=[f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"],
        )
        yield browser
        await browser.close()


async def next_frame(socket, kind):
    return await socket.wait_for_event("framereceived", lambda text: json.loads(text)["type"] == kind)


async def test_the_socket_works_stays_up_and_links_use_the_proxys_name(browser, tmp_path):
    with behind_nginx(tmp_path, LLM_RPG_HEARTBEAT=str(HEARTBEAT_SECONDS)) as port:
        origin = f"https://{NAME}:{port}"
        page = await browser.new_page(ignore_https_errors=True)
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        await page.goto(origin)
        await page.get_by_role("button", name="tutorial").click()
        line = page.get_by_label("What do you do?")
        await line.fill("wait")
        (socket,) = sockets
        assert socket.url.startswith(f"wss://{NAME}:{port}/ws/")

        for _ in range(round(2 * IDLE_SECONDS / HEARTBEAT_SECONDS)):
            await next_frame(socket, "heartbeat")
        await line.press("Enter")
        await expect(page.get_by_role("banner")).to_contain_text("Turn 1", timeout=30_000)
        assert sockets == [socket]
        assert not socket.is_closed()

        await page.get_by_role("button", name="Friends").click()
        invite = await page.get_by_role("textbox", name="Invite link").input_value()
        watch = await page.get_by_role("textbox", name="Watch link").input_value()
        assert invite.startswith(f"{origin}/g/")
        assert watch.startswith(f"{origin}/g/")

        friend = await browser.new_page(ignore_https_errors=True)
        await friend.goto(invite)
        await friend.get_by_label("Your name").fill("Brynn")
        await friend.get_by_role("button", name="Join the party").click()
        await expect(page.get_by_role("dialog")).to_contain_text("Brynn", timeout=30_000)

    log = (tmp_path / "access.log").read_text()
    assert "/join" in log
    assert invite.rpartition("=")[2] not in log


def test_a_forged_address_does_not_get_round_the_limits(tmp_path):
    with (
        behind_nginx(tmp_path, LLM_RPG_GAMES_PER_HOUR="1") as port,
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=False, trust_env=False, timeout=60) as http,
    ):
        answers = [
            http.post("/api/games", json={}, headers={"X-Forwarded-For": claimed}).status_code
            for claimed in ("127.0.0.2", "127.0.0.3")
        ]
    assert answers == [201, 429]
