"""Carries out one delivery through Discord's API, reopening or replacing its thread if it must."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import count
from typing import Final, assert_never

import discord

from moonmoot.discord.delivery import deliveries
from moonmoot.discord.delivery.deliveries import PART, Delivery, SendMessage, ThreadRef, UpdateMessage
from moonmoot.discord.render.messages import MessageBody
from moonmoot.discord.render.text import escape, phrase
from moonmoot.rooms.keys import digest
from moonmoot.store.store import Store

_WEEK_IN_MINUTES: Final = 10080
_OLD = 55 * 60_000
"""Discord allows few edits to messages of over an hour. This leaves a margin for a wrong clock."""
_BETWEEN_OLD_EDITS = 60_000


class ErrorCode(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    DMS_TOO_FAST = 40003
    DMS_CLOSED = 50007
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    CANNOT_REPLY = 160002
    THREAD_EXISTS = 160004
    TOO_MANY_THREADS = 160006


class MessageIds:
    """Stores which Discord id belongs to each message that the bot has named."""

    def __init__(self, store: Store, room: str, prefix: str) -> None:
        self._store, self._room, self._prefix = store, room, prefix

    async def set(self, name: str, message: int) -> None:
        by_name, by_id = f"{self._prefix}/name/{name}", f"{self._prefix}/message/{message}"
        await self._store.set_room_values(self._room, {by_name: b"%d" % message, by_id: name.encode()})

    async def id_of(self, name: str) -> int:
        """Return 0 if no message has this name."""
        return int(await self._store.room_value(self._room, f"{self._prefix}/name/{name}") or 0)

    async def name_of(self, message: int) -> str:
        return (await self._store.room_value(self._room, f"{self._prefix}/message/{message}") or b"").decode()


@dataclass
class OldEdits:
    """Spaces out a channel's edits of old messages, so that Discord never makes its queue wait."""

    now: Callable[[], int]
    replaced: int = 0
    """The id of the latest message that the bot deleted to send it afresh."""
    _latest: int = 0

    def allow(self, message: discord.PartialMessage) -> bool:
        now = self.now()
        if now - message.created_at.timestamp() * 1000 < _OLD:
            return True
        allowed, self._latest = now - self._latest >= _BETWEEN_OLD_EDITS, now
        return allowed


