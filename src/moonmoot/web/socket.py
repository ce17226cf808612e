"""The WebSocket route. A client sends one hello, and then sends commands and receives updates."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.base import Word
from moonmoot.protocol.commands import Act, LoadSetUp
from moonmoot.protocol.messages import PROTOCOL, ClientMessage, Hello, Ping, Pong
from moonmoot.protocol.personal import PersonalQuery
from moonmoot.protocol.queries import Query
from moonmoot.rooms import keys
from moonmoot.rooms.limits import Bucket, payer_at
from moonmoot.rooms.runtime.delivery import encode
from moonmoot.rooms.runtime.room import Room
from moonmoot.store.interface import StoreError
from moonmoot.web import socket_cookie
from moonmoot.web.connection import CLOSING_SECONDS, FLOOD_PAUSE_SECONDS, Connection
from moonmoot.web.context import CONTEXT, LARGEST_MESSAGE, address, is_browser, read
from moonmoot.web.forwarding import relay, serve_or_forward


class _MessageId(msgspec.Struct):
    id: Word | None = None


_messages: "msgspec.json.Decoder[ClientMessage]" = msgspec.json.Decoder(ClientMessage)
_ids = msgspec.json.Decoder(_MessageId)


async def serve_socket(request: web.Request) -> web.WebSocketResponse:
    request.app[CONTEXT].new_sockets[address(request)].spend()
    # A message somewhat over the limit gets a refusal. One far over it closes the socket.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=8 * LARGEST_MESSAGE, timeout=CLOSING_SECONDS
    )
    socket_cookie.give(request, socket)
    await socket.prepare(request)
    if request.transport is None:  # the client has gone already
        return socket
    connection = Connection(socket, request.transport)
    request.app[CONTEXT].sockets += 1
    request.app[CONTEXT].ever_opened += 1
    try:
        if (hello := await connection.receive()) is not None:
            await serve_or_forward(
                request,
                lambda: _enter(request, connection, read(_messages, hello)),
                lambda owner: relay(request, owner, hello, connection.receive, connection),
            )
    except Refusal as refusal:
        connection.close(None if refusal.reason == ("too-fast",) else refusal.reason)
    except (StoreError, web.HTTPMisdirectedRequest):
        pass  # a socket that closes without a goodbye makes the client reconnect
    finally:
        request.app[CONTEXT].sockets -= 1
    await connection.finish()
    return socket


async def _enter(request: web.Request, connection: Connection, hello: ClientMessage) -> None:
    if not isinstance(hello, Hello):
        raise Refusal("hello-first")
    if hello.protocol != PROTOCOL:
        raise Refusal("wrong-protocol", str(PROTOCOL))
    room = await request.app[CONTEXT].room(request, hello.room)
    # In a task of its own, or each message would resume a dozen frames of aiohttp and the middlewares.
    await asyncio.create_task(room.share.run(_handle_messages(request, connection, room, hello)))


async def _admit(room: Room, hello: Hello, cookie: str) -> str | None:
    """The token to connect with. A table screen has none."""
    if hello.token:
        token = await room.admit(hello, cookie)
        await room.kept.note_attendance(room.member_with(token))
        return token
    if (room.summary.locked or room.summary.password) and keys.is_code(hello.room):
        raise Refusal("room-locked")
    return None


async def _handle_messages(request: web.Request, connection: Connection, room: Room, hello: Hello) -> None:
    services = request.app[CONTEXT].hub.services
    rate_limit = Bucket(services.limits.messages)
    share = room.share

    def wanted() -> bool:
        return request.transport is not None

    await share.arrival()
    if not wanted():
        return
    token = await _admit(room, hello, request[socket_cookie.SECRET])
    # There must be no await from here to `connect`, or the token could be revoked meanwhile.
    member = token and room.member_with(token)
    room.storage.connected(member, payer_at(address(request)))
    if hello.turn:
        member = room.phones.begin_turn(connection, member, hello.turn)
    room.connect(connection, member, hello.timeline, hello.paged)
    try:
        if member and token and not hello.turn:
            room.devices.arrived(connection, member, hello, token)
        if _is_first_releases_page(request, hello) and room.is_from_first_release:
            # That page shows this in a banner, as "Reload the page", and plays on.
            connection.send(encode(room.refused(None, ("wrong-protocol", str(PROTOCOL)))))
        await room.note_visit(member)
        while (data := await connection.receive()) is not None:
            if share.is_spent():
                await share.turn()
            try:
                rate_limit.spend()
                match message := read(_messages, data):
                    case Act() if member:  # by far the commonest, so it skips the tests below
                        await room.submit(connection, member, message)
                    case Ping():
                        connection.send(encode(Pong(services.now())))
                    case Hello():
                        raise Refusal("hello-first")
                    case _ if isinstance(message, Query):
                        await room.ask(connection, member, message, wanted)
                    case _ if isinstance(message, PersonalQuery):
                        await room.personal.handle(connection, message)
                    case _ if member is None:
                        raise Refusal("watch-only")
                    case LoadSetUp():
                        await room.submit(connection, member, await room.kept.as_configure(member, message))
                    case _:
                        await room.submit(connection, member, message)
            except Refusal as refusal:
                connection.send(encode(room.refused(_id_in(data), refusal.reason)))
                if refusal.reason == ("too-fast",):
                    await asyncio.sleep(FLOOD_PAUSE_SECONDS)
    finally:
        await room.disconnect(connection, member)


def _is_first_releases_page(request: web.Request, hello: Hello) -> bool:
    """A browser whose hello has none of the later fields. Programs outside a browser are left alone."""
    return is_browser(request) and not (hello.paged or hello.timeline or hello.device)


def _id_in(data: str | bytes) -> str | None:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return _ids.decode(data).id
    return None
