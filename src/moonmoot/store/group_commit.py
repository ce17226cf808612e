"""One SQLite connection on its own thread. Work that arrives during a commit shares the next one."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from moonmoot.store.interface import StoreError

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]


class GroupCommit:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def run(self, job: Job[T]) -> asyncio.Future[T]:
        """The job's result, once it is committed. A job that raises is undone alone."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, result))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return result

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()
        self._connection.close()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await loop.run_in_executor(self._thread, self._transact, [job for job, _ in batch])
            except Exception as error:
                outcomes = [StoreError(error) for _ in batch]
            for (_, result), outcome in zip(batch, outcomes, strict=True):
                if result.cancelled():
                    continue
                if isinstance(outcome, StoreError):
                    result.set_exception(outcome)
                else:
                    result.set_result(outcome)
        self._flushing = None

    def _transact(self, jobs: list[Job[Any]]) -> list[Any]:
        db = self._connection
        try:
            db.execute("BEGIN")
            outcomes = [self._attempt(job) for job in jobs]
            db.execute("COMMIT")
        except Exception:
            with suppress(sqlite3.Error):
                db.rollback()
            raise
        return outcomes

    def _attempt(self, job: Job[T]) -> T | StoreError:
        db = self._connection
        db.execute("SAVEPOINT job")
        try:
            outcome: T | StoreError = job(db)
        except (StoreError, sqlite3.Error) as error:
            if not db.in_transaction:  # a full disk can undo the whole batch
                raise
            db.execute("ROLLBACK TO job")
            outcome = error if isinstance(error, StoreError) else StoreError(error)
        db.execute("RELEASE job")
        return outcome
