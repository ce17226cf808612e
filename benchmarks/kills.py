"""SIGKILL, many times over, while tables of every game play. It fails if any acknowledged move is lost.

Run from the repository's root: .venv/bin/python -m benchmarks.kills
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.killing import audit, play_through_kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the players' choices and the kills' timing")
    wish = parser.parse_args()
    with TemporaryDirectory() as folder:
        tables = asyncio.run(play_through_kills(Path(folder), wish.seed, wish.kills))
        games = audit(Path(folder), tables)
    tally = sum((table.tally for table in tables), Counter())
    commands = sum(len(table.acknowledged) for table in tables)
    print(f"{wish.kills} kills at {len(tables)} tables: all {games} games finished.")
    print(f"All {commands:,} acknowledged commands are in the log, once and in order.")
    print(f"Caught by a kill: {tally['found saved']} had been saved, and {tally['sent again']} had not.")


if __name__ == "__main__":
    main()
