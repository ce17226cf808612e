"""The server runs the cycle collector rarely, but frees every cycle in the end."""

import asyncio
import gc
import sys
import weakref
from types import SimpleNamespace

import pytest

from moonmoot.cli import garbage
from tests.support.server import eventually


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
    monkeypatch.setattr(garbage, "CHECK_SECONDS", 0)
    server, thresholds = SimpleNamespace(sockets=0, now=0), gc.get_threshold()
    monkeypatch.setattr(garbage, "time", SimpleNamespace(monotonic=lambda: server.now))
    collector = asyncio.create_task(garbage.manage_collector(lambda: server.sockets))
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
