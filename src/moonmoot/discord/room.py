"""A room that is played in a Discord channel. It has a queue for the channel, and one for each member."""

import asyncio
from typing import Any

import discord
import msgspec

from moonmoot.discord.accounts import user_of
from moonmoot.discord.delivery import direct_messages
from moonmoot.discord.delivery.deliveries import (
    AddToThread,
    Batch,
    Cursor,
    Delivery,
    SendMessage,
    UpdateMessage,
)
from moonmoot.discord.delivery.narration import Narrator
from moonmoot.discord.delivery.queue import BotContext, DiscordQueue
from moonmoot.discord.permissions import PERMISSIONS, permission_names
from moonmoot.discord.render.language import LANGUAGE, speaking
from moonmoot.discord.render.messages import MessageBody
from moonmoot.discord.render.text import phrase
from moonmoot.outbox.queue import DeliveryQueue
from moonmoot.rooms.keys import digest
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.runtime.watching import WatchedRoom, has_moved
from moonmoot.rooms.services import log
from moonmoot.text.catalogue import DEFAULT_LANGUAGE

LANGUAGES_KEY = "discord/languages"


class HomeChannel(msgspec.Struct, frozen=True):
    guild: int
    channel: int
    moved_at: int = msgspec.field(default=0, name="since")
    """When the game was moved here. What was typed before then is in another channel."""


NO_CHANNEL = HomeChannel(0, 0)
"""The home of a room on the web, in which the bot serves only the members who have tied their seats."""


class RoomLanguages(msgspec.Struct):
    channel: str = DEFAULT_LANGUAGE
    users: dict[int, str] = {}
    """Discord tells a user's locale only with an interaction, so it is kept for their DMs."""

    def of(self, user: int) -> str:
        return self.users.get(user, self.channel)


class DiscordRoom(WatchedRoom):
    def __init__(self, bot: BotContext, room_id: str, home: HomeChannel) -> None:
        super().__init__(bot.hub.services, room_id)
        self.bot, self.home = bot, home
        self.tag = digest(f"{room_id}/tag")[:10]
        """Identifies the room in custom ids. The room's own id would let anybody past its password."""
        self.channel_queue = ChannelQueue(self)
        self.direct_queues: dict[str, DirectQueue] = {}
        self._untied: list[DirectQueue] = []
        """Queues that have only their last message to send."""
        self.members_by_user: dict[int, str] = {}
        self.languages = RoomLanguages()
        self._has_languages = False
        self.typing_lock = asyncio.Lock()
        """Held while a typed message becomes a post, so that posts keep their order."""
        self.trouble = ""
        """The latest problem that the host was told of."""
        self._host = ""

    @property
    def queues(self) -> list[DeliveryQueue[Any, Any]]:
        return [self.channel_queue, *self.direct_queues.values(), *self._untied]

    async def read(self) -> RoomSnapshot:
        if not self._has_languages:
            await self._load_languages()
        return await super().read()

    async def set_language(self, language: str) -> None:
        await self._change_languages(RoomLanguages(language, self.languages.users))
        self.channel_queue.wake()

    async def set_users_language(self, user: int, language: str | None) -> None:
        """With no language, the user is spoken to in the channel's."""
        if self.languages.users.get(user) != language:
            members = self.members_by_user.keys() - {user}
            others = {it: tag for it, tag in self.languages.users.items() if it in members}
            own = {user: language} if language else {}
            await self._change_languages(RoomLanguages(self.languages.channel, others | own))

    def tell(self, user: int, key: str, *values: object) -> None:
        """Send a member one of the bot's own sentences by DM."""
        if queue := self.direct_queues.get(self.members_by_user.get(user, "")):
            queue.say(key, *values)

    def tell_host(self, trouble: str, value: object) -> None:
        queue = self.direct_queues.get(self._host)
        with speaking(queue.language() if queue else DEFAULT_LANGUAGE):
            self.trouble = phrase(
                f"trouble.{trouble}", value, self.home.channel, permission_names(PERMISSIONS)
            )
        if queue:
            queue.add(SendMessage(MessageBody(self.trouble)))
        else:
            log.warning("Discord: %s", self.trouble)

    async def _load_languages(self) -> None:
        stored = await self.services.store.room_value(self.id, LANGUAGES_KEY)
        if not self._has_languages:  # Another caller may have loaded and changed them meanwhile.
            self.languages = msgspec.json.decode(stored or b"{}", type=RoomLanguages)
            self._has_languages = True

    async def _change_languages(self, languages: RoomLanguages) -> None:
        self.languages = languages
        await self.services.store.set_room_values(self.id, {LANGUAGES_KEY: msgspec.json.encode(languages)})

    def update_queues(self, snapshot: RoomSnapshot) -> None:
        self._host, accounts = snapshot.room.host, snapshot.accounts
        self.members_by_user = {user_of(accounts[it]): it for it in accounts}
        self._untied = [queue for queue in self._untied if queue.task]
        for member, queue in list(self.direct_queues.items()):
            if queue.is_current(snapshot):
                continue
            del self.direct_queues[member]
            if any(it.id == member for it in snapshot.room.members):
                self._untied.append(queue)
                queue.say("card.untied", snapshot.room.code)
            else:
                queue.stop()
        for user, member in self.members_by_user.items():
            if member not in self.direct_queues:
                self.direct_queues[member] = DirectQueue(self, member, user, snapshot.ties.get(member))


