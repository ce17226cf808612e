"""Commits in a thread of its own. On a busy server it spaces the commits out, so that moves share them."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Generic, TypeVar

from moonmoot.store.group_commit import Job, all_failed, settle
from moonmoot.store.interface import StoreError

T = TypeVar("T")

SPACING_SECONDS = 0.006
"""A commit costs more than several moves do. docs/performance.md has the measurement."""


class CommitThread(Generic[Job]):
    def __init__(self, commit: Callable[[list[Job]], list[Any]]) -> None:
        """`commit` returns each job's result or `StoreError`. If it raises, every job has failed."""
        self._commit = commit
        self._waiting: SimpleQueue[tuple[Job, asyncio.Future[Any], str | None] | None] = SimpleQueue()
        self._hurry: SimpleQueue[None] = SimpleQueue()
        self._just_served: set[str | None] = set()
        self._closed = False
        self._thread = Thread(target=self._keep_committing, name="store", daemon=True)
        self._thread.start()

    def run(self, job: Job, room: str | None = None) -> asyncio.Future[Any]:
        """Only a room's move waits for company, and not if it follows on the room's last one."""
        if self._closed:
            raise StoreError("the store is closed")
        result = asyncio.get_running_loop().create_future()
        self._waiting.put((job, result, room))
        if room is None or room in self._just_served:
            self._hurry.put(None)
        return result

    def close(self) -> None:
        """Returns once every job has been committed."""
        self._closed = True
        self._waiting.put(None)
        self._hurry.put(None)
        self._thread.join()

    def _keep_committing(self) -> None:
        waiting = self._waiting
        while True:
            taken = [waiting.get()]
            _drain(self._hurry)
            taken += _drain(waiting)
            due = time.monotonic() + SPACING_SECONDS
            if batch := list(filter(None, taken)):
                self._serve(*map(list, zip(*batch, strict=True)))
            if taken[-1] is None:
                return
            with suppress(Empty):
                self._hurry.get(timeout=max(0, due - time.monotonic()))

    def _serve(self, jobs: list[Job], results: list[asyncio.Future[Any]], rooms: list[str | None]) -> None:
        self._just_served = set(rooms)
        try:
            outcomes = self._commit(jobs)
        except Exception as error:
            outcomes = all_failed(jobs, error)
        with suppress(RuntimeError):  # the loop has closed, so nobody is waiting
            results[0].get_loop().call_soon_threadsafe(settle, results, outcomes)


def _drain(queue: SimpleQueue[T]) -> list[T]:
    return [queue.get() for _ in range(queue.qsize())]
