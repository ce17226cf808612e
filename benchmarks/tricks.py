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
from benchmarks.voting import MoonmootTable, Table, microseconds_a_vote


async def measure(names: list[str], rooms: int, rounds: int) -> None:
    async with AsyncExitStack() as opened:

        async def start(variant: str) -> tuple[Running, list[Table]]:
            server = opened.enter_context(moonmoot_server(module=variants.__name__, env={"VARIANT": variant}))
            http = await opened.enter_async_context(households(server))
            return server, await a_few_at_a_time(rooms, lambda room: MoonmootTable().open(http(room)))

        servers = {"shipped": await start("control")} | {name: await start(name) for name in names}
        await compare(
            f"Votes in {rooms} rooms", servers, lambda it: microseconds_a_vote(*it, 3 * rooms), rounds
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help=", ".join(variants.VARIANTS))
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=31)
    arguments = parser.parse_args()
    gc.disable()  # pauses in the load generator would change how the server batches its commits
    Phone.pings = False
    run(measure(arguments.variants or list(variants.VARIANTS), arguments.rooms, arguments.rounds))


if __name__ == "__main__":
    main()
