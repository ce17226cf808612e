"""An ordered queue whose items are stored before they are tried, and retried until they work.

Each recipient gets a queue of their own, so a slow or failing one delays nobody else.
"""

import asyncio
from abc import ABC, abstractmethod
from copy import deepcopy
from typing import Generic, NamedTuple, TypeVar

import msgspec

from moonmoot.store.store import Store

CursorT = TypeVar("CursorT")
ItemT = TypeVar("ItemT")


class QueueTiming(NamedTuple):
    """How long a queue waits, in seconds. The wait before a retry doubles with each failure."""

    pause: float = 1
    """The wait after each batch, so that a burst of changes is collected as one."""
    first_retry: float = 2
    longest_retry: float = 60
    longest_blocked: float = 300
    """Replaces `longest_retry` while the queue is blocked. Services ban clients that they often refuse."""


class QueueState(msgspec.Struct, Generic[CursorT, ItemT]):
    """What is stored. The cursor and the items are written together, so none is lost or collected twice."""

    cursor: CursorT
    pending: list[ItemT] = msgspec.field(default_factory=list, name="outbox")
    delivered: int = msgspec.field(default=0, name="done")


class DeliveryQueue(ABC, Generic[CursorT, ItemT]):
    """Its state is stored under a key of a room, and is deleted with the room. `wake` sets it going."""

    state_type: type[QueueState[CursorT, ItemT]]

    def __init__(self, store: Store, room: str, key: str, start: CursorT, timing: QueueTiming) -> None:
        self.task: asyncio.Task[None] | None = None
        self.blocked = False
        """True from a failure that only a person can fix, until the next delivery."""
        self._store, self._room, self._key, self._timing = store, room, key, timing
        self._state: QueueState[CursorT, ItemT] | None = None
        self._saved = msgspec.json.encode(QueueState(start))
        self._added: list[ItemT] = []
        self._woken = self._stopped = False
        self._retry: asyncio.TimerHandle | None = None
        self._retry_wait = timing.first_retry

    @abstractmethod
    async def collect(self, cursor: CursorT) -> tuple[CursorT, list[ItemT]]:
        """Return the next cursor and the items that are new since this one, which is a copy."""

    @abstractmethod
    async def deliver(self, item: ItemT, number: int) -> None:
        """Return to be done with the item, or raise to be given it again under the same number."""

    @abstractmethod
    def failed(self, error: Exception) -> bool:
        """Called before each retry is scheduled. Return True if only a person can fix the cause."""

    async def cursor(self) -> CursorT:
        return (await self._load()).cursor

    def add(self, item: ItemT) -> None:
        """Queue an item that `collect` won't find. It is only in memory until the next batch starts."""
        self._added.append(item)
        self.wake()

    def wake(self) -> None:
        """Look for new items. A queue that is waiting to retry finishes its wait first."""
        self._woken = True
        if not (self.task or self._retry or self._stopped):
            self.task = asyncio.create_task(self._run())

    def retry_now(self) -> None:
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
        try:
            while self._woken:
                self._woken = False
                if await self._run_batch():
                    self._woken, self._retry_wait = True, self._timing.first_retry
                    await asyncio.sleep(self._timing.pause)
        except Exception as error:
            self.blocked = self.failed(error) or self.blocked
            self._retry = asyncio.get_running_loop().call_later(self._retry_wait, self.retry_now)
            longest = self._timing.longest_blocked if self.blocked else self._timing.longest_retry
            self._retry_wait = min(2 * self._retry_wait, longest)
        self.task = None

    async def _run_batch(self) -> bool:
        """Return True if anything was delivered, or the cursor moved."""
        state = await self._load()
        cursor, items = (state.cursor, []) if state.pending else await self.collect(deepcopy(state.cursor))
        state.pending, self._added = state.pending + self._added + items, []
        progressed = bool(state.pending) or cursor != state.cursor
        state.cursor = cursor
        await self._save(state)
        while state.pending:
            await self.deliver(state.pending[0], state.delivered)
            state.pending, state.delivered, self.blocked = state.pending[1:], state.delivered + 1, False
            await self._save(state)
        return progressed

    async def _load(self) -> QueueState[CursorT, ItemT]:
        if self._state is None:
            stored = await self._store.room_value(self._room, self._key)
            if self._state is None:  # Another caller may have loaded it during the read.
                self._saved = stored or self._saved
                self._state = msgspec.json.decode(self._saved, type=self.state_type)
        return self._state

    async def _save(self, state: QueueState[CursorT, ItemT]) -> None:
        if (encoded := msgspec.json.encode(state)) != self._saved:
            await self._store.set_room_values(self._room, {self._key: encoded})
            self._saved = encoded
