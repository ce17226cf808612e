"""WebSocket frames to write straight to the transport, which is cheaper than aiohttp's coroutines.

This is safe because compression is off, and aiohttp 3 writes each of its own frames without yielding.
docs/performance.md has the measurement.
"""

import struct
from functools import lru_cache

_FINAL_TEXT_FRAME = 0x81


@lru_cache(maxsize=2)  # a room sends the same message to nearly everybody in it
def text_frame(message: bytes) -> bytes:
    """The header is that of RFC 6455, section 5.2."""
    length = len(message)
    if length < 126:
        header = struct.pack("!BB", _FINAL_TEXT_FRAME, length)
    elif length < 2**16:
        header = struct.pack("!BBH", _FINAL_TEXT_FRAME, 126, length)
    else:
        header = struct.pack("!BBQ", _FINAL_TEXT_FRAME, 127, length)
    return header + message