class ChannelQueue(DiscordQueue):
    def __init__(self, room: DiscordRoom) -> None:
        super().__init__(room.bot, room.id, str(room.home.channel))
        self.room, reads_messages = room, self.client.intents.message_content
        self._narrator = Narrator(room.tag, room.services.public_url, reads_messages, room.home.moved_at)

    async def collect(self, cursor: Cursor) -> tuple[Cursor, list[Delivery]]:
        if self.room.home == NO_CHANNEL:
            return cursor, []
        snapshot = await self.room.latest()
        LANGUAGE.set(self.language())
        self._narrator.site = snapshot.site
        share = self.room.services.share_of(self.room.id)
        batch = await share.run(self._narrator.collect(cursor, snapshot, _players(snapshot)))
        _tell_of_move(batch, cursor.site, snapshot)
        return batch.cursor, batch.deliveries

    def language(self) -> str:
        return self.room.languages.channel

    async def restore(self, deleted: set[int]) -> None:
        """Send the live message again if it, its thread or the channel is among what somebody deleted."""
        if (live := (await self.cursor()).live) is None:
            return
        thread = live.thread if live.thread and await self.ids.id_of(live.thread.name) in deleted else None
        shown = {await self.ids.id_of(live.name), self.room.home.channel} - {self.old_edits.replaced}
        players = _players(await self.room.latest())
        if (thread or shown & deleted) and (live := (await self.cursor()).live):
            self.add(UpdateMessage(live.message, live.thread, live.name))
        if thread:
            for user in players:
                self.add(AddToThread(thread, user))

    async def channel(self) -> discord.PartialMessageable:
        await self.client.wait_until_ready()  # discord.py can't open a thread before it knows the server.
        return self.client.get_partial_messageable(self.room.home.channel, guild_id=self.room.home.guild)

    def report(self, trouble: str, value: object = "") -> None:
        self.room.tell_host(trouble, value)


def _tell_of_move(batch: Batch, told: str, snapshot: RoomSnapshot, *, is_for_them: bool = True) -> None:
    """Say that the server's address has changed. That is news only during a game."""
    moved = has_moved(told, snapshot.site)
    if moved and is_for_them and snapshot.in_game:
        batch.send(phrase("new-address", snapshot.room.link))
    batch.cursor.site = snapshot.site if moved or not told else told


def _players(snapshot: RoomSnapshot) -> list[int]:
    """The users who belong in each day's thread.

    The dead stay, or a thread's members would show who plays under which name. A tied account is left out,
    since it may not be in this Discord server.
    """
    members = (it.id for it in snapshot.room.members if it.seat or it.id == snapshot.room.host)
    joined_here = snapshot.accounts.keys() - snapshot.ties.keys()
    return [user_of(snapshot.accounts[it]) for it in members if it in joined_here]


class DirectQueue(DiscordQueue):
    """It reports no trouble, since even the time at which a direct message failed can tell a secret."""

    def __init__(self, room: DiscordRoom, member: str, user: int, tie: int | None) -> None:
        # Each tie has a queue of its own, because a queue remembers the channel that it writes to.
        super().__init__(room.bot, room.id, f"{member}-{tie}" if tie else member)
        self.room, self._member, self._user, self._tie = room, member, user, tie

    def is_current(self, snapshot: RoomSnapshot) -> bool:
        return self._member in snapshot.accounts and snapshot.ties.get(self._member) == self._tie

    def say(self, key: str, *values: object) -> None:
        with speaking(self.language()):
            self.add(SendMessage(MessageBody(phrase(key, *values))))

    async def collect(self, cursor: Cursor) -> tuple[Cursor, list[Delivery]]:
        room, batch = self.room, Batch(cursor)
        snapshot, now = await room.latest(), room.services.now()
        if not self.is_current(snapshot):
            return cursor, []
        LANGUAGE.set(self.language())
        collecting = direct_messages.collect(batch, snapshot, self._member, room.tag, room.home.channel, now)
        await room.services.share_of(room.id).run(collecting)
        # Everybody else reads it in the channel, where a tied account may not be.
        _tell_of_move(batch, cursor.site, snapshot, is_for_them=bool(self._tie and batch.cursor.seat))
        return batch.cursor, batch.deliveries

    def language(self) -> str:
        return self.room.languages.of(self._user)

    async def channel(self) -> discord.PartialMessageable:
        # Discord limits how fast these channels may be opened, so each is opened once, and in its turn.
        if not (channel := await self.ids.id_of("dm")):
            bot = self.room.bot
            await bot.opening_dm.acquire()
            asyncio.get_running_loop().call_later(bot.timing.pause, bot.opening_dm.release)
            channel = (await self.client.create_dm(discord.Object(self._user))).id
            await self.ids.set("dm", channel)
        return self.client.get_partial_messageable(channel)
