"""One client's WebSocket. Sending never waits, and the socket is closed if the client goes silent."""

import asyncio
from contextlib import suppress
from math import ceil

from aiohttp import WSMsgType, web

from moonmoot.engine.facts import Fact
from moonmoot.protocol.messages import Goodbye
from moonmoot.rooms.runtime.delivery import encode
from moonmoot.text.catalogue import Catalogue
from moonmoot.web.frames import text_frame

HELLO_SECONDS = 10
SILENCE_SECONDS = 60
LARGEST_BACKLOG = 2 * 1024 * 1024
CLOSING_SECONDS = 2
FLOOD_PAUSE_SECONDS = 0.05
"""The pause before reading more from a client that sends too fast, so that it can't hog the event loop."""

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_CONTROL = (WSMsgType.PING, WSMsgType.PONG)


class Connection:
    """Unsent data waits in the transport's buffer. A client that falls too far behind is disconnected."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._greeted = False
        self._closing: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._deadline = self._loop.time() + HELLO_SECONDS
        self._timer = self._loop.call_at(self._deadline, self._check_silence)

    async def receive(self) -> str | bytes | None:
        """The next message, or None once the socket has closed."""
        while True:
            frame = await self._socket.receive()
            is_control = frame.type in _CONTROL
            if self._greeted or not is_control:
                self._greeted, self._deadline = True, self._loop.time() + SILENCE_SECONDS
            if frame.type in _DATA:
                data: str | bytes = frame.data
                return data
            if not is_control:
                self._forget_error()
                return None
            if frame.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self._socket.pong(frame.data)
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)

    def send(self, message: bytes) -> None:
        transport = self._transport
        if self._closing or transport.is_closing():
            return
        if transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
        else:
            transport.write(text_frame(message))

    def close(self, reason: Fact | None) -> None:
        if reason:
            self.send(encode(Goodbye(reason, Catalogue().say(reason, "refusals"))))
        self._closing = self._closing or asyncio.create_task(self._close())

    async def finish(self) -> None:
        await (self._closing or self._close())
        self._forget_error()

    def _forget_error(self) -> None:
        """aiohttp keeps the error that ended a socket. Its frames are many objects, and form a cycle."""
        if error := self._socket.exception():
            error.__traceback__ = error.__context__ = error.__cause__ = None

    async def _close(self) -> None:
        self._timer.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._socket.close()
        if self._transport.get_write_buffer_size():  # or it would stay open for a client that never reads
            self._transport.abort()

    def _check_silence(self) -> None:
        """Each message only moves the deadline, so that no timer has to be set and cancelled for it."""
        if self._loop.time() < self._deadline:
            # In whole seconds, so that one waking of the loop serves many sockets.
            self._timer = self._loop.call_at(ceil(self._deadline), self._check_silence)
        else:
            self.close(None)
