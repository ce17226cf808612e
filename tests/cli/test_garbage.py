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


async def test_a_cycle_waits_until_the_heap_has_grown(monkeypatch):
    monkeypatch.setattr(garbage, "LOOK_SECONDS", 0)
    collector = asyncio.create_task(garbage.collect_on_growth())
    try:
        await eventually(lambda: not gc.isenabled())
        knot = weakref.ref(Knot())
        for _ in range(5):
            await asyncio.sleep(0)
        assert knot()

        ballast = [object() for _ in range(sys.getallocatedblocks() // 2)]
        await eventually(lambda: knot() is None)
        del ballast
    finally:
        collector.cancel()
        await asyncio.wait([collector])
        gc.unfreeze()
    assert gc.isenabled()
