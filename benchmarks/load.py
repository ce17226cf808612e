"""Moonmoot beside Colyseus and boardgame.io, on the same workload. Needs Linux, and Node 22 on PATH.

Run from the repository's root: .venv/bin/python -m benchmarks.load
"""

import argparse
import gc
import subprocess
from collections.abc import Callable
from contextlib import AbstractContextManager, AsyncExitStack
from functools import partial
from operator import truediv
from pathlib import Path

from benchmarks.processes import (
    Running,
    a_few_at_a_time,
    households,
    listening,
    moonmoot_server,
    percentiles,
    run,
    spread,
)
from benchmarks.voting import (
    SEATS,
    BoardgameTable,
    ColyseusTable,
    MoonmootTable,
    Table,
    delays_at,
    microseconds_at,
    votes_per_cpu_second,
)

RIVALS = Path(__file__).parent / "rivals"
ROOMS = 500
RATE = 500
SECONDS = 10
WARM_UP_VOTES = 5000
ROUNDS = 9
VOTES_A_ROUND = 3000
SECONDS_A_ROUND = 2


def rival(script: str) -> AbstractContextManager[Running]:
    if not (RIVALS / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=RIVALS, check=True)
    # What PATH calls `node` may only launch it, and the process to measure is Node's own.
    node = subprocess.check_output(["node", "--print", "process.execPath"], text=True).strip()
    env = {"NODE_ENV": "production"}
    return listening(lambda port: {"args": [node, script, str(port)], "cwd": RIVALS, "env": env})


CONTENDERS: dict[str, tuple[Callable[[], AbstractContextManager[Running]], type[Table]]] = {
    "moonmoot": (moonmoot_server, MoonmootTable),
    "colyseus": (partial(rival, "colyseus.js"), ColyseusTable),
    "boardgame.io": (partial(rival, "boardgame.cjs"), BoardgameTable),
}


async def warm_tables(server: Running, kind: type[Table], opened: AsyncExitStack) -> list[Table]:
    household = await opened.enter_async_context(households(server))
    tables = await a_few_at_a_time(ROOMS, lambda room: kind().open(household(room)))
    await votes_per_cpu_second(server, tables, WARM_UP_VOTES, ROOMS)
    return tables


async def alone(name: str) -> None:
    """With the machine to itself, so that nobody else's heartbeats are in its delays."""
    launch, kind = CONTENDERS[name]
    async with AsyncExitStack() as opened:
        server = opened.enter_context(launch())
        empty = server.kilobytes()
        tables = await warm_tables(server, kind, opened)
        p50, p99 = percentiles(await delays_at(RATE, tables, SECONDS))
        kilobytes = (server.kilobytes() - empty) / (ROOMS * SEATS)
        print(f"  {name:13} p50 {p50:.1f} ms, p99 {p99:.1f} ms; {kilobytes:.1f} KB a player", flush=True)


async def flat_out(server: Running, tables: list[Table]) -> float:
    return await votes_per_cpu_second(server, tables, VOTES_A_ROUND, ROOMS)


async def steadily(server: Running, tables: list[Table]) -> float:
    return 1e6 / await microseconds_at(RATE, server, tables, SECONDS_A_ROUND)


async def in_turns(names: list[str]) -> None:
    """The servers take turns, because a shared machine's speed drifts by more than some of them differ."""
    async with AsyncExitStack() as opened:
        ready = {}
        for name in names:
            launch, kind = CONTENDERS[name]
            server = opened.enter_context(launch())
            ready[name] = server, await warm_tables(server, kind, opened)
        for title, measure in (("flat out", flat_out), (f"at {RATE} a second", steadily)):
            rates: dict[str, list[float]] = {name: [] for name in names}
            for _ in range(ROUNDS):
                for name, subject in ready.items():
                    rates[name].append(await measure(*subject))
            report(title, rates)


def report(title: str, rates: dict[str, list[float]]) -> None:
    print(f"Commands a CPU-second, {title}:")
    for name, rounds in rates.items():
        print(f"  {name:13} {spread(rounds, ',.0f')}")
    if ours := rates.pop("moonmoot", None):
        for name, theirs in rates.items():
            ratio = spread(list(map(truediv, ours, theirs)), ".2f")
            print(f"  Moonmoot does {ratio} times as much as {name}.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=CONTENDERS)
    parser.add_argument("--part", choices=("delays", "work"))
    arguments = parser.parse_args()
    names = arguments.only or list(CONTENDERS)
    gc.disable()  # the generator's own pauses are not the server's
    if arguments.part != "work":
        print(f"Delays at {RATE} commands a second:")
        for name in names:
            run(alone(name))
    if arguments.part != "delays":
        run(in_turns(names))


if __name__ == "__main__":
    main()
