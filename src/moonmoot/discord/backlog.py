"""Reads what was typed in a game's threads while the bot couldn't take it.

Each item is the id of a message after which the threads must be read. It is stored until a read succeeds, so
neither a failed read, nor later talk, nor a restart makes the bot pass over a vote.
"""

from contextlib import suppress

import discord

from moonmoot.discord import posting
from moonmoot.discord.accounts import member_of
from moonmoot.discord.delivery.queue import OUTAGES
from moonmoot.discord.room import DiscordRoom
from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import DEAD
from moonmoot.outbox.queue import DeliveryQueue, QueueState
from moonmoot.rooms.services import report_fault

FAILURES_BEFORE_TELLING = 3


class HistoryForbidden(Exception):
    """Without the permission, Discord answers as if the thread were empty."""


class Backlog(DeliveryQueue[int, int]):
    """Its cursor is the id of the latest message that was read from history, or was passed over."""

    state_type = QueueState[int, int]

    def __init__(self, room: DiscordRoom) -> None:
        super().__init__(
            room.services.store, room.id, f"discord/{room.home.channel}/backlog", 0, room.bot.timing
        )
        self.room, self._client = room, room.bot.client
        self.last_heard = 0
        """The id of the latest message that the bot has had from a thread."""
        self._last_read = self._last_passed_over = self._failures = 0

    async def load_mark(self) -> None:
        """Call this before connecting, since a live message would move the mark past what was missed."""
        self.last_heard = max((await self.room.channel_queue.cursor()).last_typed, await self.cursor())

    def note_absence(self) -> None:
        self.add(max(self.last_heard, self._last_read))

    def pass_over(self, message: int) -> None:
        """Note that a message made no post. If it were read again later, its author might have a seat."""
        self._last_passed_over = message
        self.wake()

    async def collect(self, cursor: int) -> tuple[int, list[int]]:
        return max(cursor, self._last_read, self._last_passed_over), []

    async def deliver(self, item: int, number: int) -> None:
        await self._client.wait_until_ready()
        async with self.room.typing_lock:
            for thread in await self._threads_since(item):
                self._check_permission()
                place = self._client.get_partial_messageable(thread, guild_id=self.room.home.guild)
                with suppress(discord.NotFound):  # A deleted thread has nothing left to read.
                    async for message in place.history(limit=None, after=discord.Object(max(item, thread))):
                        await self._take(message)
                        self._last_read = max(self._last_read, message.id)
        self._failures = 0

    def failed(self, error: Exception) -> bool:
        blocks = isinstance(error, HistoryForbidden | discord.Forbidden)
        if not (blocks or isinstance(error, (*OUTAGES, Refusal))):
            report_fault("Typed messages from Discord are held up by a fault", error)
        self._failures += 1
        if not self.blocked and (blocks or self._failures == FAILURES_BEFORE_TELLING):
            self.room.channel_queue.report("history" if blocks else "unread")
        return blocks

    async def _threads_since(self, message: int) -> list[int]:
        """The game's threads that have been open since this message, oldest first. Ids grow with time."""
        snapshot, threads = await self.room.read(), list[int]()
        channels = snapshot.game.view(None).get(PUBLIC_CHANNELS) if snapshot.game and snapshot.in_game else ()
        for channel in reversed(channels):
            if thread := await self.room.channel_queue.ids.id_of(f"{snapshot.room.games}/{channel}"):
                threads.insert(0, thread)
                if thread <= message:
                    break
        return threads

    def _check_permission(self) -> None:
        home = self._client.get_channel(self.room.home.channel)
        if (
            isinstance(home, discord.TextChannel)
            and not home.permissions_for(home.guild.me).read_message_history
        ):
            raise HistoryForbidden

    async def _take(self, message: discord.Message) -> None:
        if not posting.is_talk(message) or await self.room.channel_queue.ids.name_of(message.id):
            return
        if message.edited_at:  # Its first wording is gone, and a later one could change a vote in hindsight.
            await self._tell_author(message, "posts.edited")
            return
        try:
            await posting.post_in_thread(self.room, message, late=True)
        except Refusal as refusal:
            if refusal.reason[0] in posting.WORTH_RETRYING:
                raise
            why = posting.storage_refusal(refusal, self.room.languages.of(message.author.id))
            await self._tell_author(message, "posts.not-taken" if why else "posts.too-late", why)

    async def _tell_author(self, message: discord.Message, key: str, why: str | None = None) -> None:
        snapshot = await self.room.latest()
        member = member_of(snapshot, message.author.id)
        is_alive = (
            member and member.seat and snapshot.game and not snapshot.game.view(None).get(DEAD, member.seat)
        )
        if is_alive and message.id > self._last_read:  # A read that is tried again warns nobody twice.
            self.room.tell(message.author.id, key, why or message.jump_url)
