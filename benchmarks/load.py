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
    votes_per_cpu_second,
)

RIVALS = Path(__file__).parent / "rivals"
ROOMS = 500
RATE = 500
SECONDS = 10
WARM_UP_VOTES = 5000
ROUNDS = 9
VOTES_A_ROUND = 3000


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


async def steadily(name: str) -> None:
    """With the machine to itself, so that nobody else's heartbeats are in its delays."""
    launch, kind = CONTENDERS[name]
    async with AsyncExitStack() as opened:
        server = opened.enter_context(launch())
        empty = server.kilobytes()
        tables = await warm_tables(server, kind, opened)
        began = server.cpu_seconds()
        delays = await delays_at(RATE, tables, SECONDS)
        rate = len(delays) / (server.cpu_seconds() - began)
        p50, p99 = percentiles(delays)
        kilobytes = (server.kilobytes() - empty) / (ROOMS * SEATS)
        print(f"{name:13} {rate:6,.0f}; p50 {p50:.1f} ms, p99 {p99:.1f} ms; {kilobytes:.1f} KB a player")


async def flat_out(names: list[str]) -> dict[str, list[float]]:
    """The servers take turns, because a shared machine's speed drifts by more than some of them differ."""
    rates: dict[str, list[float]] = {name: [] for name in names}
    async with AsyncExitStack() as opened:
        ready = {}
        for name in names:
            launch, kind = CONTENDERS[name]
            server = opened.enter_context(launch())
            ready[name] = server, await warm_tables(server, kind, opened)
        for _ in range(ROUNDS):
            for name, (server, tables) in ready.items():
                rates[name].append(await votes_per_cpu_second(server, tables, VOTES_A_ROUND, ROOMS))
    return rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=CONTENDERS)
    names = parser.parse_args().only or list(CONTENDERS)
    gc.disable()  # the generator's own pauses are not the server's
    print(f"Commands a CPU-second, at {RATE} a second:")
    for name in names:
        run(steadily(name))
    print("Flat out:")
    rates = run(flat_out(names))
    for name, rounds in rates.items():
        print(f"{name:13} {spread(rounds, ',.0f')}")
    if ours := rates.pop("moonmoot", None):
        for name, theirs in rates.items():
            print(f"Moonmoot does {spread(list(map(truediv, ours, theirs)), '.2f')} times as much as {name}.")


if __name__ == "__main__":
    main()
