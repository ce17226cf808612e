"""Makes Python's collector of reference cycles run less often. docs/performance.md has the measurement.

Its default young collections keep visiting the commands in flight, and a full one pauses every room.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

YOUNG_OBJECTS = 50_000
"""Short-lived cycles are freed whenever the heap has gained this many objects."""
GROWTH = 1.25
BLOCKS_A_SOCKET = 400
"""A player and their share of a game take about 260 blocks of memory."""
LONGEST_WAIT_SECONDS = 6 * 3600
CHECK_SECONDS = 1


async def manage_collector(sockets: Callable[[], int]) -> None:
    """Makes a full collection when the heap outgrows the connected players, or when one is overdue."""
    if not sys.getallocatedblocks():  # Python can't count them under `PYTHONMALLOC=malloc`
        return
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, 1_000_000)  # the second number stops automatic older collections
    empty = smallest = sys.getallocatedblocks()
    collected = time.monotonic()
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        smallest = min(smallest, blocks := sys.getallocatedblocks())
        expected = max(smallest, empty + sockets() * BLOCKS_A_SOCKET)
        if blocks > expected * GROWTH or time.monotonic() > collected + LONGEST_WAIT_SECONDS:
            gc.collect()
            smallest, collected = sys.getallocatedblocks(), time.monotonic()
