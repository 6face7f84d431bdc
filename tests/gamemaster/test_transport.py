"""Plain and careless HTTP servers, byte for byte, and what the connections to them do."""

import asyncio
import json
import ssl
import subprocess
from contextlib import asynccontextmanager

import pytest

from llm_rpg_server.gamemaster.provider import transport
from tests.gamemaster.rig import TAKE_POTION, scene_of
from tests.support.model import PASSAGE, delta, event, tokens_of

EVENTS = b"".join(event(delta(token)) for token in tokens_of(PASSAGE)) + event("[DONE]")
OK = b"HTTP/1.1 200 OK\r\n"


def completion(text):
    return json.dumps({"choices": [{"message": {"content": text}}]}).encode()


def sized(body):
    return OK + b"content-length: %d\r\n\r\n%b" % (len(body), body)


@asynccontextmanager
async def answering(answer, *, close=False, tls=None):
    """Gives the base URL of a server that sends these bytes for every request, and the requests' heads."""
    heads = []

    async def serve(reader, writer):
        try:
            while True:
                heads.append((await reader.readuntil(b"\r\n\r\n")).lower())
                await reader.readexactly(int(heads[-1].partition(b"content-length:")[2].split()[0]))
                writer.write(answer)
                if close:
                    break
        except (asyncio.IncompleteReadError, OSError):
            pass
        finally:
            writer.close()

    server = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls)
    try:
        yield f"http{'s' if tls else ''}://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1", heads
    finally:
        server.close()


@pytest.mark.parametrize(
    ("answer", "close"),
    [
        (b"HTTP/1.0 200 OK\r\n\r\n" + EVENTS, True),
        (OK + b"\r\n" + EVENTS, False),
        (sized(EVENTS), False),
        (sized(EVENTS), True),
        (sized(completion(PASSAGE)), False),
        (b"HTTP/1.0 200 OK\r\n\r\n" + completion(PASSAGE), True),
        (b"HTTP/1.1 103 Early Hints\r\nContent-Length: 0\r\n\r\n" + sized(EVENTS), False),
        (
            OK + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\nX: y\r\n\r\n" % (len(EVENTS), EVENTS),
            False,
        ),
    ],
    ids=["HTTP 1.0", "never closed", "sized", "closed unsaid", "unstreamed", "unsized", "hints", "trailer"],
)
async def test_a_server_with_no_usage_and_no_finish_reason_narrates(rig_with, caplog, answer, close):
    async with answering(answer, close=close) as (url, _):
        rig = rig_with(MODEL_URL=url)
        assert [await rig.narrate() for _ in range(3)] == [PASSAGE] * 3
    assert not caplog.text
    assert rig.master.counters.tokens_out > 0


async def test_such_a_server_reads_a_line(rig_with):
    async with answering(b"HTTP/1.0 200 OK\r\n\r\n" + completion(json.dumps(TAKE_POTION)), close=True) as (
        url,
        _,
    ):
        assert (await rig_with(MODEL_URL=url).read()).orders[0].verb == "take"


@pytest.mark.parametrize(
    ("answer", "logged"),
    [
        (b"-ERR unknown command\r\n", "not HTTP"),
        (OK + b"X: y\r\n" * 20_000, "too long"),
        (OK + b"Content-Length: 999\r\n\r\n{", "closed the connection"),
        (OK + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", "not HTTP"),
    ],
    ids=["another protocol", "endless headers", "short body", "bad chunk"],
)
async def test_broken_http_is_survived_and_named(rig_with, caplog, answer, logged):
    async with answering(answer, close=True) as (url, _):
        assert await rig_with(MODEL_URL=url).narrate() == ""
    assert logged in caplog.text


async def test_connections_are_reused_however_many_are_busy(model, rig):
    scene = scene_of()
    for rounds in (1, 2):
        gates = [model.gated(PASSAGE) for _ in range(30)]
        telling = asyncio.gather(*(rig.narrate(f"game {number}", scene) for number in range(30)))
        await asyncio.to_thread(model.wait_for, "narrate", 30 * rounds)
        for gate in gates:
            gate.open()
        await telling
    assert len({call.port for call in model.calls()}) == 30


async def test_https_needs_a_trusted_certificate(rig_with, tmp_path, monkeypatch, caplog):
    pem = tmp_path / "model.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=model"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    await asyncio.to_thread(subprocess.run, [*command.split(), *options], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    monkeypatch.setattr(transport, "_trusted", transport._trusted.__wrapped__)
    async with answering(sized(EVENTS), tls=tls) as (url, heads):
        rig = rig_with(MODEL_URL=url)
        assert (await rig.narrate(), heads) == ("", [])
        assert "certificate" in caplog.text
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert await rig.narrate() == await rig.narrate() == PASSAGE
    caplog.clear()


async def test_a_proxy_from_the_environment_serves_all_but_this_machine(rig_with, monkeypatch):
    async with answering(sized(EVENTS)) as (url, heads):
        monkeypatch.setenv("http_proxy", url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.delenv("NO_PROXY", raising=False)
        assert await rig_with(MODEL_URL="http://model.invalid/v1").narrate() == PASSAGE
        assert await rig_with(MODEL_URL=url).narrate() == PASSAGE
    assert [head.split()[1] for head in heads] == [
        b"http://model.invalid/v1/chat/completions",
        b"/v1/chat/completions",
    ]
