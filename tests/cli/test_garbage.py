"""The server collects cycles of garbage only once its heap has grown."""

import asyncio
import gc
import sys
import weakref

from moonmoot.cli import garbage
from tests.support.server import eventually


class Knot:
    def __init__(self):
        self.itself = self


async def a_few_looks():
    for _ in range(5):
        await asyncio.sleep(0)


async def test_a_cycle_waits_until_the_heap_has_grown_by_more_than_its_players(monkeypatch):
    monkeypatch.setattr(garbage, "LOOK_SECONDS", 0)
    sockets = 0
    collector = asyncio.create_task(garbage.collect_on_growth(lambda: sockets))
    try:
        await eventually(lambda: not gc.isenabled())
        knot = weakref.ref(Knot())
        await a_few_looks()
        assert knot()

        ballast = [object() for _ in range(sys.getallocatedblocks() // 2)]
        sockets = len(ballast) // garbage.BLOCKS_A_SOCKET
        await a_few_looks()
        assert knot()

        sockets = 0
        await eventually(lambda: knot() is None)
    finally:
        collector.cancel()
        await asyncio.wait([collector])
        gc.unfreeze()
    assert gc.isenabled()
