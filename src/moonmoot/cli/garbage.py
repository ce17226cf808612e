"""When the server looks for cycles of garbage.

Play leaves next to none, so Python's frequent young collections would visit every move in flight and free
nothing. A full collection visits every socket, so it is made only when the heap has really grown.
"""

import asyncio
import gc
import sys

GROWTH = 1.25
LOOK_SECONDS = 1


async def collect_on_growth() -> None:
    if not sys.getallocatedblocks():  # Python can't count them under `PYTHONMALLOC=malloc`
        return
    gc.freeze()
    gc.disable()
    try:
        smallest = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            smallest = min(smallest, blocks := sys.getallocatedblocks())
            if blocks > smallest * GROWTH:
                gc.collect()
                smallest = sys.getallocatedblocks()
    finally:
        gc.enable()
