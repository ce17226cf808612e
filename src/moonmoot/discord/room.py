"""A room that is played in a Discord channel. It has a queue for the channel, and one for each member."""

import asyncio
from math import inf

import discord
import msgspec

from moonmoot.discord.delivery import direct_messages
from moonmoot.discord.delivery.deliveries import Batch, Cursor, Delivery, SendMessage
from moonmoot.discord.delivery.narration import Narrator
from moonmoot.discord.delivery.queue import BotContext, DiscordQueue
from moonmoot.discord.render.messages import MessageBody
from moonmoot.discord.render.text import phrase
from moonmoot.protocol.messages import MemberView
from moonmoot.rooms.keys import digest
from moonmoot.rooms.runtime.following import Follower, RoomSnapshot
from moonmoot.rooms.services import log

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    manage_threads=True,
)
_ACCOUNT_PREFIX = "discord:"


def account_of(user: int) -> str:
    return f"{_ACCOUNT_PREFIX}{user}"


def member_of(snapshot: RoomSnapshot, user: int) -> MemberView | None:
    accounts = snapshot.accounts
    return next((it for it in snapshot.room.members if accounts.get(it.id) == account_of(user)), None)


def permission_names(permissions: discord.Permissions) -> str:
    return ", ".join(phrase(f"permissions.{name}") for name, wanted in permissions if wanted)


class HomeChannel(msgspec.Struct, frozen=True):
    guild: int
    channel: int
    moved_at: int = msgspec.field(default=0, name="since")
    """When the game was moved here. What was typed before then is in another channel."""


class DiscordRoom:
    def __init__(self, bot: BotContext, room_id: str, home: HomeChannel) -> None:
        self.bot, self.services, self.id, self.home = bot, bot.hub.services, room_id, home
        self.tag = digest(f"{room_id}/tag")[:10]
        """Identifies the room in custom ids. The room's own id would let anybody past its password."""
        self.channel_queue = ChannelQueue(self)
        self.direct_queues: dict[str, DirectQueue] = {}
        self.members_by_user: dict[int, str] = {}
        self.typing_lock = asyncio.Lock()
        """Held while a typed message becomes a post, so that posts keep their order."""
        self.trouble = ""
        """The latest problem that the host was told of."""
        self.log_length, self.last_change, self.closed, self._host = -1, 0, False, ""
        self.remind_at = inf
        self._follower = Follower(self.services, room_id)

    @property
    def queues(self) -> list[DiscordQueue]:
        return [self.channel_queue, *self.direct_queues.values()]

    async def read(self) -> RoomSnapshot:
        """Read the room from the store, and wake the queues if it has changed or a reminder is due."""
        snapshot, now = await self._follower.read(), self.services.now()
        if not self.closed and (snapshot.length > self.log_length or self.remind_at <= now):
            self.log_length, self.last_change = snapshot.length, now
            due = direct_messages.reminder_time(snapshot.game.view(None)) if snapshot.game else None
            self.remind_at = due if due and due > now else inf
            self._update_members(snapshot)
            for queue in self.queues:
                queue.wake()
        return snapshot

    async def latest(self) -> RoomSnapshot:
        return self._follower.latest or await self.read()

    def unload_log(self) -> None:
        self._follower = Follower(self.services, self.id)

    def tell_host(self, trouble: str) -> None:
        self.trouble = trouble
        if queue := self.direct_queues.get(self._host):
            queue.add(SendMessage(MessageBody(trouble)))
        else:
            log.warning("Discord: %s", trouble)

    def stop(self) -> list[asyncio.Task[None]]:
        self.closed = True
        for queue in self.queues:
            queue.stop()
        return [queue.task for queue in self.queues if queue.task]

    def _update_members(self, snapshot: RoomSnapshot) -> None:
        self._host, accounts = snapshot.room.host, snapshot.accounts
        self.members_by_user = {int(accounts[it].removeprefix(_ACCOUNT_PREFIX)): it for it in accounts}
        for user, member in self.members_by_user.items():
            if member not in self.direct_queues:
                self.direct_queues[member] = DirectQueue(self, member, user)
        for member in self.direct_queues.keys() - accounts.keys():
            self.direct_queues.pop(member).stop()


class ChannelQueue(DiscordQueue):
    def __init__(self, room: DiscordRoom) -> None:
        super().__init__(room.bot, room.id, str(room.home.channel))
        self.room, reads_messages = room, self.client.intents.message_content
        self._narrator = Narrator(room.tag, room.services.public_url, reads_messages, room.home.moved_at)

    async def collect(self, cursor: Cursor) -> tuple[Cursor, list[Delivery]]:
        batch = await self._narrator.collect(cursor, await self.room.latest())
        return batch.cursor, batch.deliveries

    async def channel(self) -> discord.PartialMessageable:
        await self.client.wait_until_ready()  # discord.py can't open a thread before it knows the server.
        return self.client.get_partial_messageable(self.room.home.channel, guild_id=self.room.home.guild)

    def report(self, trouble: str, value: object = "") -> None:
        needed = permission_names(PERMISSIONS)
        self.room.tell_host(phrase(f"trouble.{trouble}", value, self.room.home.channel, needed))


class DirectQueue(DiscordQueue):
    """It reports no trouble, since even the time at which a direct message failed can tell a secret."""

    def __init__(self, room: DiscordRoom, member: str, user: int) -> None:
        super().__init__(room.bot, room.id, member)
        self.room, self._member, self._user = room, member, user

    async def collect(self, cursor: Cursor) -> tuple[Cursor, list[Delivery]]:
        room, batch = self.room, Batch(cursor)
        snapshot, now = await room.latest(), room.services.now()
        await direct_messages.collect(batch, snapshot, self._member, room.tag, room.home.channel, now)
        return batch.cursor, batch.deliveries

    async def channel(self) -> discord.PartialMessageable:
        # Discord limits how fast these channels may be opened, so each is opened once and its id is stored.
        if not (channel := await self.ids.id_of("dm")):
            channel = (await self.client.create_dm(discord.Object(self._user))).id
            await self.ids.set("dm", channel)
        return self.client.get_partial_messageable(channel)
