"""Frames on their way to sockets, written together once the event loop's turn is over.

Writing each at once would interleave Python and the kernel, which costs both their caches. And what one
client is sent in a turn, such as an update and its acknowledgement, shares a packet.
"""

import asyncio
import struct
from collections.abc import Callable
from functools import lru_cache

_WHOLE_TEXT = 0x81


@lru_cache(maxsize=2)  # most messages go to a whole table, one socket after another
def text_frame(message: bytes) -> bytes:
    """As in RFC 6455, section 5.2. aiohttp frames only in a coroutine, which would cost a task a message."""
    length = len(message)
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length) + message
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length) + message
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length) + message


class Outbox:
    def __init__(self) -> None:
        self._writes: list[Callable[[], None]] = []

    def add(self, write: Callable[[], None]) -> None:
        if not self._writes:
            asyncio.get_running_loop().call_soon(self._flush)
        self._writes.append(write)

    def _flush(self) -> None:
        writes, self._writes = self._writes, []
        for write in writes:
            write()
