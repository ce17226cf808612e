"""What each optimisation saves: a vote's CPU time as shipped, and in each server of `variants.py`.

Run from the repository's root: .venv/bin/python -m benchmarks.tricks [VARIANT]...
"""

import argparse
import gc
from contextlib import AsyncExitStack

from benchmarks import variants
from benchmarks.phones import Phone
from benchmarks.processes import Running, a_few_at_a_time, households, moonmoot_server, run
from benchmarks.side_by_side import compare
from benchmarks.voting import MoonmootTable, Table, microseconds_a_vote, microseconds_at


async def measure(names: list[str], rooms: int, rounds: int, rate: int | None) -> None:
    async with AsyncExitStack() as opened:

        async def start(variant: str) -> tuple[Running, list[Table]]:
            server = opened.enter_context(moonmoot_server(module=variants.__name__, env={"VARIANT": variant}))
            http = await opened.enter_async_context(households(server))
            return server, await a_few_at_a_time(rooms, lambda room: MoonmootTable().open(http(room)))

        servers = {"shipped": await start("control")} | {name: await start(name) for name in names}
        if rate:
            await compare(f"{rate} votes a second", servers, lambda it: microseconds_at(rate, *it, 1), rounds)
        else:
            await compare("Flat out", servers, lambda it: microseconds_a_vote(*it, 3 * rooms), rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help=", ".join(variants.VARIANTS))
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=31)
    parser.add_argument("--rate", type=int, help="votes a second, instead of flat out")
    arguments = parser.parse_args()
    gc.disable()  # pauses in the load generator would change how the server batches its commits
    Phone.pings = False
    names = arguments.variants or list(variants.VARIANTS)
    run(measure(names, arguments.rooms, arguments.rounds, arguments.rate))


if __name__ == "__main__":
    main()
