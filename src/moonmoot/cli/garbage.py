"""Keeps the pauses of Python's collector of reference cycles short. docs/performance.md has the measurement.

A collection stops every room, for a time that grows with the objects that it visits. So new objects are
visited a few at a time, and the whole heap only while it is small. A closed socket and an unloaded room leave
no cycle, and so need no collection.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

YOUNG_OBJECTS = 40_000
"""Python counts only what the heap gains, so new objects are also collected at every check."""
YOUNG_SOCKETS = 200
LOOK_SECONDS = 0.25
LOOKS_A_CHECK = 2

CROWD = 300
"""With more sockets and rooms than this, a full collection would be felt."""
BLOCKS_EACH = 400
"""A player and their share of a game take about 260 blocks of memory."""
GROWTH = 1.25
GROWTH_IN_A_CROWD = 2
"""Only a leak reaches this, and one long pause is better than running out of memory."""
SHRINKING = 0.95
"""A heap that has fallen below this share of its last size is still freeing those who have left."""
LONGEST_WAIT_SECONDS = 6 * 3600


async def manage_collector(sockets_and_rooms: Callable[[], int], ever_opened: Callable[[], int]) -> None:
    """`ever_opened` counts sockets, so that a crowd is noticed even if it takes the place of another."""
    if not sys.getallocatedblocks():  # Python can't count them under `PYTHONMALLOC=malloc`
        return
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, 1_000_000_000)  # the second number stops automatic older collections
    empty = smallest = blocks = sys.getallocatedblocks()
    collected, load = time.monotonic(), 0
    while True:
        enough = ever_opened() + YOUNG_SOCKETS
        for _ in range(LOOKS_A_CHECK):
            await asyncio.sleep(LOOK_SECONDS)
            if ever_opened() >= enough:
                break
        gc.collect(0)
        earlier, load = load, sockets_and_rooms()
        earlier_blocks, blocks = blocks, sys.getallocatedblocks()
        smallest = min(smallest, blocks)
        expected = max(smallest, empty + max(earlier, load) * BLOCKS_EACH)
        if max(earlier, load) > CROWD:  # a crowd that has only just gone may not be freed yet
            due = blocks > expected * GROWTH_IN_A_CROWD
        else:
            due = blocks > expected * GROWTH or time.monotonic() > collected + LONGEST_WAIT_SECONDS
        if due and blocks > earlier_blocks * SHRINKING:
            gc.collect()
            smallest, collected = sys.getallocatedblocks(), time.monotonic()
