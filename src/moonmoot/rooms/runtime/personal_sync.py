"""Keeps read marks, bookmarks and drafts the same on a member's devices. It doesn't use the room's queue."""

import asyncio
from weakref import WeakSet, WeakValueDictionary

from msgspec.structs import replace

from moonmoot.engine.facts import Refusal
from moonmoot.loop_share import take_turn
from moonmoot.protocol.messages import Done, ServerMessage
from moonmoot.protocol.personal import MarkRead, Personal, PersonalQuery, ReadBookmarks, ReadPersonal
from moonmoot.rooms.handlers.personal import PersonalRequest
from moonmoot.rooms.runtime.delivery import Listener, Listeners, encode
from moonmoot.rooms.services import Services
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.storage import RoomStorage
from moonmoot.store.interface import StoreError


class PersonalSync:
    def __init__(
        self, services: Services, room: RoomState, listeners: Listeners, storage: RoomStorage
    ) -> None:
        self._storage = storage
        self._services, self._room, self._listeners = services, room, listeners
        self._following: WeakSet[Listener] = WeakSet()
        """The connections that have sent `read-personal`. No other is sent changes unasked."""
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """One for each member, so that nobody waits for another, and learns that they are active."""

    async def handle(self, listener: Listener, query: PersonalQuery) -> None:
        if (member := self._listeners.reader(listener)) is None:
            if not isinstance(query, MarkRead):
                raise Refusal("watch-only")
            listener.send(encode(Done(query.id)))
            return
        if not isinstance(query, MarkRead):  # the first release sends one for every post
            self._services.personal[f"{self._room.id}/{member}"].spend()
        async with self._locks.setdefault(member, asyncio.Lock()):
            await take_turn()
            if listener not in self._listeners.members:
                raise Refusal("unknown-seat")
            try:
                listener.send(encode(await self._answer(listener, member, query)))
            except StoreError:
                raise Refusal("not-saved") from None

    async def _answer(self, listener: Listener, member: str, query: PersonalQuery) -> ServerMessage:
        request = PersonalRequest(
            self._services.store, self._room, self._room.record.member(member), self._storage
        )
        match query:
            case ReadPersonal():
                self._following.add(listener)
                return replace(await request.everything(), id=query.id)
            case ReadBookmarks():
                async with self._services.share_of(self._room.id).reading():
                    return await request.bookmarked_posts(query)
            case MarkRead(_, channel, number):
                if changed := await request.mark_up_to(channel, number):
                    self._share(changed, member, listener)
                return Done(query.id)
            case _:
                changed = await request.change(query)
                self._share(changed, member, listener)
                return replace(changed, id=query.id)

    def _share(self, changed: Personal, member: str, sender: Listener) -> None:
        if changed == Personal(None, changed.game):
            return
        for listener in self._following:
            if listener is not sender and self._listeners.reader(listener) == member:
                listener.send(encode(changed))
