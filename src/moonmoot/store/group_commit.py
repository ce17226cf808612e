"""Group commit: work that arrives during one commit shares the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

from moonmoot.store.interface import StoreError

Job = TypeVar("Job")


class GroupCommit(Generic[Job]):
    def __init__(self, commit: Callable[[list[Job]], Awaitable[list[Any]]]) -> None:
        """`commit` returns each job's result or `StoreError`. If it raises, every job has failed."""
        self._commit = commit
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def run(self, job: Job) -> asyncio.Future[Any]:
        result = asyncio.get_running_loop().create_future()
        self._waiting.append((job, result))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return result

    async def finish(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            jobs = [job for job, _ in batch]
            try:
                outcomes = await self._commit(jobs)
            except Exception as error:
                outcomes = all_failed(jobs, error)
            settle([result for _, result in batch], outcomes)
        self._flushing = None


def all_failed(jobs: list[Job], error: Exception) -> list[StoreError]:
    kind = type(error) if isinstance(error, StoreError) else StoreError
    return [kind(error) for _ in jobs]


def settle(results: list[asyncio.Future[Any]], outcomes: list[Any]) -> None:
    for result, outcome in zip(results, outcomes, strict=True):
        if result.cancelled():
            continue
        if isinstance(outcome, StoreError):
            result.set_exception(outcome)
        else:
            result.set_result(outcome)
