"""A room as it is played in one channel: a lane for the channel, and one for each member's DMs."""

import asyncio
from dataclasses import dataclass

import discord
import msgspec

from moonmoot.discord.courier import Code, Courier
from moonmoot.discord.deliveries import Plan, Send, Show
from moonmoot.discord.lane import Lane, Pace
from moonmoot.discord.memos import Memos
from moonmoot.discord.messages import Message
from moonmoot.discord.narration import Narrator
from moonmoot.discord.relay import Relay
from moonmoot.discord.whispers import reminder_time, whisper
from moonmoot.discord.words import own
from moonmoot.protocol.messages import MemberView
from moonmoot.rooms.following import Follower, RoomSnapshot
from moonmoot.rooms.keys import digest
from moonmoot.rooms.services import Services, log

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    manage_threads=True,
)
_ACCOUNT = "discord:"
_TROUBLES: dict[int, str] = {Code.UNKNOWN_CHANNEL: "channel", Code.TOO_MANY_THREADS: "threads"}


def account_of(user: int) -> str:
    return f"{_ACCOUNT}{user}"


def permission_names(permissions: discord.Permissions) -> str:
    return ", ".join(own(f"permissions.{name}") for name, wanted in permissions if wanted)


@dataclass
class Venue:
    """What every table shares."""

    client: discord.Client
    services: Services
    relay: Relay
    pace: Pace

    @property
    def reads(self) -> bool:
        """Whether Discord lets the bot read what is typed in a channel."""
        return self.client.intents.message_content


class Home(msgspec.Struct, frozen=True):
    guild: int
    channel: int
    since: int = 0
    """When the game was moved here. What was typed before then is in another channel."""


class Table:
    def __init__(self, venue: Venue, room: str, home: Home) -> None:
        self.venue, self.room, self.home = venue, room, home
        self.tag = digest(f"{room}/tag")[:10]
        """Names the table in buttons. The room's id would let anybody past its password."""
        self.channel = ChannelLane(self)
        self.dms: dict[str, PrivateLane] = {}
        self.users: dict[int, str] = {}
        """The members' ids, by their Discord ids."""
        self.typing = asyncio.Lock()
        """Keeps typed messages in their order."""
        self.trouble = ""
        self.length = -1
        self.remind_at: int | None = None
        self.last_change = 0
        self.closed = False
        self._host = ""
        self._follower = Follower(venue.services, room)

    @property
    def lanes(self) -> list[Lane]:
        return [self.channel, *self.dms.values()]

    def memos(self, lane: str) -> Memos:
        return Memos(self.venue.services.store, self.room, lane)

    async def read(self) -> RoomSnapshot:
        """The room as it stands. Whatever is new is set on its way."""
        reading, now = await self._follower.read(), self.venue.services.now()
        if not self.closed and (reading.length > self.length or (self.remind_at and self.remind_at <= now)):
            self.length, self.last_change = reading.length, now
            due = reminder_time(reading.game.view(None)) if reading.game else None
            self.remind_at = due if due and due > now else None
            self._seat(reading)
            for lane in self.lanes:
                lane.wake()
        return reading

    async def latest(self) -> RoomSnapshot:
        return self._follower.latest or await self.read()

    def rest(self) -> None:
        """Let the game's log leave memory."""
        self._follower = Follower(self.venue.services, self.room)

    def member(self, reading: RoomSnapshot, user: int) -> MemberView | None:
        return next(
            (it for it in reading.room.members if reading.accounts.get(it.id) == account_of(user)), None
        )

    def report(self, trouble: str) -> None:
        """Tell the host what is wrong with the channel, and how to mend it."""
        self.trouble = trouble
        if lane := self.dms.get(self._host):
            lane.add(Send(Message(trouble)))
        else:
            log.warning("Discord: %s", trouble)

    async def redraw(self) -> None:
        """Something has been deleted, which may have been the board or its thread."""
        if board := (await self.channel.cursor()).board:
            self.channel.add(Show(board.message, board.thread, board.name))

    def stop(self) -> list[asyncio.Task[None]]:
        self.closed = True
        for lane in self.lanes:
            lane.stop()
        return [lane.task for lane in self.lanes if lane.task]

    def _seat(self, reading: RoomSnapshot) -> None:
        self._host = reading.room.host
        self.users = {int(account.removeprefix(_ACCOUNT)): it for it, account in reading.accounts.items()}
        for user, member in self.users.items():
            if member not in self.dms:
                self.dms[member] = PrivateLane(self, member, user)
        for member in self.dms.keys() - reading.accounts.keys():
            self.dms.pop(member).stop()


class ChannelLane(Lane):
    def __init__(self, table: Table) -> None:
        super().__init__(table.memos(str(table.home.channel)), table.venue.pace)
        self._table = table
        self._narrator = Narrator(
            table.tag, table.venue.services.public_url, table.venue.reads, table.home.since
        )

    async def plan(self, plan: Plan) -> None:
        await self._narrator.plan(plan, await self._table.latest())

    async def courier(self) -> Courier:
        client, home = self._table.venue.client, self._table.home
        await client.wait_until_ready()  # a thread can't be opened before the library knows the server
        channel = client.get_partial_messageable(home.channel, guild_id=home.guild)
        return Courier(client, self.memos, channel, self._table.report)

    def obstructed(self, error: discord.HTTPException) -> None:
        if self.obstacle is None:
            kind = _TROUBLES.get(error.code, "permission")
            self._table.report(
                own(f"trouble.{kind}", self._table.home.channel, permission_names(PERMISSIONS))
            )

    def rejected(self, error: discord.HTTPException) -> None:
        self._table.report(own("trouble.rejected", self._table.home.channel, error.code))


class PrivateLane(Lane):
    """Nobody else hears of its troubles, since even the time at which a DM failed can tell a secret."""

    def __init__(self, table: Table, member: str, user: int) -> None:
        super().__init__(table.memos(member), table.venue.pace)
        self._table, self._member, self._user = table, member, user

    async def plan(self, plan: Plan) -> None:
        table = self._table
        reading = await table.latest()
        for member in reading.room.members:
            if member.id == self._member:
                await whisper(
                    plan, reading, member, table.tag, table.home.channel, table.venue.services.now()
                )

    async def courier(self) -> Courier:
        client = self._table.venue.client
        # Discord objects to opening many DMs at once, so each is opened once for good.
        if (channel := await self.memos.message_named("dm")) is None:
            channel = (await client.create_dm(discord.Object(self._user))).id
            await self.memos.name_message("dm", channel)
        return Courier(client, self.memos, client.get_partial_messageable(channel), lambda trouble: None)
