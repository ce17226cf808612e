"""What grows and what doesn't: with players, with rooms, with a game's length, and with games played.

Run from the repository's root: .venv/bin/python -m benchmarks.scale [NAME]...
"""

import asyncio
import gc
import sqlite3
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.phones import Phone, party
from benchmarks.processes import (
    Running,
    a_few_at_a_time,
    households,
    moonmoot_server,
    percentiles,
    run,
    spread,
)
from benchmarks.voting import MoonmootTable, delays_at, votes_per_cpu_second
from moonmoot.protocol.messages import Refused
from moonmoot.rules.marks import SAID
from moonmoot.store.sqlite import FILE_NAME
from tests.support import hurried
from tests.support.random_play import TABLES, next_command

PLAYERS = 10_000
CROWD_RATE = 500
CROWD_SECONDS = 40
BOT_TABLES = 50
BOT_SECONDS = 20
GAMES = 20_000
GAMES_A_ROOM = 5
GAMES_STORED = 100_000


async def take_turn(phones: list[Phone], chance: Random) -> str:
    index, command = next_command([phone.game for phone in phones], phones[0].room.games, chance)
    reply = await phones[index].ask(command)
    return reply.reason[0] if isinstance(reply, Refused) else command["type"]


async def caught_up(phones: list[Phone]) -> None:
    def stage(phone: Phone) -> object:
        return phone.game and (phone.room.games, phone.game.phase.serial, phone.game.ending is None)

    while len(set(map(stage, phones))) > 1:  # noqa: ASYNC110
        await asyncio.sleep(0.001)


async def crowd() -> None:
    """Equal numbers of tables of each game, at scattered stages, with commands on a fixed schedule."""
    kinds, chance = list(TABLES.items()), Random(1)
    count = -(-PLAYERS // sum(TABLES.values())) * len(kinds)
    delays: list[float] = []
    outcomes: Counter[str] = Counter()

    async def settle_in(room: int) -> list[Phone]:
        phones = await party(household(room), *kinds[room % len(kinds)], {})
        for _ in range(chance.randrange(40)):
            await caught_up(phones)
            await take_turn(phones, chance)
        return phones

    async def play(room: int, phones: list[Phone]) -> None:
        for turn in range(room, CROWD_RATE * CROWD_SECONDS, count):
            due = began + turn / CROWD_RATE
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())
            await caught_up(phones)
            outcomes[await take_turn(phones, chance)] += 1
            delays.append(time.perf_counter() - due)

    with moonmoot_server() as server:
        async with households(server) as household:
            empty = server.kilobytes()
            gc.disable()  # the generator's own pauses are not the server's
            tables = await a_few_at_a_time(count, settle_in)
            began, spent = time.perf_counter() + 0.5, server.cpu_seconds()
            await asyncio.gather(*map(play, range(count), tables))
            busy, players = (server.cpu_seconds() - spent) / CROWD_SECONDS, sum(map(len, tables))
            p50, p99 = percentiles(delays)
            print(
                f"{players:,} players at {count:,} tables, {CROWD_RATE} commands a second: {dict(outcomes)}"
            )
            print(f"  p50 {p50:.1f} ms, p99 {p99:.1f} ms, slowest {max(delays) * 1000:.0f} ms")
            print(f"  {busy:.0%} of a core, {(server.kilobytes() - empty) / players:.1f} KB a player")
            gc.enable()


async def bots() -> None:
    """People's votes, first on a quiet server and then beside tables where nine bots are talking."""

    async def table_of_bots(room: int) -> Phone:
        (host,) = await party(household(room), "single-night", 1, {"preset": "chaos"}, bots=9)
        while host.game.phase.name != "talk":
            await host.do({"type": "end-phase", "game": 1, "phase": host.game.phase.serial})
        return host

    with moonmoot_server() as server:
        async with households(server) as household:
            gc.disable()
            tables = await a_few_at_a_time(100, lambda room: MoonmootTable().open(household(room)))
            for count in (0, BOT_TABLES):
                hosts = await a_few_at_a_time(count, table_of_bots)
                p50, p99 = percentiles(await delays_at(100, tables, BOT_SECONDS))
                claims = sum(sum(host.game.all(SAID).values()) for host in hosts)
                print(f"{9 * count:3} bots, {claims:4} claims: p50 {p50:.1f} ms, p99 {p99:.1f} ms")
            gc.enable()


