"""The outbox's queue, for one Discord channel or one member's direct messages.

Queues don't wait for each other, so sending a secret never delays anything that others can see.
"""

import asyncio
from abc import abstractmethod
from dataclasses import dataclass, field
from http import HTTPStatus

import aiohttp
import discord

from moonmoot.discord.delivery.deliveries import Cursor, Delivery
from moonmoot.discord.delivery.sender import ErrorCode, MessageIds, OldEdits, Sender
from moonmoot.discord.render.language import LANGUAGE
from moonmoot.outbox.queue import DeliveryQueue, QueueState, QueueTiming
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.services import report_fault
from moonmoot.store.interface import StoreError

OUTAGES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError, StoreError)
"""The errors that an outage of Discord or of the database can raise."""
_BLOCKING = (ErrorCode.DMS_CLOSED, ErrorCode.NO_SHARED_SERVER, ErrorCode.TOO_MANY_THREADS)
_TROUBLES: dict[int, str] = {ErrorCode.UNKNOWN_CHANNEL: "channel", ErrorCode.TOO_MANY_THREADS: "threads"}


@dataclass
class BotContext:
    """What all of the bot's rooms share."""

    client: discord.Client
    hub: Hub
    timing: QueueTiming
    opening_dm: asyncio.Lock = field(default_factory=asyncio.Lock)


class DiscordQueue(DeliveryQueue[Cursor, Delivery]):
    state_type = QueueState[Cursor, Delivery]

    def __init__(self, bot: BotContext, room: str, recipient: str) -> None:
        store, prefix = bot.hub.services.store, f"discord/{recipient}"
        super().__init__(store, room, f"{prefix}/lane", Cursor(), bot.timing)
        self.ids = MessageIds(store, room, prefix)
        self.old_edits = OldEdits(bot.hub.services.now)
        self.client, self._name = bot.client, f"{room}/{recipient}"

    @abstractmethod
    async def channel(self) -> discord.PartialMessageable: ...

    @abstractmethod
    def language(self) -> str: ...

    def report(self, trouble: str, value: object = "") -> None:
        """Called with a key of the `discord.trouble` table when something needs a person's attention."""

    async def deliver(self, item: Delivery, number: int) -> None:
        LANGUAGE.set(self.language())
        try:
            channel, delivery_id = await self.channel(), f"{self._name}/{number}"
            await Sender(self.client, self.ids, self.old_edits, channel, self.report, delivery_id).deliver(
                item
            )
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST or error.code in (ErrorCode.DMS_TOO_FAST, *_BLOCKING):
                raise
            self.report("rejected", error.code)  # Discord will never take this message, so it is skipped.

    def failed(self, error: Exception) -> bool:
        if not isinstance(error, OUTAGES):
            report_fault("A message for Discord is held up by a fault", error)
        if not isinstance(error, discord.HTTPException) or error.code == ErrorCode.DMS_TOO_FAST:
            return False
        blocks = isinstance(error, discord.Forbidden | discord.NotFound) or error.code in _BLOCKING
        if blocks and not self.blocked:
            self.report(_TROUBLES.get(error.code, "permission"))
        return blocks
