"""Worker processes, for work that would block the event loop or that can use every core."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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


class Workers:
    """A process pool whose results can be awaited. It starts on first use, and is replaced if it breaks."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._size, self._niceness = size, niceness
        self._pool: ProcessPoolExecutor | None = None

    def run(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        if self._pool:
            try:
                return asyncio.wrap_future(self._pool.submit(work, *args))
            except BrokenExecutor:
                self.close()
        self._pool = new_pool(self._size, self._niceness)
        return asyncio.wrap_future(self._pool.submit(work, *args))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
