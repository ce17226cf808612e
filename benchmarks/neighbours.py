"""How long quiet rooms wait while one room does the worst that the limits allow.

Run from the repository's root: .venv/bin/python -m benchmarks.neighbours [--postgres] [NAME]...

The server is the real command, with its default limits. Twenty quiet rooms vote on a fixed schedule, and each
vote is timed from when it was due until all eight seats have seen it. In one more room, bots are dealt game
after game. The noise, which `noise.py` describes, comes from a process of its own.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import signal
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowded_room import CrowdedRoom, store_room
from benchmarks.noise import NOISES, Noise, make_noise
from benchmarks.phones import Phone, party
from benchmarks.processes import Running, a_few_at_a_time, households, moonmoot_server, percentiles, run
from benchmarks.voting import MoonmootTable, delays_at
from moonmoot.rooms.services import Services
from tests.support.postgres import private_cluster, sql

QUIET_ROOMS = 20
VOTES_A_SECOND = 100
PARTS = ("memory", *NOISES, "stop")


async def watch_bots(host: Phone, waits: list[float]) -> None:
    """After each deal, keeps noting how long it has been, until four bots have all tapped Ready."""
    while True:
        await host.do({"type": "start", "after": host.room.games})
        dealt, phase, prompt = time.perf_counter(), host.game.phase, host.game.prompts[host.game.seat]
        ready = {"game": host.room.games, "prompt": prompt.id, "action": prompt.choices[0].action}
        await host.do({"type": "act", **ready})
        while host.game.phase == phase:
            await asyncio.sleep(0.02)
            waits.append(time.perf_counter() - dealt)


async def export_memory(server: Running, room: CrowdedRoom, noise: Noise) -> None:
    """The most that the server grows by during a whole export of each form, once it has its templates."""
    for form in ("html", "json"):
        noise.answers.clear()
        before = most = server.kilobytes()
        began, saving = time.perf_counter(), asyncio.create_task(noise.export(form))
        while not (await asyncio.wait([saving], timeout=0.02))[0]:
            most = max(most, server.kilobytes())
        saving.result()
        assert noise.answers["HTTP 200"], noise.answers
        print(
            f"export.{form}: {noise.answers['MB']:.0f} MB in {time.perf_counter() - began:.0f} s,"
            f" with {(most - before) / 1000:.0f} MB more memory (aim: 50)",
            flush=True,
        )


async def stop(server: Running) -> float:
    began = time.perf_counter()
    os.kill(server.pid, signal.SIGTERM)
    await asyncio.to_thread(os.waitid, os.P_PID, server.pid, os.WEXITED | os.WNOWAIT)
    return time.perf_counter() - began


async def measure(
    server: Running, room: CrowdedRoom, database: str | None, noisy: Executor, names: list[str], seconds: int
) -> None:
    async def nodes() -> object:
        """A node that loses its lease comes back under a new id."""
        return database and await sql(database, "SELECT id FROM nodes WHERE expires > now()")

    async with households(server) as household:
        if "memory" in names:
            await export_memory(server, room, Noise(room, household))
        tables = await a_few_at_a_time(QUIET_ROOMS, lambda it: MoonmootTable().open(household(100 + it)))
        (host,) = await party(household(99), "quick-night", 1, {}, bots=4)
        waits: list[float] = []
        watching = asyncio.create_task(watch_bots(host, waits))
        gc.disable()  # the generator's own pauses are not the server's
        print(
            f"{'':11}{'p50':>6}{'p99':>6}{'worst':>6}{'bots late':>11}{'lease':>7}  the noisy room's answers"
        )
        print(f"{'aim, in ms':11}{'':6}{50:6}{150:6}{0:11}{'kept':>7}")
        for name in (it for it in names if it in NOISES):
            before = await nodes()
            waits.clear()
            length = 3 * seconds if name == "everything" else seconds
            noise = asyncio.wrap_future(noisy.submit(make_noise, name, server, room, length))
            delays = await delays_at(VOTES_A_SECOND, tables, length)
            answers = ", ".join(f"{number} {kind}" for kind, number in sorted((await noise).items()))
            p50, p99 = percentiles(delays)
            late = max(0, max(waits) - Services.bot_delay[1]) * 1000
            lease = ("kept" if await nodes() == before else "LOST") if database else ""
            figures = f"{p50:6.1f}{p99:6.0f}{max(delays) * 1000:6.0f}{late:11.0f}"
            print(f"{name:11}{figures}{lease:>7}  {answers}", flush=True)
        watching.cancel()
        if "stop" in names:
            noisy.submit(make_noise, "everything", server, room, seconds)
            await asyncio.sleep(seconds - 1)
            print(f"SIGTERM in the midst of everything: ended in {await stop(server):.1f} s (aim: 5)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PARTS))
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--posts", type=int, default=100_000, help="in the finished game")
    parser.add_argument("--votes", type=int, default=90_000, help="in the game in progress")
    parser.add_argument("--seconds", type=int, default=6, help="for each noise, and thrice that for all")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        database = stack.enter_context(private_cluster()).new_database() if asked.postgres else None
        noisy = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        room = noisy.submit(_store_room, folder, database, asked.posts, asked.votes).result()
        server = stack.enter_context(moonmoot_server(folder, database=database))
        run(measure(server, room, database, noisy, asked.names or list(PARTS), asked.seconds))


def _store_room(folder: Path, database: str | None, posts: int, votes: int) -> CrowdedRoom:
    return run(store_room(folder, database, posts, votes))


if __name__ == "__main__":
    main()
