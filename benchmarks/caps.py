"""Runs into each cap on storage, and then finishes the game, with the server's memory and time limited.

Run from the repository's root: .venv/bin/python -m benchmarks.caps [MB]

MB is the cap for a room, 100 unless it is given. An address gets twice that. The server has no rate limits.
"""

import asyncio
import re
import resource
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from benchmarks.processes import moonmoot_server, run
from moonmoot.rooms.limits import MB
from tests.support import hurried
from tests.support.client import Visitors
from tests.support.manor import deal_manor

MOST_MEMORY = 512 * MB
CPU_SECONDS_PER_MB = 1
EXPANDING = "\ufdfa" * 8000
"""Each of these characters is 18 in the form that searches compare."""


async def until_refused(guest, message):
    """Reads only the replies, since the tests' client would keep and fold everything."""
    warned = False
    for number in count():
        await guest.socket.send_str(msgspec.json.encode(message(number) | {"id": f"n{number}"}).decode())
        while not (frame := await guest.socket.receive_str()).startswith(('{"type":"done', '{"type":"refus')):
            warned |= "-storage-low" in frame
        if reason := msgspec.json.decode(frame).get("reason"):
            return f"{number:,} taken, {'warned' if warned else 'no warning'}, then {reason[0]}"
    raise AssertionError


def posts(manor):
    return manor.host, lambda _: {"type": "say", "channel": "day-1", "text": EXPANDING}


def votes(manor):
    moves = [manor.players[0].move("vote", seat) | {"type": "act"} for seat in ("s2", "s3")]
    return manor.players[0], lambda number: moves[number % 2]


def hints(manor):
    return manor.host, lambda _: manor.host.move("hint") | {"type": "act", "text": "\U0001f43a" * 2000}


async def attempt(visitors, flood):
    manor = await deal_manor(visitors, moderated=True)
    guest, message = flood(manor)
    for other in visitors.guests:
        if other is not guest:
            await other.close()
    outcome = await until_refused(guest, message)
    await (await manor.host.connect()).skip_to(None)
    return outcome


async def main(cap):
    with TemporaryDirectory() as folder:
        caps = {"MOONMOOT_ROOM_STORAGE": str(cap), "MOONMOOT_ADDRESS_STORAGE": str(2 * cap)}
        with moonmoot_server(Path(folder), hurried.MODULE, hurried.ENVIRONMENT | caps) as server:
            resource.prlimit(server.pid, resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
            resource.prlimit(server.pid, resource.RLIMIT_CPU, (cap * CPU_SECONDS_PER_MB,) * 2)
            async with Visitors(server.url) as visitors:
                for name, flood in (("Hints", hints), ("Moves", votes), ("Room", posts), ("Address", posts)):
                    began, cpu = time.perf_counter(), server.cpu_seconds()
                    outcome = await attempt(visitors, flood)
                    status = await asyncio.to_thread(Path(f"/proc/{server.pid}/status").read_text)
                    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
                    stored = await asyncio.to_thread(size_of, Path(folder))
                    print(
                        f"{name}: {outcome}; the game was finished. {time.perf_counter() - began:.0f} s,"
                        f" {server.cpu_seconds() - cpu:.0f} s of CPU,"
                        f" peak {peak:.0f} MB, files {stored:.0f} MB",
                        flush=True,
                    )


def size_of(folder):
    return sum(file.stat().st_size for file in folder.iterdir()) / MB


if __name__ == "__main__":
    run(main(int(sys.argv[1]) if sys.argv[1:] else 100))
