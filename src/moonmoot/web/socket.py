"""The WebSocket: one hello, and then commands in and updates out."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from moonmoot.cluster.interface import Peer
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.rooms import keys
from moonmoot.rooms.commands import PROTOCOL, ClientMessage, Hello, Ping, Query, Word
from moonmoot.rooms.delivery import encode
from moonmoot.rooms.limits import Bucket
from moonmoot.rooms.messages import Goodbye, Pong
from moonmoot.rooms.room import Room
from moonmoot.store.interface import StoreError
from moonmoot.text.catalogue import Catalogue
from moonmoot.web.context import CONTEXT, LARGEST_MESSAGE, read
from moonmoot.web.forwarding import relay, wherever

HELLO_SECONDS = 10
SILENCE_SECONDS = 60
LARGEST_BACKLOG = 2 * 1024 * 1024


class _Identified(msgspec.Struct):
    id: Word | None = None


_messages: "msgspec.json.Decoder[ClientMessage]" = msgspec.json.Decoder(ClientMessage)
_ids = msgspec.json.Decoder(_Identified)


class Outbox:
    """A socket's bounded queue. A client too far behind is cut off, and catches up by reconnecting."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request = request
        self._socket = socket
        self._queue: deque[bytes] = deque()
        self._backlog = 0
        self._closing = False
        self._writer: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        if self._closing:
            return
        if self._backlog > LARGEST_BACKLOG:
            self._abort()
            return
        self._queue.append(message)
        self._backlog += len(message)
        self._start_writing()

    def close(self, reason: Fact | None) -> None:
        if reason:
            self.send(encode(Goodbye(reason, Catalogue().say(reason, "refusals"))))
        self._closing = True
        self._start_writing()

    async def finish(self) -> None:
        self.close(None)
        if self._writer and (await asyncio.wait([self._writer], timeout=2))[1]:
            self._abort()

    def _abort(self) -> None:
        self._closing = True
        self._queue.clear()
        if self._request.transport:
            self._request.transport.abort()

    def _start_writing(self) -> None:
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._queue:
                message = self._queue.popleft()
                await self._socket.send_frame(message, WSMsgType.TEXT)
                self._backlog -= len(message)
            if self._closing:
                await self._socket.close()
        self._writer = None


async def serve_socket(request: web.Request) -> web.WebSocketResponse:
    # A message somewhat over the limit is refused in words; one far over it closes the socket unread.
    socket = web.WebSocketResponse(compress=False, max_msg_size=8 * LARGEST_MESSAGE, timeout=2)
    await socket.prepare(request)
    outbox = Outbox(request, socket)
    request.app[CONTEXT].sockets += 1
    try:
        if (hello := await _receive(socket, HELLO_SECONDS)) is not None:
            await _serve(request, socket, outbox, hello)
    except Refusal as refusal:
        outbox.close(None if refusal.reason == ("too-fast",) else refusal.reason)
    except (StoreError, web.HTTPMisdirectedRequest):
        pass  # closing without a goodbye has the client try again
    finally:
        request.app[CONTEXT].sockets -= 1
    await outbox.finish()
    return socket


async def _serve(
    request: web.Request, socket: web.WebSocketResponse, outbox: Outbox, hello: str | bytes
) -> None:
    async def here() -> None:
        await _converse(request, socket, outbox, *await _admit(request, read(_messages, hello)))

    async def there(owner: Peer) -> None:
        await relay(request, owner, hello, lambda: _receive(socket, SILENCE_SECONDS), outbox)

    await wherever(request, here, there)


async def _receive(socket: web.WebSocketResponse, seconds: float) -> str | bytes | None:
    try:
        frame = await socket.receive(seconds)
    except TimeoutError:
        return None
    return frame.data if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None


async def _admit(request: web.Request, hello: ClientMessage) -> tuple[Room, str | None]:
    if not isinstance(hello, Hello):
        raise Refusal("hello-first")
    if hello.protocol != PROTOCOL:
        raise Refusal("wrong-protocol", str(PROTOCOL))
    room = await request.app[CONTEXT].room(request, hello.room)
    if hello.token:
        return room, room.member_with(hello.token)
    if (room.doorplate.locked or room.doorplate.password) and keys.is_code(hello.room):
        raise Refusal("room-locked")
    return room, None


async def _converse(
    request: web.Request, socket: web.WebSocketResponse, outbox: Outbox, room: Room, member: str | None
) -> None:
    services = request.app[CONTEXT].hub.services
    allowance = Bucket(services.limits.messages)
    room.connect(outbox, member)
    try:
        await room.note_visit(member)
        while (data := await _receive(socket, SILENCE_SECONDS)) is not None:
            try:
                allowance.spend()
                match message := read(_messages, data):
                    case Ping():
                        outbox.send(encode(Pong(services.now())))
                    case Hello():
                        raise Refusal("hello-first")
                    case _ if isinstance(message, Query):
                        await room.ask(outbox, member, message)
                    case _ if member is None:
                        raise Refusal("watch-only")
                    case _:
                        await room.submit(outbox, member, message)
            except Refusal as refusal:
                outbox.send(encode(room.refused(_id_in(data), refusal.reason)))
                if refusal.reason == ("too-fast",):
                    await asyncio.sleep(0.05)  # a flood waits in its own socket, and not in the event loop
    finally:
        await room.disconnect(outbox, member)


def _id_in(data: str | bytes) -> str | None:
    with suppress(Refusal):
        return read(_ids, data).id
    return None
