"""Processes for work that would hold up an event loop, or that wants every core."""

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
    """Its processes start as they are needed, and die with this one however it ends."""
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _settle_in, (niceness,))


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Workers:
    """A pool for an event loop. It costs nothing until it is used, and is replaced if it breaks."""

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
