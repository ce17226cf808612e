"""A crowded server makes no full collection and needs none. Every cycle is still freed in the end."""

import asyncio
import gc
import struct
import sys
import weakref
from socket import SO_LINGER, SOL_SOCKET
from types import SimpleNamespace

import pytest
from aiohttp import ClientWebSocketResponse, WSMsgType
from aiohttp.web import WebSocketResponse

from moonmoot.cli import garbage
from moonmoot.cluster.interface import Cluster, OwnedElsewhere, Peer
from moonmoot.web import connection
from moonmoot.web.context import CONTEXT, LARGEST_MESSAGE
from tests.support.server import eventually, serving


class Cycle:
    def __init__(self):
        self.itself = self


def old_cycle():
    """Garbage that has survived a young collection, so that only a full one frees it."""
    cycle = Cycle()
    gc.collect(0)
    return weakref.ref(cycle)


async def a_few_checks():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr(garbage, "LOOK_SECONDS", 0)
    monkeypatch.setattr(garbage, "LOOKS_A_CHECK", 1)
    server, thresholds = SimpleNamespace(sockets=0, rooms=0, opened=0, now=0), gc.get_threshold()
    monkeypatch.setattr(garbage, "time", SimpleNamespace(monotonic=lambda: server.now))
    collector = asyncio.create_task(
        garbage.manage_collector(lambda: garbage.Load(server.sockets, server.rooms), lambda: server.opened)
    )
    await a_few_checks()
    yield server
    collector.cancel()
    await asyncio.wait([collector])
    gc.unfreeze()
    gc.set_threshold(*thresholds)


async def test_short_lived_cycles_are_freed_without_a_full_collection(server):
    old, young = old_cycle(), weakref.ref(Cycle())
    for _ in range(15 * garbage.YOUNG_OBJECTS):
        Cycle()
    assert young() is None
    assert old()


async def test_new_objects_are_collected_though_the_heap_gains_nothing(server):
    young = weakref.ref(Cycle())
    await a_few_checks()
    assert young() is None


async def test_new_objects_are_collected_early_when_a_crowd_reconnects(server, monkeypatch):
    monkeypatch.setattr(garbage, "LOOKS_A_CHECK", 10**9)
    await a_few_checks()
    young = weakref.ref(Cycle())
    await a_few_checks()
    assert young()

    server.opened += garbage.YOUNG_SOCKETS
    await a_few_checks()
    assert young() is None


async def test_an_old_cycle_is_freed_when_the_heap_outgrows_the_players(server):
    cycle = old_cycle()
    ballast = [object() for _ in range(sys.getallocatedblocks() // 2)]
    server.sockets = len(ballast) // garbage.BLOCKS_A_SOCKET
    await a_few_checks()
    assert cycle()

    server.sockets = 0
    await eventually(lambda: cycle() is None)


async def test_an_old_cycle_is_freed_in_time_though_the_heap_never_grows(server):
    for _ in range(2):
        cycle = old_cycle()
        server.now += garbage.LONGEST_WAIT_SECONDS - 1
        await a_few_checks()
        assert cycle()

        server.now += 2
        await a_few_checks()
        assert cycle() is None


async def test_an_overdue_collection_waits_until_the_crowd_has_gone(server):
    cycle, server.sockets = old_cycle(), garbage.CROWD + 1
    server.now += garbage.LONGEST_WAIT_SECONDS + 1
    await a_few_checks()
    assert cycle()

    server.sockets = 0
    await a_few_checks()
    assert cycle() is None


async def test_rooms_that_everybody_has_left_are_not_taken_for_a_leak(server):
    """The rooms hold 1,300 blocks each, as measured, and together several times the rest of the heap."""
    cycle, server.rooms = old_cycle(), sys.getallocatedblocks() // 300
    server.ballast = [object() for _ in range(server.rooms * 1300)]
    await a_few_checks()
    assert cycle()

    server.rooms = 0
    await a_few_checks()
    assert cycle() is None


async def test_a_leak_is_collected_even_in_a_crowd(server):
    cycle, server.sockets = old_cycle(), garbage.CROWD + 1
    expected = sys.getallocatedblocks() + server.sockets * garbage.BLOCKS_A_SOCKET
    server.ballast = [object() for _ in range(expected * garbage.GROWTH_IN_A_CROWD)]
    await a_few_checks()
    assert cycle() is None


def transport_of(guest):
    return guest.socket._response.connection.transport


async def say_goodbye(guest):
    await guest.close()


async def vanish(guest):
    transport_of(guest).abort()


async def vanish_with_a_reset(guest):
    transport_of(guest).get_extra_info("socket").setsockopt(SOL_SOCKET, SO_LINGER, struct.pack("ii", 1, 0))
    transport_of(guest).abort()


async def send_too_much(guest):
    await guest.socket.send_str("x" * (8 * LARGEST_MESSAGE + 1))


async def send_broken_text(guest):
    await guest.socket.send_frame(b"\xff", WSMsgType.TEXT)


async def stop_answering(guest):
    """The server closes it when it unloads the room, and waits in vain for a reply."""
    transport_of(guest).pause_reading()


ENDINGS = say_goodbye, vanish, vanish_with_a_reset, send_too_much, send_broken_text, stop_answering


def alive():
    """The server's side of a socket, and whatever belongs to a room."""
    kinds = {f"{type(it).__module__}.{type(it).__name__}" for it in gc.get_objects()}
    return {kind for kind in kinds if kind.startswith(("aiohttp.web_ws.", "moonmoot.rooms.runtime."))}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_a_socket_and_its_room_are_freed_with_no_collection(
    tmp_path, monkeypatch, no_collector, ending
):
    monkeypatch.setattr(connection, "CLOSING_SECONDS", 0.01)
    async with serving(tmp_path) as server:
        before = alive()
        guests = ann, bo = await server.party("Ann", "Bo")
        await ann.do("add-bot")
        await ann.do("start", after=0)
        await bo.refusal("start", after=1)
        await bo.act()
        await ann.act()
        await ann.until(lambda: ann.game.phase.name != "deal")
        assert alive() > before
        for guest in guests:
            await ending(guest)
        if ending is stop_answering:
            server.hub.loaded[0].retire()
        await eventually(lambda: not server._runner.app[CONTEXT].sockets)
        await eventually(lambda: not any(room.busy for room in server.hub.loaded))
        await server.hub._unload_idle(idle_since=sys.maxsize)
        await eventually(lambda: alive() == before)
        for guest in guests:
            guest.socket._response.close()


class Owner(Cluster):
    secret = "shared"


class Bystander(Cluster):
    def __init__(self, owner):
        self._owner = Peer(owner.url.removeprefix("http://"), Owner.secret, asyncio.Event())

    async def claim(self, room):
        raise OwnedElsewhere(self._owner)


@pytest.mark.parametrize("ending", [say_goodbye, vanish])
async def test_a_socket_relayed_to_another_node_is_freed_with_no_collection(tmp_path, no_collector, ending):
    def relays():
        return [it for it in gc.get_objects() if isinstance(it, ClientWebSocketResponse | WebSocketResponse)]

    async with (
        serving(tmp_path / "owner", cluster=Owner()) as owner,
        serving(tmp_path / "bystander", cluster=Bystander(owner)) as bystander,
    ):
        host = await owner.create()
        before = len(relays())
        guest = await bystander.enter(host.ticket)
        assert len(relays()) == before + 4
        await ending(guest)
        await eventually(lambda: len(relays()) == before + 1)  # the guest keeps its own end
        guest.socket._response.close()
