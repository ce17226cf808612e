"""Writes WebSocket frames straight to the transport, which is cheaper than aiohttp's coroutines.

This is safe because compression is off, and aiohttp 3 writes each of its own frames without yielding.
docs/performance.md has the measurement.
"""

import asyncio
import struct

_FINAL_TEXT_FRAME = 0x81


def write_text(transport: asyncio.Transport, message: bytes) -> None:
    """The header is that of RFC 6455, section 5.2."""
    length = len(message)
    if length < 126:
        header = struct.pack("!BB", _FINAL_TEXT_FRAME, length)
    elif length < 2**16:
        header = struct.pack("!BBH", _FINAL_TEXT_FRAME, 126, length)
    else:
        header = struct.pack("!BBQ", _FINAL_TEXT_FRAME, 127, length)
    transport.write(header + message)
