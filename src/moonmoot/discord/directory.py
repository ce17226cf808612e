"""All the rooms that the bot serves. It finds the one that somebody means, and polls them for changes."""

import asyncio
from typing import Any

import discord
import msgspec
from cachetools import LRUCache

from moonmoot.discord.backlog import Backlog
from moonmoot.discord.delivery.queue import BotContext
from moonmoot.discord.room import LANGUAGES_KEY, NO_CHANNEL, DiscordRoom, HomeChannel, RoomLanguages
from moonmoot.engine.facts import Refusal
from moonmoot.outbox.queue import DeliveryQueue
from moonmoot.protocol.queries import ReadTimeline
from moonmoot.rooms.limits import Buckets
from moonmoot.rooms.runtime.watching import RoomPoller
from moonmoot.text.catalogue import DEFAULT_LANGUAGE

HOME_KEY = "discord/home"
SEARCHES_KEPT = 2000


class ServedRoom(DiscordRoom):
    """A room with the queue that reads its threads."""

    def __init__(self, bot: BotContext, room_id: str, home: HomeChannel) -> None:
        super().__init__(bot, room_id, home)
        self.backlog = Backlog(self)

    @property
    def queues(self) -> list[DeliveryQueue[Any, Any]]:
        return [*super().queues, self.backlog]

    @property
    def serves_nobody(self) -> bool:
        return self.home == NO_CHANNEL and not (self.direct_queues or any(it.task for it in self.queues))


class RoomDirectory(RoomPoller[ServedRoom]):
    def __init__(self, bot: BotContext) -> None:
        super().__init__(bot.hub.services, HOME_KEY, "Discord")
        self.bot, self._store = bot, bot.hub.services.store
        self.new_rooms = Buckets(self.services.limits.new_rooms)
        self.guesses = Buckets(self.services.limits.wrong_guesses)
        self.files = Buckets(self.services.limits.files)
        self.reads = Buckets(self.services.limits.replays)
        self.searches = LRUCache[tuple[int, str], ReadTimeline](SEARCHES_KEPT)
        """The next page of each recent search, by user and key, since its words don't fit in a custom id."""
        self.channel_lock = asyncio.Lock()
        """Held while a channel is given a room, so that it can't be given two."""

    async def load(self) -> None:
        for room_id, home in (await self._store.room_values_named(HOME_KEY)).items():
            await self._serve(room_id, msgspec.json.decode(home, type=HomeChannel)).backlog.load_mark()
        await self.poll()

    async def poll(self) -> None:
        await super().poll()
        for room in [it for it in self.rooms.values() if it.serves_nobody]:
            async with self.channel_lock:  # somebody may be tying a seat in it
                if room.serves_nobody:
                    await self.close(room)

    def _serve(self, room_id: str, home: HomeChannel) -> ServedRoom:
        self.rooms[room_id] = room = ServedRoom(self.bot, room_id, home)
        return room

    async def open(self, room_id: str, home: HomeChannel, languages: RoomLanguages) -> DiscordRoom:
        """Serve a room in a channel. The room leaves its old channel, and the channel loses its old room."""
        for old in list(self.rooms.values()):
            if old.id == room_id or old.home.channel == home.channel != NO_CHANNEL.channel:
                await self.close(old)
        values = {HOME_KEY: msgspec.json.encode(home), LANGUAGES_KEY: msgspec.json.encode(languages)}
        await self._store.set_room_values(room_id, values)
        room = self._serve(room_id, home)
        await room.read()
        return room

    async def close(self, room: DiscordRoom) -> None:
        if self.rooms.get(room.id) is room:
            await self._store.delete_room_value(room.id, HOME_KEY)
            self.rooms.pop(room.id, room).stop()

    async def restore(self, channel: object, deleted: set[int]) -> None:
        if room := self.by_channel(channel):
            await room.channel_queue.restore(deleted)

    def language_of(self, user: int) -> str:
        theirs = (room.languages.of(user) for room in self.rooms.values() if user in room.members_by_user)
        return next(theirs, DEFAULT_LANGUAGE)

    def by_tag(self, tag: str) -> DiscordRoom:
        if room := discord.utils.get(self.rooms.values(), tag=tag):
            return room
        raise Refusal("table-gone")

    def by_channel(self, channel: object) -> ServedRoom | None:
        """Takes a channel, a channel's id, or a thread in the channel."""
        home = channel.parent_id if isinstance(channel, discord.Thread) else getattr(channel, "id", channel)
        return next((room for room in self.rooms.values() if room.home.channel == home), None)

    async def by_user(self, user: int) -> DiscordRoom:
        """The user's only room, or the only one of their rooms that is in a game."""
        theirs = [room for room in self.rooms.values() if user in room.members_by_user]
        if len(theirs) > 1:
            theirs = [room for room in theirs if (await room.read()).in_game] or theirs
        if len(theirs) != 1:
            raise Refusal("which-table" if theirs else "no-table")
        return theirs[0]
