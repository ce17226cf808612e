"""When the server looks for cycles of garbage.

Play leaves next to none, so Python's frequent young collections would visit every move in flight and free
nothing. A full collection stops every table while it visits every socket, so it is made only when the heap
has grown, and by more than those who are connected can account for.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

GROWTH = 1.25
BLOCKS_A_SOCKET = 400
"""A player and their share of a game take about 260."""
LOOK_SECONDS = 1


async def collect_on_growth(sockets: Callable[[], int]) -> None:
    if not sys.getallocatedblocks():  # Python can't count them under `PYTHONMALLOC=malloc`
        return
    gc.freeze()
    gc.disable()
    try:
        empty = smallest = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            smallest = min(smallest, blocks := sys.getallocatedblocks())
            if blocks > max(smallest, empty + sockets() * BLOCKS_A_SOCKET) * GROWTH:
                gc.collect()
                smallest = sys.getallocatedblocks()
    finally:
        gc.enable()