@dataclass
class Sender:
    """Works in one channel and its threads. Repeating a delivery does no harm."""

    client: discord.Client
    ids: MessageIds
    old_edits: OldEdits
    channel: discord.PartialMessageable
    report: Callable[..., None]
    delivery_id: str
    """Nonces are made from this. It is the same on every try, so Discord drops a repeated message."""

    async def deliver(self, delivery: Delivery) -> None:
        thread = None if isinstance(delivery, deliveries.NameMessage) else delivery.thread
        try:
            await self._attempt(delivery)
        except discord.HTTPException as error:
            if thread and error.code == ErrorCode.THREAD_ARCHIVED:
                await self._unarchive(thread)
            elif thread and error.code in (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.UNKNOWN_MESSAGE):
                if isinstance(delivery, deliveries.LockThread | deliveries.DeleteMessage):
                    return
                await self._replace_thread(thread)
            else:
                raise
            await self._attempt(delivery)

    async def _attempt(self, delivery: Delivery) -> None:
        match delivery:
            case SendMessage(message, thread, name, reply_to, pings):
                reply = await self.ids.id_of(reply_to) if reply_to else 0
                await self._send(message, thread, name, reply, pings=pings)
            case UpdateMessage(message, thread, name, optional):
                await self._update(message.fitted(), thread, name, optional)
            case deliveries.NameMessage(name, message_id):
                await self.ids.set(name, message_id)
            case deliveries.OpenThread(thread):
                await self._open(thread)
            case deliveries.AddToThread(thread, user):
                await self._add(thread, user)
            case deliveries.LockThread(thread):
                try:
                    await self._unarchive(thread, locked=True)
                except discord.Forbidden:
                    self.report("lock", escape(thread.title))
            case deliveries.DeleteMessage(thread, name):
                await self._delete(thread, name)
                for number in count(1):
                    if not await self._delete(thread, f"{name}{PART}{number}"):
                        break
            case _:
                assert_never(delivery)

    async def _place(self, thread: ThreadRef | None) -> discord.PartialMessageable:
        if thread is None:
            return self.channel
        thread_id = await self.ids.id_of(thread.name)
        return self.client.get_partial_messageable(thread_id, guild_id=self.channel.guild_id)

    async def _find(self, thread: ThreadRef | None, name: str) -> discord.PartialMessage | None:
        message_id = await self.ids.id_of(name)
        return (await self._place(thread)).get_partial_message(message_id) if message_id else None

    async def _thread(self, thread: ThreadRef) -> discord.Thread:
        thread_id = await self.ids.id_of(thread.name)
        found = self.client.get_channel(thread_id) or await self.client.fetch_channel(thread_id)
        assert isinstance(found, discord.Thread)
        return found

    async def _unarchive(self, thread: ThreadRef, locked: bool = discord.utils.MISSING) -> None:
        await (await self._thread(thread)).edit(archived=False, locked=locked)

    async def _add(self, thread: ThreadRef, user: int) -> None:
        """Somebody who has left the server, or can't see the channel, must not hold up the game."""
        try:
            with suppress(discord.Forbidden):
                await (await self._thread(thread)).add_user(discord.Object(user))
        except discord.HTTPException as error:
            if error.code not in (ErrorCode.UNKNOWN_MEMBER, ErrorCode.UNKNOWN_USER):
                raise

    async def _delete(self, thread: ThreadRef, name: str) -> bool:
        """Return False if no message has this name."""
        if found := await self._find(thread, name):
            try:
                with suppress(discord.NotFound):
                    await found.delete()
            except discord.Forbidden:
                self.report("erase", found.jump_url)
        return found is not None

    async def _send(
        self,
        body: MessageBody,
        thread: ThreadRef | None,
        name: str | None,
        reply: int,
        *,
        pings: bool = False,
        silent: bool = False,
    ) -> None:
        place = await self._place(thread)
        reference = place.get_partial_message(reply).to_reference(fail_if_not_exists=False) if reply else None
        try:
            sent = await place.send(
                body.text,
                view=body.components(),
                nonce=digest(f"{self.delivery_id}/{place.id}")[:24],
                reference=reference,  # type: ignore[arg-type]
                suppress_embeds=True,
                mention_author=pings,
                silent=silent,
            )
        except discord.HTTPException as error:
            if reply and error.code == ErrorCode.CANNOT_REPLY:
                await self._send(body, thread, name, reply=0)
            elif error.code != ErrorCode.UNKNOWN_MESSAGE:  # That code means it was sent, and then deleted.
                raise
        else:
            if name:
                await self.ids.set(name, sent.id)

    async def _update(self, body: MessageBody, thread: ThreadRef | None, name: str, optional: bool) -> None:
        if found := await self._find(thread, name):
            try:
                if self.old_edits.allow(found) or not (body.rows or optional):
                    await found.edit(content=body.text, view=body.components())
                    return
                if optional:
                    return
                self.old_edits.replaced = found.id
                await found.delete()
            except discord.NotFound as error:
                if error.code != ErrorCode.UNKNOWN_MESSAGE:
                    raise
            if not body.rows:  # A deleted message isn't sent again just to show its final text.
                return
        if not optional:
            await self._send(body, thread, name, reply=0, silent=found is not None)

    async def _open(self, thread: ThreadRef) -> None:
        starter = self.channel.get_partial_message(await self.ids.id_of(thread.name))
        try:
            await starter.create_thread(name=thread.title, auto_archive_duration=_WEEK_IN_MINUTES)
        except discord.HTTPException as error:
            if error.code != ErrorCode.THREAD_EXISTS:
                raise

    async def _replace_thread(self, thread: ThreadRef) -> None:
        starter = SendMessage(MessageBody(phrase("thread-again", escape(thread.title))), name=thread.name)
        await replace(self, delivery_id=f"{self.delivery_id}/again").deliver(starter)
        await self._open(thread)
        self.report("thread", escape(thread.title))
