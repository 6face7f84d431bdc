"""Plain and careless HTTP servers, byte for byte, and what the connections to them do."""

import asyncio
import json
import ssl
import subprocess
from contextlib import asynccontextmanager

import pytest

from llm_rpg_server.gamemaster import ModelSettings
from llm_rpg_server.gamemaster.narration.prompt import PREFIX
from llm_rpg_server.gamemaster.provider.client import Client
from llm_rpg_server.gamemaster.provider.completion import Completion
from tests.gamemaster.rig import TAKE_POTION, scene_of, settings_for
from tests.support.model import PASSAGE, delta, event, tokens_of

EVENTS = b"".join(event(delta(token)) for token in tokens_of(PASSAGE)) + event("[DONE]")
REMOTE = {"LLM_RPG_MODEL_URL": "https://api.model.invalid:8443/v1", "LLM_RPG_MODEL": "any"}
OK = b"HTTP/1.1 200 OK\r\n"


def completion(text):
    return json.dumps({"choices": [{"message": {"content": text}}]}).encode()


def sized(body):
    return OK + b"content-length: %d\r\n\r\n%b" % (len(body), body)


@asynccontextmanager
async def answering(answer, *, close=False, tls=None, socks=False):
    """Gives the base URL of a server that sends these bytes for every request, and the requests' heads."""
    heads = []

    async def serve(reader, writer):
        try:
            if socks:
                await reader.readexactly(3)
                writer.write(b"\5\0")
                heads.append(await reader.read(300))
                writer.write(b"\5\0\0\1" + bytes(6))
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
        (b"-ERR unknown command\r\n", "Bad status line"),
        (OK + b"X: y\r\n" * 20_000, "Too many headers"),
        (OK + b"Content-Length: 999\r\n\r\n{", "not completed"),
        (OK + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", "chunk size"),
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


async def test_https_needs_a_trusted_certificate(rig_with, tmp_path, caplog):
    pem = tmp_path / "model.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=model"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    await asyncio.to_thread(subprocess.run, [*command.split(), *options], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    async with answering(sized(EVENTS), tls=tls) as (url, heads):
        rig = rig_with(MODEL_URL=url)
        assert (await rig.narrate(), heads) == ("", [])
        assert "certificate" in caplog.text
        rig = rig_with(MODEL_URL=url, env={"SSL_CERT_FILE": str(pem)})
        assert await rig.narrate() == await rig.narrate() == PASSAGE
    caplog.clear()


async def test_a_proxy_serves_all_but_this_machine(rig_with):
    async with answering(sized(EVENTS)) as (url, heads):
        env = {"http_proxy": url.removesuffix("/v1").replace("//", "//me:secret@")}
        assert await rig_with(MODEL_URL="http://model.invalid/v1", env=env).narrate() == PASSAGE
        assert await rig_with(MODEL_URL=url, env=env).narrate() == PASSAGE
    assert [(head.split()[1], b"proxy-authorization" in head) for head in heads] == [
        (b"http://model.invalid/v1/chat/completions", True),
        (b"/v1/chat/completions", False),
    ]


async def test_a_socks_proxy_works(rig_with):
    async with answering(sized(EVENTS), socks=True) as (url, heads):
        env = {"ALL_PROXY": url.removesuffix("/v1").replace("http", "socks5")}
        assert await rig_with(MODEL_URL="http://model.invalid/v1", env=env).narrate() == PASSAGE
    assert b"model.invalid" in heads[0]


@pytest.mark.parametrize(
    ("no_proxy", "direct"),
    [("*", True), ("a.test, .model.invalid", True), ("api.model.invalid:8443", True), ("del.invalid", False)],
)
def test_no_proxy_exempts_a_host_or_its_domain(no_proxy, direct):
    env = REMOTE | {"HTTPS_PROXY": "me:secret@127.0.0.1:3128", "no_proxy": no_proxy}
    settings = ModelSettings.from_env(env)
    assert (settings.route.proxy is None) == direct
    assert "secret" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ALL_PROXY", "socks4://me:secret@127.0.0.1:1080"),
        ("HTTPS_PROXY", "http://127.0.0.1:port"),
        ("SSL_CERT_FILE", "missing.pem"),
        ("SSL_CERT_FILE", __file__),
    ],
)
def test_a_proxy_or_a_certificate_that_cannot_be_used_is_named_if_a_model_needs_it(name, value):
    assert ModelSettings.from_env({name: value})
    with pytest.raises(ValueError, match=name) as caught:
        ModelSettings.from_env(REMOTE | {name: value})
    assert "secret" not in str(caught.value)


async def test_tokens_gather_for_as_long_as_the_listener_allows(model):
    client, heard = Client(settings_for(model)), asyncio.Queue()
    body = {"model": "any", "messages": PREFIX, "stream": True}

    def listen(text):
        heard.put_nowait(text)
        return 1.0

    for _ in range(2):
        gate, completion = model.gated(PASSAGE), Completion(listen)
        reading = asyncio.create_task(client.complete(body, completion))
        gate.release(1)
        first = await asyncio.wait_for(heard.get(), 10)
        for _ in range(5):
            gate.release(1)
            await asyncio.sleep(0.01)
        assert heard.empty()
        gate.open()
        await reading
        assert first + "".join(heard.get_nowait() for _ in range(heard.qsize())) == PASSAGE
    await client.aclose()
    assert len({call.port for call in model.calls()}) == 1
