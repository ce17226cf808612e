"""Worker processes, for work that would block the event loop or that can use every core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar, TypeVarTuple

from moonmoot.fair_share import FairShare

T = TypeVar("T")
Args = TypeVarTuple("Args")
Params = ParamSpec("Params")


def cores() -> int:
    """At most 61, which is the largest pool that Windows allows."""
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(found, 61)


def new_pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    """The workers start when they are needed. They exit when this process does, even if it is killed."""
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _init_worker, (niceness,))


def _init_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl+C
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class _Pool(Executor):
    """A process pool that starts on first use, and is replaced if a worker dies."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size, self._niceness = size, niceness
        self._pool: ProcessPoolExecutor | None = None
        self._closed = False

    def submit(self, work: Callable[Params, T], /, *args: Params.args, **named: Params.kwargs) -> Future[T]:
        if self._closed:
            raise BrokenExecutor("the server is stopping")
        if self._pool:
            with suppress(BrokenExecutor):
                return self._pool.submit(work, *args, **named)
        self._pool = new_pool(self._size, self._niceness)
        return self._pool.submit(work, *args, **named)

    def kill(self) -> None:
        """Python would wait at exit for a running job. Before 3.14 it has no public way to kill one."""
        self._closed = True
        if self._pool:
            for process in list(getattr(self._pool, "_processes", {}).values()):
                process.kill()
            self._pool.shutdown(wait=False)
            self._pool = None


class Workers:
    """Worker processes that rooms share fairly. A job may be run twice, so it must have no side effects."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._pool, self._share = _Pool(size, niceness), FairShare(size)

    async def run(self, room: str, work: Callable[[*Args], T], *args: *Args) -> T:
        """If its worker is killed, the job is tried once more. Only then does it raise `BrokenExecutor`."""
        with suppress(BrokenExecutor):
            return await self._share.run(room, self._pool, work, *args)
        return await self._share.run(room, self._pool, work, *args)

    def close(self) -> None:
        self._pool.kill()
