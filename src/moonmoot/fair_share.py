"""Shares slow work, such as that of a thread, a worker process or a database connection, between rooms."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple

from cachetools import LRUCache

T = TypeVar("T")
Args = TypeVarTuple("Args")

HALF_LIFE_SECONDS = 30
"""How quickly the time that a room has used is forgotten."""
_A_FEW, _JOB_SECONDS = 3, 0.1
"""Each waiting job beyond a few counts as time used, so that new, busy rooms don't go before a quiet one."""


class FairShare:
    """A few slots for jobs. A free slot goes to the waiting room that has lately used the least time.

    A room that asks for little therefore waits only for a job that is already running, however much the other
    rooms have asked for. If there are several slots, no room holds them all. A job whose caller is cancelled
    before its turn never starts. Long work should take one turn for each piece.
    """

    def __init__(self, slots: int = 1, clock: Callable[[], float] = time.monotonic) -> None:
        self._slots, self._most_each, self._clock = slots, max(1, slots - 1), clock
        self._running: Counter[str] = Counter()
        self._waiting: dict[str, list[asyncio.Future[None]]] = {}
        self._used: LRUCache[str, tuple[float, float]] = LRUCache(20_000)
        """The seconds that each room had used when its last job ended, and when that was."""

    def waiting(self, room: str) -> int:
        return len(self._waiting.get(room, ()))

    @asynccontextmanager
    async def turn(self, room: str) -> AsyncIterator[None]:
        """Holds a slot for the block. For work that stops when it is cancelled; otherwise use `run`."""
        began = await self._acquire(room)
        try:
            yield
        finally:
            self._release(room, began)

    async def run(self, room: str, executor: Executor, work: Callable[[*Args], T], *args: *Args) -> T:
        """Work in a thread or a process can't be cancelled, so it holds its slot until it really ends."""
        began = await self._acquire(room)
        try:
            job = asyncio.wrap_future(executor.submit(work, *args))
        except BaseException:
            self._release(room, began)
            raise
        job.add_done_callback(lambda _: self._release(room, began))
        job.add_done_callback(_ignore_error)
        return await asyncio.shield(job)

    async def _acquire(self, room: str) -> float:
        granted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(room, []).append(granted)
        self._hand_out()
        try:
            await asyncio.shield(granted)
        except asyncio.CancelledError:
            if granted.done():
                self._release(room, self._clock())
            else:
                self._stop_waiting(room, granted)
            raise
        return self._clock()

    def _release(self, room: str, began: float) -> None:
        now = self._clock()
        self._used[room] = self._lately_used(room, now) + now - began, now
        self._running -= Counter([room])
        self._hand_out()

    def _hand_out(self) -> None:
        now = self._clock()
        while self._running.total() < self._slots:
            rooms = [room for room in self._waiting if self._running[room] < self._most_each]
            if not rooms:
                return
            room = min(rooms, key=lambda it: (self._running[it], self._demand(it, now)))
            granted = self._waiting[room][0]
            self._stop_waiting(room, granted)
            self._running[room] += 1
            granted.set_result(None)

    def _stop_waiting(self, room: str, granted: "asyncio.Future[None]") -> None:
        """The room goes to the back, so that rooms take turns when the clock is too coarse to rank them."""
        queue = self._waiting.pop(room)
        queue.remove(granted)
        if queue:
            self._waiting[room] = queue

    def _demand(self, room: str, now: float) -> float:
        return self._lately_used(room, now) + max(0, self.waiting(room) - _A_FEW) * _JOB_SECONDS

    def _lately_used(self, room: str, now: float) -> float:
        seconds, at = self._used.get(room, (0.0, now))
        return float(seconds * 0.5 ** ((now - at) / HALF_LIFE_SECONDS))


def _ignore_error(job: "asyncio.Future[T]") -> None:
    """Keeps asyncio from logging the error of a job that nobody waits for. It could quote a secret."""
    if not job.cancelled():
        job.exception()
