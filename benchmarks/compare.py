"""The CPU time of a command in this checkout and in another, side by side in one run.

Run from the repository's root: .venv/bin/python -m benchmarks.compare OTHER_CHECKOUT [--only engine|server]

Both run on this checkout's Python and packages, and are reached only through `moonmoot.api` and the protocol.
The other checkout needs no set-up, and is not changed.
"""

import argparse
import asyncio
import gc
import os
import shutil
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.phones import Phone, party
from benchmarks.processes import Running, a_few_at_a_time, households, moonmoot_server, run
from benchmarks.scale import caught_up, take_turn
from benchmarks.side_by_side import compare
from benchmarks.voting import MoonmootTable, microseconds_a_vote
from tests.support.random_play import TABLES

HERE = Path(__file__).parent
GAMES_A_ROUND = {"quick-night": 40, "single-night": 20, "town": 5, "manor": 5}
VOTING_ROOMS = 100
VOTES_A_ROUND = 500
ROOMS_A_GAME = 12
TURNS_A_ROUND = 10


def copy_source(checkout: Path, to: Path) -> dict[str, str]:
    """Returns the environment that runs the copy. The server needs a folder for the client, even if empty."""
    shutil.copytree(checkout / "src", to, ignore=shutil.ignore_patterns("static", "__pycache__"))
    (to / "moonmoot/web/static/assets").mkdir(parents=True)
    return {"PYTHONPATH": str(to)}


async def time_engine(game: str, player: Process) -> float:
    player.stdin.write(f"{game} {TABLES[game]} {GAMES_A_ROUND[game]}\n".encode())
    return float(await player.stdout.readline())


async def engines(checkouts: dict[str, dict[str, str]], rounds: int) -> None:
    players = {
        name: await asyncio.create_subprocess_exec(
            sys.executable, HERE / "api_player.py", env=os.environ | env, stdin=PIPE, stdout=PIPE
        )
        for name, env in checkouts.items()
    }
    for game in TABLES:
        await compare(f"Engine, {game}, {TABLES[game]} players", players, partial(time_engine, game), rounds)
    for player in players.values():
        player.stdin.close()
        await player.wait()


async def time_random_play(subject: tuple[Running, list[list[Phone]], Random]) -> float:
    server, rooms, chance = subject

    async def play(phones: list[Phone]) -> None:
        for _ in range(TURNS_A_ROUND):
            await caught_up(phones)
            if await take_turn(phones, chance) == "too-fast":
                await asyncio.sleep(1)

    began = server.cpu_seconds()
    await asyncio.gather(*map(play, rooms))
    return (server.cpu_seconds() - began) * 1e6 / (TURNS_A_ROUND * len(rooms))


async def servers(checkouts: dict[str, dict[str, str]], rounds: int) -> None:
    games, voting, playing = list(TABLES.items()), {}, {}
    async with AsyncExitStack() as opened:

        async def start(name: str) -> None:
            server = opened.enter_context(moonmoot_server(env=checkouts[name]))
            http = await opened.enter_async_context(households(server))
            tables = await a_few_at_a_time(VOTING_ROOMS, lambda room: MoonmootTable().open(http(room)))
            rooms = await a_few_at_a_time(
                ROOMS_A_GAME * len(games), lambda room: party(http(room), *games[room % len(games)], {})
            )
            voting[name], playing[name] = (server, tables), (server, rooms, Random(1))

        for name in checkouts:
            await start(name)
        await compare("Server, votes", voting, lambda it: microseconds_a_vote(*it, VOTES_A_ROUND), rounds)
        await compare("Server, random play of all four games", playing, time_random_play, rounds)


def main() -> None:
    parts = {"engine": engines, "server": servers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="OTHER_CHECKOUT")
    parser.add_argument("--only", action="append", choices=parts)
    parser.add_argument("--rounds", type=int, default=31)
    arguments = parser.parse_args()
    gc.disable()  # pauses in the load generator would change how the server batches its commits
    with TemporaryDirectory() as folder:
        checkouts = {
            name: copy_source(checkout, Path(folder, name))
            for name, checkout in (("other", arguments.other), ("this", HERE.parent))
        }
        for part in arguments.only or parts:
            run(parts[part](checkouts, arguments.rounds))


if __name__ == "__main__":
    main()
