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
from typing import NamedTuple

YOUNG_OBJECTS = 40_000
"""Python counts only what the heap gains, so new objects are also collected at every check."""
YOUNG_SOCKETS = 200
LOOK_SECONDS = 0.25
LOOKS_A_CHECK = 2

CROWD = 300
"""With more sockets and rooms than this, a full collection would be felt."""
BLOCKS_A_SOCKET = 300
BLOCKS_A_ROOM = 1600
"""These leave a margin: a socket takes about 220 blocks of memory, and a room with its game about 1,300."""
GROWTH = 1.25
GROWTH_IN_A_CROWD = 2
"""Only a leak reaches this, and one long pause is better than running out of memory."""
LONGEST_WAIT_SECONDS = 6 * 3600


class Load(NamedTuple):
    sockets: int = 0
    rooms: int = 0

    @property
    def is_crowd(self) -> bool:
        return self.sockets + self.rooms > CROWD

    @property
    def blocks(self) -> int:
        return self.sockets * BLOCKS_A_SOCKET + self.rooms * BLOCKS_A_ROOM


async def manage_collector(current_load: Callable[[], Load], ever_opened: Callable[[], int]) -> None:
    """`ever_opened` counts sockets, so that a crowd is noticed even if it takes the place of another."""
    if not sys.getallocatedblocks():  # Python can't count them under `PYTHONMALLOC=malloc`
        return
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, 1_000_000_000)  # the second number stops automatic older collections
    empty = smallest = sys.getallocatedblocks()
    collected, load = time.monotonic(), Load()
    while True:
        enough = ever_opened() + YOUNG_SOCKETS
        for _ in range(LOOKS_A_CHECK):
            await asyncio.sleep(LOOK_SECONDS)
            if ever_opened() >= enough:
                break
        gc.collect(0)
        earlier, load, blocks = load, current_load(), sys.getallocatedblocks()
        smallest = min(smallest, blocks)
        expected = max(smallest, empty + max(earlier.blocks, load.blocks))
        if earlier.is_crowd or load.is_crowd:  # a crowd that has only just gone may not be freed yet
            due = blocks > expected * GROWTH_IN_A_CROWD
        else:
            due = blocks > expected * GROWTH or time.monotonic() > collected + LONGEST_WAIT_SECONDS
        if due:
            gc.collect()
            smallest, collected = sys.getallocatedblocks(), time.monotonic()
