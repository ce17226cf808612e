"""The server with the one change that the variable VARIANT names, and no rate limits. `tricks.py` runs it."""

import asyncio
import os
import runpy

from aiohttp import WSMsgType

from moonmoot.cli import server
from moonmoot.store import commit_thread
from moonmoot.web import connection


def control() -> None:
    """No change, which shows how much two identical servers differ."""


def aiohttp_frames() -> None:
    """The cheapest way to use aiohttp's own writer: one task sends all the messages of a turn of the loop."""
    waiting, tasks = [], set()

    async def flush() -> None:
        batch, waiting[:] = waiting[:], []
        for socket, message in batch:
            try:
                await socket.send_frame(message, WSMsgType.TEXT)
            except ConnectionError:
                continue

    def send(self: connection.Connection, message: bytes) -> None:
        if not waiting:
            tasks.add(task := asyncio.create_task(flush()))
            task.add_done_callback(tasks.discard)
        waiting.append((self._socket, message))

    connection.Connection.send = send


def unspaced_commits() -> None:
    """Each commit starts as soon as the last is over."""
    commit_thread.SPACING_SECONDS = 0


def default_collector() -> None:
    """Python's collector keeps its default settings."""
    server.manage_collector = lambda *_: asyncio.sleep(0)


VARIANTS = {it.__name__: it for it in (control, aiohttp_frames, unspaced_commits, default_collector)}

if __name__ == "__main__":
    VARIANTS[os.environ["VARIANT"]]()
    runpy.run_module("tests.support.hurried", run_name="__main__")
