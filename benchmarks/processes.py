"""A server in a process of its own, on loopback, and what it costs as Linux counts it."""

import asyncio
import resource
import socket
import subprocess
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import aiohttp
import uvloop

from tests.support.server import moonmoot

T = TypeVar("T")

_ADDRESSES = 250


class Running(NamedTuple):
    pid: int
    url: str

    def cpu_seconds(self) -> float:
        """The CPU time of all the server's threads, in its own code and in the kernel."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def kilobytes(self) -> float:
        """Resident memory."""
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1000


@contextmanager
def listening(command: Callable[[int], dict[str, Any]]) -> Iterator[Running]:
    """`command` gives the arguments of `Popen` for a port."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen(**command(port), stdout=subprocess.DEVNULL) as process:
        try:
            while not _accepts(port):
                if process.poll() is not None:
                    raise SystemExit("The server didn't start.")
                time.sleep(0.005)
            yield Running(process.pid, f"http://127.0.0.1:{port}")
        finally:
            process.kill()


def _accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def moonmoot_server(
    folder: Path | None = None,
    module: str = "moonmoot",
    env: dict[str, str] | None = None,
    database: str | None = None,
) -> Iterator[Running]:
    """The real command with its default settings, on an empty folder unless a store is given."""

    def command(port: int) -> dict[str, Any]:
        store = ("--database", database) if database else ("--data", folder or empty)
        flags = "--host", "127.0.0.1", "--port", port, *store
        return moonmoot("serve", *flags, module=module, env=env)

    with TemporaryDirectory() as empty, listening(command) as server:
        yield server


@asynccontextmanager
async def households(server: Running) -> AsyncIterator[Callable[[int], aiohttp.ClientSession]]:
    """A session for each room's number. They call from many loopback addresses, as limits go by address."""
    sessions = [
        aiohttp.ClientSession(
            server.url,
            connector=aiohttp.TCPConnector(limit=0, local_addr=(f"127.0.0.{2 + number}", 0)),
            raise_for_status=True,
        )
        for number in range(_ADDRESSES)
    ]
    try:
        yield lambda room: sessions[room % _ADDRESSES]
    finally:
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await asyncio.gather(*(session.close() for session in sessions))


async def a_few_at_a_time(count: int, job: Callable[[int], Coroutine[Any, Any, T]]) -> list[T]:
    turns = asyncio.Semaphore(20)

    async def in_turn(number: int) -> T:
        async with turns:
            return await job(number)

    return await asyncio.gather(*map(in_turn, range(count)))


def percentiles(seconds: list[float]) -> tuple[float, float]:
    """p50 and p99, in milliseconds."""
    cuts = quantiles(seconds, n=100)
    return cuts[49] * 1000, cuts[98] * 1000


def spread(figures: Sequence[float], form: str) -> str:
    return f"{median(figures):{form}} ({min(figures):{form}} to {max(figures):{form}})"


def run(main: Coroutine[Any, Any, T]) -> T:
    """With room for many sockets."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    return uvloop.run(main)
