"""Carrying out one delivery, and mending what can be mended on the way."""

from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from typing import Final, assert_never

import discord

from moonmoot.discord.components import view_of
from moonmoot.discord.deliveries import Adopt, Delivery, Erase, Lock, Open, Send, Show, Thread
from moonmoot.discord.memos import Memos
from moonmoot.discord.messages import Message
from moonmoot.discord.words import own, plain
from moonmoot.rooms.keys import digest

A_WEEK: Final = 10080
"""In minutes: the longest that Discord leaves a quiet thread open."""


class Code(IntEnum):
    """Discord's own error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    DMS_TOO_FAST = 40003
    DMS_CLOSED = 50007
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    CANNOT_REPLY = 160002
    THREAD_EXISTS = 160004
    TOO_MANY_THREADS = 160006


class Courier:
    """Works in one channel and its threads. Doing a delivery twice does no harm."""

    def __init__(
        self,
        client: discord.Client,
        memos: Memos,
        home: discord.PartialMessageable,
        report: Callable[[str], None],
    ) -> None:
        self._client, self._memos, self._home, self._report = client, memos, home, report

    async def carry_out(self, delivery: Delivery, serial: str) -> None:
        thread = None if isinstance(delivery, Adopt) else delivery.thread
        try:
            await self._attempt(delivery, serial)
        except discord.HTTPException as error:
            if thread and error.code == Code.THREAD_ARCHIVED:
                await (await self._fetch(thread)).edit(archived=False)
            elif thread and error.code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_MESSAGE):
                if isinstance(delivery, Lock | Erase):
                    return
                await self._replace(thread, serial)
            else:
                raise
            await self._attempt(delivery, serial)

    async def _attempt(self, delivery: Delivery, serial: str) -> None:
        match delivery:
            case Send(message, thread, name, reply_to):
                await self._send(message, await self._place(thread), serial, name, reply_to)
            case Show(message, thread, name):
                await self._show(message, await self._place(thread), serial, name)
            case Adopt(name, message_id):
                await self._memos.name_message(name, message_id)
            case Open(thread):
                await self._open(thread)
            case Lock(thread):
                try:
                    await (await self._fetch(thread)).edit(archived=False, locked=True)
                except discord.Forbidden:
                    self._report(own("trouble.lock", plain(thread.title)))
            case Erase(thread, name):
                await self._erase(await self._place(thread), name)
            case _:
                assert_never(delivery)

    async def _place(self, thread: Thread | None) -> discord.PartialMessageable:
        if thread is None:
            return self._home
        thread_id = await self._memos.message_named(thread.name) or 0
        return self._client.get_partial_messageable(thread_id, guild_id=self._home.guild_id)

    async def _fetch(self, thread: Thread) -> discord.Thread:
        found = await self._client.fetch_channel((await self._place(thread)).id)
        assert isinstance(found, discord.Thread)
        return found

    async def _send(
        self,
        message: Message,
        place: discord.PartialMessageable,
        serial: str,
        name: str | None,
        reply_to: str | None = None,
    ) -> None:
        earlier = await self._memos.message_named(reply_to) if reply_to else None
        reference = (
            place.get_partial_message(earlier).to_reference(fail_if_not_exists=False) if earlier else None
        )
        try:
            sent = await place.send(
                message.text,
                view=view_of(message),
                nonce=digest(f"{serial}/{place.id}")[:24],
                reference=reference,  # type: ignore[arg-type]
                suppress_embeds=True,
            )
        except discord.HTTPException as error:
            if reference and error.code == Code.CANNOT_REPLY:
                await self._send(message, place, serial, name)
            elif error.code != Code.UNKNOWN_MESSAGE:  # which means that it was sent, and deleted since
                raise
        else:
            if name:
                await self._memos.name_message(name, sent.id)

    async def _show(
        self, message: Message, place: discord.PartialMessageable, serial: str, name: str
    ) -> None:
        if message_id := await self._memos.message_named(name):
            try:
                await place.get_partial_message(message_id).edit(content=message.text, view=view_of(message))
                return
            except discord.NotFound as error:
                if error.code != Code.UNKNOWN_MESSAGE:
                    raise
            if not message.rows:  # it was only to be closed
                return
        await self._send(message, place, serial, name)

    async def _open(self, thread: Thread) -> None:
        starter = self._home.get_partial_message((await self._place(thread)).id)
        try:
            await starter.create_thread(name=thread.title, auto_archive_duration=A_WEEK)
        except discord.HTTPException as error:
            if error.code != Code.THREAD_EXISTS:
                raise

    async def _replace(self, thread: Thread, serial: str) -> None:
        starter = Message(own("thread-again", plain(thread.title)))
        await self._send(starter, self._home, f"{serial}/again", thread.name)
        await self._open(thread)
        self._report(own("trouble.thread", plain(thread.title)))

    async def _erase(self, place: discord.PartialMessageable, name: str) -> None:
        if message_id := await self._memos.message_named(name):
            message = place.get_partial_message(message_id)
            try:
                with suppress(discord.NotFound):
                    await message.delete()
            except discord.Forbidden:
                self._report(own("trouble.erase", message.jump_url))
