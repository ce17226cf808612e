"""One client's WebSocket, as a room uses it: sending never waits, and silence ends it."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from moonmoot.engine.facts import Fact
from moonmoot.protocol.messages import Goodbye
from moonmoot.rooms.runtime.delivery import encode
from moonmoot.text.catalogue import Catalogue
from moonmoot.web.frames import Outbox, text_frame

HELLO_SECONDS = 10
SILENCE_SECONDS = 60
LARGEST_BACKLOG = 2 * 1024 * 1024
CLOSING_SECONDS = 2
FLOOD_PAUSE_SECONDS = 0.05
"""A flood waits in its own socket, and not in the event loop."""

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_CONTROL = (WSMsgType.PING, WSMsgType.PONG)


class Connection:
    """Its queue is the transport's buffer. A client too far behind is cut off, and must connect again."""

    __slots__ = (
        "_closing",
        "_give_up",
        "_greeted",
        "_loop",
        "_outbox",
        "_socket",
        "_transport",
        "_unsent",
        "_watch",
    )

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._socket = socket
        self._transport = transport
        self._outbox = outbox
        self._unsent = b""
        self._greeted = False
        self._closing: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._give_up = self._loop.time() + HELLO_SECONDS
        self._watch = self._loop.call_at(self._give_up, self._check_silence)

    async def receive(self) -> str | bytes | None:
        """None once the socket has closed."""
        while True:
            frame = await self._socket.receive()
            is_control = frame.type in _CONTROL
            if self._greeted or not is_control:
                self._greeted, self._give_up = True, self._loop.time() + SILENCE_SECONDS
            if not is_control:
                return frame.data if frame.type in _DATA else None
            if frame.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self._socket.pong(frame.data)
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)

    def send(self, message: bytes) -> None:
        if self._closing:
            return
        if not self._unsent:
            self._outbox.add(self._write)
        self._unsent += text_frame(message)

    def close(self, reason: Fact | None) -> None:
        if reason:
            self.send(encode(Goodbye(reason, Catalogue().say(reason, "refusals"))))
        self._closing = self._closing or asyncio.create_task(self._close())

    async def finish(self) -> None:
        self.close(None)
        if self._closing:
            await self._closing

    def _write(self) -> None:
        transport, frames, self._unsent = self._transport, self._unsent, b""
        if self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
        else:
            transport.write(frames)

    async def _close(self) -> None:
        self._watch.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._socket.close()
        if self._transport.get_write_buffer_size():  # or it would stay open for a client that never reads
            self._transport.abort()

    def _check_silence(self) -> None:
        """One timer that looks now and then is far cheaper than a timeout on every message."""
        if self._loop.time() < self._give_up:
            self._watch = self._loop.call_at(self._give_up, self._check_silence)
        else:
            self.close(None)
