"""Too many at once, too much from one, and nothing at all."""

import asyncio
import sys
import weakref

import aiohttp
import pytest

from moonmoot.rooms.limits import Limits, Rate
from moonmoot.rooms.runtime.hub import IDLE_AFTER
from moonmoot.web import connection
from tests.support.games import NAMES
from tests.support.server import NO_LIMITS, Clock, ServerProcess, eventually, serving


async def test_every_phone_reconnects_at_once_within_the_real_limits(tmp_path, monkeypatch):
    async with serving(tmp_path, clock=Clock(), limits=Limits()) as server:
        rooms = [await server.party(*NAMES[:20], rules="town") for _ in range(5)]
        for host, *_ in rooms:
            await host.do("start", after=0)
        phones = [phone for room in rooms for phone in room]
        known = [repr((await phone.sync()).game) for phone in phones]
        await server.restart()

        reads, read = [], server.store.game_steps
        monkeypatch.setattr(server.store, "game_steps", lambda *given: reads.append(given) or read(*given))
        await asyncio.gather(*(phone.connect() for phone in phones))
        assert [repr(phone.game) for phone in phones] == known
        assert sum(after == 0 for _, after, _ in reads) == len(rooms)
        for host, *_ in rooms:
            await host.end_phase()
            assert len(host.presence["online"]) == 20


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows another process's limits")
@pytest.mark.full
def test_the_server_takes_all_the_open_files_that_it_may(tmp_path):
    import resource

    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most - 1, most))
    try:
        with ServerProcess(tmp_path) as server:
            assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (most, most)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (usual, most))


async def test_a_flood_of_new_sockets_is_turned_away_and_those_inside_play_on(tmp_path):
    async with serving(tmp_path, limits=NO_LIMITS._replace(sockets=Rate(5, 0))) as server:
        ann = await server.create()
        for _ in range(4):
            await server.table(ann)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await server.table(ann)
        await ann.do("say", text="Still here")


async def test_a_flood_of_websocket_pings_waits_in_its_own_socket(server, lobby, monkeypatch):
    flooder, answered = await server.socket(autoping=False), []

    async def count_pongs():
        async for frame in flooder:
            answered.append(frame.data)

    counting = asyncio.create_task(count_pongs())
    for _ in range(5000):
        await flooder.ping(b"?")
    for _ in range(5):
        await lobby[0].do("say", text="Still here")
    counting.cancel()
    flooder._response.close()
    assert set(answered) == {b"?"}
    assert len(answered) < 1000


@pytest.mark.parametrize("patience", ["HELLO_SECONDS", "SILENCE_SECONDS"])
async def test_a_silent_socket_is_closed(server, lobby, monkeypatch, patience):
    monkeypatch.setattr(connection, patience, 0.05)
    monkeypatch.setattr(connection, "HELLO_SECONDS", 0.05 if patience == "HELLO_SECONDS" else 1)
    socket = (await server.table(lobby[0])).socket if patience == "SILENCE_SECONDS" else await server.socket()
    assert (await socket.receive(30)).type is aiohttp.WSMsgType.CLOSE


async def test_a_ping_is_no_hello(server, monkeypatch):
    monkeypatch.setattr(connection, "HELLO_SECONDS", 0.5)
    socket = await server.socket()
    await socket.ping()
    assert (await socket.receive(30)).type is aiohttp.WSMsgType.CLOSE


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16, 2**20])
async def test_a_message_of_any_length_arrives_whole(server, lobby, monkeypatch, length):
    monkeypatch.setattr("moonmoot.web.socket.encode", lambda _: b"x" * length)
    phone = await lobby[0].connect()
    for _ in range(2):
        await phone.send({"type": "ping"})
        assert (await phone.socket.receive(30)).data == "x" * length


async def test_an_idle_room_leaves_memory_and_wakes_on_a_visit(server, lobby):
    ann, busy = lobby[0], await server.create("Di")
    await ann.do("say", text="Back soon")
    room = weakref.ref(await server.hub.room(ann.ticket["room"]))
    for guest in lobby:
        await guest.close()
    await eventually(lambda: not room().busy)
    await server.clock.advance(IDLE_AFTER / 1000 + 1)

    assert [loaded.id for loaded in server.hub.loaded] == [busy.ticket["room"]]
    await eventually(lambda: room() is None)
    assert (await ann.connect()).chat[-1]["text"] == "Back soon"
