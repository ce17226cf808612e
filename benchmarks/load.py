"""Moonmoot beside Colyseus and boardgame.io, on the same workload. Needs Linux, and Node 22 on PATH.

Run from the repository's root: .venv/bin/python -m benchmarks.load
"""

import argparse
import gc
import subprocess
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.processes import (
    Running,
    a_few_at_a_time,
    households,
    listening,
    moonmoot_server,
    percentiles,
    run,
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
ROUNDS = 3
VOTES_A_ROUND = 5000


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


class Figures(NamedTuple):
    flat_out: list[float]
    steady: float
    p50: float
    p99: float
    kilobytes: float

    def __str__(self) -> str:
        spread = f"({min(self.flat_out):,.0f} to {max(self.flat_out):,.0f})"
        return (
            f"{median(self.flat_out):6,.0f} {spread:18} {self.steady:8,.0f}"
            f" {self.p50:7.1f} {self.p99:7.1f} {self.kilobytes:10.1f}"
        )


async def measure(server: Running, kind: type[Table]) -> Figures:
    async with households(server) as household:
        empty = server.kilobytes()
        tables = await a_few_at_a_time(ROOMS, lambda room: kind().open(household(room)))
        await votes_per_cpu_second(server, tables, VOTES_A_ROUND, ROOMS)  # to warm up
        gc.disable()  # the generator's own pauses are not the server's
        began = server.cpu_seconds()
        delays = await delays_at(RATE, tables, SECONDS)
        steady = len(delays) / (server.cpu_seconds() - began)
        kilobytes = (server.kilobytes() - empty) / (ROOMS * SEATS)
        flat_out = [await votes_per_cpu_second(server, tables, VOTES_A_ROUND, ROOMS) for _ in range(ROUNDS)]
        gc.enable()
        return Figures(flat_out, steady, *percentiles(delays), kilobytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=CONTENDERS)
    print(f"{'':13} {'commands a CPU-second':^34} {f'ms at {RATE}/s':>15}")
    print(f"{'':13} {'flat out':25} {f'at {RATE}/s':>8} {'p50':>7} {'p99':>7} {'KB/player':>10}")
    rates = {}
    for name in parser.parse_args().only or CONTENDERS:
        launch, kind = CONTENDERS[name]
        with launch() as server:
            figures = run(measure(server, kind))
        print(f"{name:13} {figures}", flush=True)
        rates[name] = median(figures.flat_out)
    if ours := rates.pop("moonmoot", None):
        for name, rate in rates.items():
            print(f"Flat out, Moonmoot does {ours / rate:.2f} times as much as {name}.")


if __name__ == "__main__":
    main()