async def rooms() -> None:
    """Two servers take turns, since a machine's speed drifts.

    Three of each room's eight are connected, to stay within 20,000 open files. They send only votes.
    """
    Phone.pings = False
    async with AsyncExitStack() as stack:

        async def serving(count: int) -> tuple[Running, list[MoonmootTable]]:
            server = stack.enter_context(moonmoot_server(module=hurried.MODULE))
            household = await stack.enter_async_context(households(server))
            return server, await a_few_at_a_time(
                count, lambda room: MoonmootTable().open(household(room), present=3)
            )

        both = [await serving(50), await serving(5000)]
        rounds = [[1e6 / await votes_per_cpu_second(*each, 10_000, 50) for each in both] for _ in range(7)]
    for (_, tables), costs in zip(both, zip(*rounds, strict=True), strict=True):
        print(f"{len(tables):5,} rooms: {spread(costs, '.0f')} µs a vote")
    print(f"  {median(many / few for few, many in rounds):.2f} times as much", flush=True)


async def late() -> None:
    """Every vote stays in the game's history, which makes these games far longer than any real one."""
    with moonmoot_server(module=hurried.MODULE) as server:
        async with households(server) as household:
            tables = await a_few_at_a_time(20, lambda room: MoonmootTable().open(household(room)))
            for votes in range(0, 3000, 500):
                rate = await votes_per_cpu_second(server, tables, 500 * len(tables), len(tables))
                print(f"votes {votes + 1:5,} to {votes + 500:5,} of a game: {1e6 / rate:.0f} µs", flush=True)


async def play_and_go(http: aiohttp.ClientSession, games: int, chance: Random) -> list[Phone]:
    phones = await party(http, "quick-night", 3, {})
    while True:
        await caught_up(phones)
        if phones[0].game.ending and phones[0].room.games == games:
            await asyncio.gather(*(phone.close() for phone in phones))
            return phones
        await take_turn(phones, chance)


async def memory() -> None:
    """Rooms come, play a few games of Quick Night, and are left. Here an idle one goes after two seconds."""
    chance, lap = Random(1), GAMES // 10

    async def visit(room: int) -> None:
        await play_and_go(household(room), GAMES_A_ROOM, chance)

    with moonmoot_server(module=hurried.MODULE) as server:
        async with households(server) as household:
            for games in range(lap, GAMES + 1, lap):
                await a_few_at_a_time(lap // GAMES_A_ROOM, visit)
                print(f"{games:6,} games: {server.kilobytes() / 1000:.1f} MB", flush=True)


def copy_room(folder: Path, copies: int) -> None:
    """The store's one room, with its finished game, many times over under other ids."""
    each = f"WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < {copies})"
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute(
            f"{each} INSERT INTO rooms (id, created_at, played, record)"
            " SELECT id || n, created_at, played, record FROM each, rooms"
        )
        db.execute(
            f"{each} INSERT INTO log"
            " SELECT room || n, number, at, command, game || n, given, events FROM each, log"
        )


async def stored() -> None:
    async def seconds_to_open() -> float:
        began = time.perf_counter()
        with moonmoot_server(folder) as server:
            async with aiohttp.ClientSession(server.url) as http:
                await (phone := Phone(http, host.ticket)).connect()
                took = time.perf_counter() - began
                await phone.close()
        return took

    with TemporaryDirectory() as name:
        with moonmoot_server(folder := Path(name)) as server:
            async with households(server) as household:
                host, *_ = await play_and_go(household(0), 1, Random(1))
        for games in (1, GAMES_STORED):
            if games > 1:
                copy_room(folder, games - 1)
            seconds = median([await seconds_to_open() for _ in range(7)])
            print(f"{games:7,} finished games: {seconds:.2f} s from launch to a room's welcome")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (crowd, bots, rooms, late, memory, stored)}
    for name in sys.argv[1:] or parts:
        Phone.pings = True
        run(parts[name]())
