"""One suite, run against the in-process bus and Redis; and what only Redis can suffer."""

import asyncio
import uuid

import pytest
from redis import Redis

from llm_rpg_server.bus import open_bus
from llm_rpg_server.faults import SetupError
from tests.support.services import free_port, running_redis


@pytest.fixture(params=["local", "redis"])
async def bus(request):
    bus = await open_bus(None if request.param == "local" else request.getfixturevalue("redis").url)
    yield bus
    await bus.close()


async def listen(bus, channel):
    heard = asyncio.Queue()
    await bus.subscribe(channel, heard.put_nowait)
    return heard


async def test_messages_arrive_in_order_across_channels(bus):
    heard = asyncio.Queue()
    for channel in "ab":
        await bus.subscribe(channel, heard.put_nowait)
    sent = [b"\xff%d" % n for n in range(2000)]
    for n, message in enumerate(sent):
        bus.publish("ab"[n % 2], message)
    assert [await heard.get() for _ in sent] == sent


async def test_a_channel_that_is_left_is_not_heard(bus):
    left, kept = await listen(bus, "left"), await listen(bus, "kept")
    bus.unsubscribe("left")
    bus.publish("left", b"1")
    bus.publish("kept", b"2")
    assert await kept.get() == b"2"
    assert left.empty()


async def test_tallies_are_separate_and_start_afresh(bus):
    one, other = uuid.uuid4().hex, uuid.uuid4().hex
    assert [await bus.count(key, 600) for key in (one, one, other, one)] == [1, 2, 1, 3]
    assert await bus.count(one, 600, -1) == 2
    assert 300 < await bus.seconds_left(one) <= 600
    assert await bus.seconds_left("unused") == 0
    await bus.count("brief", 1)
    while await bus.count("brief", 1) > 1:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def test_processes_share_a_tally_through_redis(redis):
    buses, key = [await open_bus(redis.url) for _ in range(2)], uuid.uuid4().hex
    assert [await bus.count(key, 600) for bus in buses * 2] == [1, 2, 3, 4]
    await asyncio.gather(*(bus.close() for bus in buses))


async def test_subscriptions_outlive_a_restart_and_limits_an_outage():
    with running_redis() as redis:
        bus = await open_bus(redis.url)
        heard = await listen(bus, "a")
        redis.stop()
        assert [await bus.count("k", 600) for _ in range(2)] == [1, 2]
        late = await listen(bus, "b")
        redis.start()
        while heard.empty() or late.empty():
            bus.publish("a", b"back")
            bus.publish("b", b"back")
            await asyncio.sleep(0.05)
        assert bus.connected
        await bus.close()


async def test_an_absent_redis_is_named_without_its_password():
    port = free_port()
    with pytest.raises(SetupError, match=f"Cannot reach Redis at redis://127.0.0.1:{port}") as raised:
        await open_bus(f"redis://:hunter2@127.0.0.1:{port}")
    assert "hunter2" not in str(raised.value)


def user(redis, rights):
    """The address of a new user with these rights."""
    name = uuid.uuid4().hex
    with Redis.from_url(redis.url) as admin:
        admin.execute_command("ACL", "SETUSER", name, "on", ">hunter2", "resetchannels", *rights.split())
    return name, redis.url.replace("//", f"//{name}:hunter2@")


@pytest.mark.parametrize(
    ("rights", "cause"),
    [
        ("~* +@all", "channel"),
        ("&* +@all", "key"),
        ("~* &* +@all -subscribe", "'subscribe' command"),
        ("~* &* +@all -unsubscribe", "'unsubscribe' command"),
        ("~* &* +@all -incrby", "'incrby' command"),
    ],
)
async def test_a_missing_right_is_named_and_those_advised_are_enough(redis, rights, cause):
    with pytest.raises(SetupError, match=f"refuses the game.*{cause}") as raised:
        await open_bus(user(redis, rights)[1])
    assert "hunter2" not in str(raised.value)
    bus = await open_bus(user(redis, str(raised.value).partition("these rights: ")[2])[1])
    heard = await listen(bus, "a")
    bus.publish("a", b"1")
    assert await heard.get() == b"1"
    await bus.close()


async def test_a_right_that_is_withdrawn_is_named_once_and_the_bus_is_back_only_when_it_is(redis, caplog):
    caplog.set_level("INFO")
    name, url = user(redis, "~* &* +@all")
    bus = await open_bus(url)
    with Redis.from_url(redis.url) as admin:
        admin.execute_command("ACL", "SETUSER", name, "resetchannels")
        while sum(entry["count"] for entry in admin.acl_log() if entry["username"] == name) < 4:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert (bus.connected, caplog.text.count("these rights"), "is back" in caplog.text) == (
            False,
            1,
            False,
        )
        admin.execute_command("ACL", "SETUSER", name, "allchannels")
    while not bus.connected:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    await bus.close()
