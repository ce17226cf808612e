"""One stream of deliveries, to a channel or to one member's DMs, done in order and never dropped.

Lanes don't wait for each other, so nothing that others can see is delayed by a secret.
"""

import asyncio
from abc import ABC, abstractmethod
from copy import deepcopy
from http import HTTPStatus
from typing import NamedTuple

import aiohttp
import discord
import msgspec

from moonmoot.discord.courier import Code, Courier
from moonmoot.discord.deliveries import Cursor, Delivery, Plan
from moonmoot.discord.memos import Memos
from moonmoot.rooms.services import report_fault
from moonmoot.store.interface import StoreError

PASSING = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError, StoreError)
"""What an outage looks like, Discord's or the database's."""
_OBSTACLES = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.TOO_MANY_THREADS)
_NOT_THE_MESSAGE = (Code.DMS_TOO_FAST, *_OBSTACLES)


def _is_obstacle(error: discord.HTTPException) -> bool:
    forbidden = isinstance(error, discord.Forbidden | discord.NotFound) or error.code in _OBSTACLES
    return forbidden and error.code != Code.DMS_TOO_FAST


class Pace(NamedTuple):
    """In seconds."""

    look: float = 1
    """Between looks at the log, for what happened on the web or by the clock."""
    rest: float = 1
    """Between a lane's rounds, so that a flurry of votes is one edit of the tally."""
    first_retry: float = 2
    longest_retry: float = 60
    longest_obstructed: float = 300
    """Discord bans a bot that is refused too often, so a closed door is tried more rarely."""


class Kept(msgspec.Struct):
    cursor: Cursor = msgspec.field(default_factory=Cursor)
    outbox: list[Delivery] = []
    done: int = 0
    """How many deliveries have been made, from which each gets a nonce that a restart doesn't change."""


class Lane(ABC):
    def __init__(self, memos: Memos, pace: Pace) -> None:
        self.task: asyncio.Task[None] | None = None
        self.obstacle: int | None = None
        """Discord's code for why nothing can be delivered, while that is so."""
        self.memos, self._pace = memos, pace
        self._kept: Kept | None = None
        self._saved = b""
        self._extra: list[Delivery] = []
        self._woken = self._stopped = False
        self._retry: asyncio.TimerHandle | None = None
        self._wait = pace.first_retry

    @abstractmethod
    async def plan(self, plan: Plan) -> None: ...

    @abstractmethod
    async def courier(self) -> Courier: ...

    def obstructed(self, error: discord.HTTPException) -> None:
        """Discord forbids a delivery, and only a person can change that."""
        return

    def rejected(self, error: discord.HTTPException) -> None:
        """Discord will never take this message, so the lane goes on without it."""
        return

    async def cursor(self) -> Cursor:
        return (await self._load()).cursor

    def add(self, *deliveries: Delivery) -> None:
        self._extra += deliveries
        self.wake()

    def wake(self) -> None:
        """There may be something new. A lane that has failed waits for its next try all the same."""
        self._woken = True
        if not (self.task or self._retry or self._stopped):
            self.task = asyncio.create_task(self._run())

    def try_again(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
            self.wake()

    def stop(self) -> None:
        self._stopped = True
        for pending in (self.task, self._retry):
            if pending:
                pending.cancel()

    async def _run(self) -> None:
        while self._woken:
            self._woken = False
            try:
                if await self._round():
                    self._woken, self._wait = True, self._pace.first_retry
                    await asyncio.sleep(self._pace.rest)
                continue
            except PASSING as error:
                if isinstance(error, discord.HTTPException) and _is_obstacle(error):
                    self.obstructed(error)
                    self.obstacle = error.code
            except Exception as error:
                report_fault("A message for Discord is held up by a fault", error)
            self._retry = asyncio.get_running_loop().call_later(self._wait, self.try_again)
            longest = self._pace.longest_obstructed if self.obstacle else self._pace.longest_retry
            self._wait = min(2 * self._wait, longest)
            break
        self.task = None

    async def _round(self) -> bool:
        """Whether it got anywhere."""
        kept = await self._load()
        moved = bool(kept.outbox or self._extra)
        planned: list[Delivery] = []
        if not kept.outbox:
            plan = Plan(deepcopy(kept.cursor))
            await self.plan(plan)
            moved |= plan.cursor != kept.cursor
            kept.cursor, planned = plan.cursor, plan.deliveries
        kept.outbox, self._extra = kept.outbox + self._extra + planned, []
        await self._save(kept)
        while kept.outbox:
            await self._deliver(kept.outbox[0], f"{self.memos.name}/{kept.done}")
            kept.outbox, kept.done, self.obstacle = kept.outbox[1:], kept.done + 1, None
            await self._save(kept)
        return moved

    async def _deliver(self, delivery: Delivery, serial: str) -> None:
        try:
            await (await self.courier()).carry_out(delivery, serial)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST or error.code in _NOT_THE_MESSAGE:
                raise
            self.rejected(error)

    async def _load(self) -> Kept:
        if self._kept is None:
            stored = await self.memos.read("lane")
            self._kept = self._kept or (msgspec.json.decode(stored, type=Kept) if stored else Kept())
            self._saved = stored or msgspec.json.encode(Kept())
        return self._kept

    async def _save(self, kept: Kept) -> None:
        if (encoded := msgspec.json.encode(kept)) != self._saved:
            await self.memos.write({"lane": encoded})
            self._saved = encoded
