"""The server with the one change that the variable VARIANT names, and no rate limits. `tricks.py` runs it."""

import asyncio
import os
import runpy
from collections import defaultdict

from aiohttp import WSMsgType

from moonmoot.cli import server
from moonmoot.web import connection, frames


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


def batched_writes() -> None:
    """Each socket is written to once, after the event loop's turn."""
    waiting = defaultdict(Buffer)

    def flush() -> None:
        for transport, buffer in waiting.items():
            transport.write(buffer)
        waiting.clear()

    def write_text(transport: asyncio.Transport, message: bytes) -> None:
        if not waiting:
            asyncio.get_running_loop().call_soon(flush)
        frames.write_text(waiting[transport], message)

    connection.write_text = write_text


class Buffer(bytearray):
    write = bytearray.extend


def default_collector() -> None:
    """Python's collector keeps its default settings."""
    server.manage_collector = lambda _: asyncio.sleep(0)


VARIANTS = {it.__name__: it for it in (control, aiohttp_frames, batched_writes, default_collector)}

if __name__ == "__main__":
    VARIANTS[os.environ["VARIANT"]]()
    runpy.run_module("tests.support.hurried", run_name="__main__")
