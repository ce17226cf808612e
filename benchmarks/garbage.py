"""The longest pause for garbage while 10,000 players arrive, play, reconnect and leave.

Run from the repository's root: .venv/bin/python -m benchmarks.garbage

The server has no rate limits and unloads an idle room after two seconds. Its six-hourly collection is always
overdue. Every socket ends as a phone's does, without a goodbye.
"""

import asyncio
import gc
import os
import runpy
import sys
import time
from collections.abc import Awaitable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.phones import Phone, party
from benchmarks.processes import a_few_at_a_time, households, moonmoot_server, run
from benchmarks.scale import PLAYERS, caught_up, take_turn
from moonmoot.cli import garbage
from tests.support import hurried
from tests.support.random_play import TABLES

TURNS = 5
VISITS = 2
SECONDS_TO_EMPTY = 10


def serve(record: Path) -> None:
    """The server, noting each collection's generation, CPU time and cycles' objects, and the heap's size."""
    began, notes = 0.0, record.open("w", buffering=1)

    def note(phase: str, info: dict[str, int]) -> None:
        nonlocal began
        if phase == "start":
            began = time.thread_time()
        elif gc.get_threshold()[0] == garbage.YOUNG_OBJECTS:  # it has started
            took = (time.thread_time() - began) * 1000
            print(info["generation"], took, info["collected"], sys.getallocatedblocks(), file=notes)

    gc.callbacks.append(note)
    garbage.LONGEST_WAIT_SECONDS = 0
    runpy.run_path(hurried.__file__, run_name="__main__")


async def measure(record: Path) -> None:
    kinds, chance = list(TABLES.items()), Random(1)
    count = -(-PLAYERS // sum(TABLES.values())) * len(kinds)
    tables: dict[int, list[Phone]] = {}

    async def arrive(room: int) -> None:
        tables[room] = await party(household(room), *kinds[room % len(kinds)], {})

    async def play(room: int) -> None:
        for _ in range(TURNS):
            await caught_up(tables[room])
            await take_turn(tables[room], chance)

    async def reconnect(room: int) -> None:
        for phone in tables[room]:
            phone.drop()
            await phone.connect()

    async def leave() -> None:
        for phones in tables.values():
            for phone in phones:
                phone.drop()
        await asyncio.sleep(SECONDS_TO_EMPTY)

    async def stage(name: str, work: Awaitable[object]) -> float:
        await work
        await asyncio.sleep(garbage.LOOKS_A_CHECK * garbage.LOOK_SECONDS + 0.5)
        generations, pauses, freed, blocks = zip(*(map(float, line.split()) for line in notes), strict=True)
        young, full = (
            [it for kind, it in zip(generations, pauses, strict=True) if kind == n] for n in (0, 2)
        )
        print(
            f"{name:10} {max(young):5.0f} ms {max(full, default=0):5.0f} ms {sum(freed):7,.0f}"
            f" {blocks[-1]:10,.0f} {server.kilobytes() / 1000:5.0f}",
            flush=True,
        )
        return max(pauses)

    with moonmoot_server(module="benchmarks.garbage", env={"RECORD": str(record)}) as server:
        async with households(server) as household:
            with record.open() as notes:
                print("Stage         Young     Full   Freed     Blocks    MB")
                longest = [
                    await stage("arrive", a_few_at_a_time(count, arrive)),
                    await stage("play", a_few_at_a_time(count, play)),
                    await stage("reconnect", a_few_at_a_time(count, reconnect)),
                    await stage("leave", leave()),
                ]
                for _ in range(VISITS - 1):
                    longest.append(await stage("come back", a_few_at_a_time(count, reconnect)))
                    longest.append(await stage("leave", leave()))
    print(f"The longest pause with {sum(map(len, tables.values())):,} players was {max(longest):.0f} ms.")


if __name__ == "__main__":
    if "RECORD" in os.environ:
        serve(Path(os.environ["RECORD"]))
    else:
        gc.disable()
        with TemporaryDirectory() as folder:
            run(measure(Path(folder, "record")))
