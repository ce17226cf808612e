"""A server on loopback, in this process or in one of its own, and the guests that talk to it.

async with serving(folder, clock=Clock()) as server:
    ann, bo, cy = await server.party("Ann", "Bo", "Cy")
    await ann.do("start", after=0)
    await server.clock.advance(45)
"""

import asyncio
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from aiohttp import web

from moonmoot.rooms.limits import Limits, Rate
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.services import Services
from moonmoot.store.sqlite import SqliteStore
from moonmoot.web.app import make_app
from tests.support.client import PATIENCE, Visitors

NO_LIMITS = Limits(*[Rate(10**9, 0)] * len(Limits._fields))


async def eventually(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


class Clock:
    """Time that passes only when a test says so."""

    def __init__(self, now=1_800_000_000_000):
        self.now = now
        self._sleepers = {}

    async def sleep(self, seconds):
        task, alarm = asyncio.current_task(), asyncio.Event()
        self._sleepers[task] = (self.now + seconds * 1000, alarm)
        try:
            await alarm.wait()
        finally:
            self._sleepers.pop(task, None)

    async def advance(self, seconds):
        await self.move_to(self.now + round(seconds * 1000))

    async def move_to(self, moment):
        """In one leap. Returns when whatever fell due has done its work."""
        self.now = moment
        # A timer is set a shade past its deadline, and that shade is forgiven.
        while due := [task for task, (at, _) in self._sleepers.items() if at - 2.5 <= moment]:
            for task in due:
                self._sleepers.pop(task)[1].set()
            await eventually(lambda: all(task.done() or task in self._sleepers for task in due))

    async def first_sleep(self):
        await eventually(lambda: self._sleepers)


class Server(Visitors):
    """A server in this process. `services` replace those of `Services`; rates are unlimited by default."""

    def __init__(self, folder, *, clock=None, store=SqliteStore, **services):
        super().__init__("")
        self.folder, self.clock, self._open_store = folder, clock, store
        self._services = {"limits": NO_LIMITS, "bot_delay": (0, 0), "loop_share": 1, **services}
        if clock:
            self._services |= {"now": lambda: clock.now, "sleep": clock.sleep}
        self._port, self._runner = 0, None

    async def start(self):
        """After `stop`, it starts again at the same address."""
        listener = socket.create_server(("127.0.0.1", self._port))
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)  # so that a stalled client soon shows
        self._port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self.store = self._open_store(self.folder)
        self.hub = Hub(Services(self.store, **{"public_url": self.url, **self._services}))
        self._runner = web.AppRunner(make_app(self.hub), access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()
        if self.clock:  # time must not move before the first sweep is over
            await self.clock.first_sleep()

    async def stop(self):
        if self._runner:
            await self._runner.cleanup()
            await self.store.close()
            self._runner = None

    async def restart(self, down_for=0):
        await self.stop()
        if down_for:
            await self.clock.advance(down_for)
        await self.start()


@asynccontextmanager
async def serving(folder, **settings):
    """Deals are seeded, unless the test gives a `chance` of its own."""
    async with Server(folder, **{"chance": Random(1)} | settings) as server:
        await server.start()
        try:
            yield server
        finally:
            await server.hang_up()
            await server.stop()


def moonmoot(*words, env=None, module="moonmoot"):
    """The command as `subprocess` takes it, deaf to the settings of whoever runs the tests."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("MOONMOOT_")}
    kept.pop("PYTHONDEVMODE", None)
    return {
        "args": [sys.executable, "-m", module, *map(str, words)],
        "env": kept | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
    }


class ServerProcess:
    """The real command, as a context manager. With no `words`, it serves from `folder` on a free port."""

    def __init__(self, folder, *words, bare=False, env=None, module="moonmoot"):
        self._console = Path(folder) / "console.txt"
        self._words, self._env, self._module = words, env or {}, module
        if not words and not bare:
            self._words = ("serve", "--host", "127.0.0.1")
            self._env = {"MOONMOOT_DATA": str(Path(folder) / "data")} | self._env
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def console(self):
        """All that it has printed since it last started."""
        return self._console.read_text("utf-8", "replace")

    def start(self, *flags):
        """Returns when it is listening. After `kill`, it starts again on the same port."""
        env = {"MOONMOOT_PORT": str(self.port)} | self._env
        command = moonmoot(*self._words, *flags, env=env, module=self._module)
        with self._console.open("wb") as console:
            self.process = subprocess.Popen(**command, stdout=console, stderr=subprocess.STDOUT)
        give_up = time.monotonic() + PATIENCE
        while "Ctrl+C to stop.\n" not in self.console:
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise AssertionError(f"The server didn't start:\n{self.console}")
            time.sleep(0.01)
        self.url, port = re.search(r"running at (\S+?(?::(\d+))?)\s", self.console).groups()
        self.port = int(port or self.port)

    def kill(self):
        self.process.kill()
        self.process.wait()
