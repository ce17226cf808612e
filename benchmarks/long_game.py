"""A 27-player game of Manor with a long history: opening it from disk, and what a post and a vote then cost.

Run from the repository's root: .venv/bin/python -m benchmarks.long_game
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from moonmoot.protocol.messages import Post
from moonmoot.rooms.services import wall_clock
from moonmoot.rooms.state.room_state import load_room
from moonmoot.rooms.state.threads import ANYBODY, AddressedPost, as_rows
from moonmoot.store.interface import LogEntry, ThreadKey
from tests.support.manor import query
from tests.support.server import serving

PLAYERS = 27
DAYS = 8
SAMPLES = 300
WORDS = "I think that the **vote** on day one tells us more than any claim since so read it again".split()  # noqa: SIM905


async def play_history(server, chance):
    """Days of changing votes, and nights on which everybody gathers."""
    host, *_ = guests = await server.party(*(f"Player {n}" for n in range(PLAYERS)), rules="manor")
    await host.do("configure", rules="manor", options={"missed_kill": "none", "stalemate": 50})
    await host.do("start", after=0)
    for day in range(1, DAYS + 1):
        for guest in guests:
            await guest.sync()
            for target in (*chance.sample(guest.prompt.choices[0].options, 2), "no-one"):
                await guest.act("vote", target)
        if day < DAYS:
            await host.skip_to("night")
            for guest in guests:
                await guest.act("gather")
            await host.skip_to("day")
    await server.hang_up()
    return guests[-1]


async def add_posts(store, room, count, chance):
    """Written to the store as the room would write them, but all in one step."""
    contents = await load_room(store, room)
    entry = LogEntry(room, contents.length + 1, wall_clock(), None, contents.game_state.clock.due)
    for day in range(1, DAYS + 1):
        shelf = ThreadKey(contents.record.game, ANYBODY, f"day-{day}")
        for number in range(1, count // DAYS + 1):
            author, text = chance.choice(contents.record.members), " ".join(chance.choices(WORDS, k=60))
            post = Post(
                number, entry.at, author.id, author.name, text, None, shelf.channel, author.seat, True
            )
            entry.posts += as_rows([AddressedPost(shelf, post)])
    await store.append(entry)


async def median_ms(command):
    times = []
    for number in range(SAMPLES):
        began = time.perf_counter()
        await command(number)
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


async def measure(posts):
    with tempfile.TemporaryDirectory() as folder:
        async with serving(Path(folder)) as server:
            player = await play_history(server, Random(1))
            await add_posts(server.store, player.ticket["room"], posts, Random(2))
            await server.restart()
            player.frames.clear()
            began = time.perf_counter()
            await player.connect()
            await query(player, "read-posts", channel=f"day-{DAYS}")
            opened = time.perf_counter() - began
            sent = sum(len(frame.encode()) for frame in player.frames)
            targets = player.prompt.choices[0].options
            post = await median_ms(lambda _: player.do("say", channel=f"day-{DAYS}", text=" ".join(WORDS)))
            vote = await median_ms(lambda n: player.do("act", **player.move("vote", targets[n % 2])))
    print(
        f"{posts:>7,} posts: opened in {opened * 1000:.0f} ms, {sent / 1000:.0f} KB sent; "
        f"a post takes {post:.2f} ms, and a vote {vote:.2f} ms"
    )


if __name__ == "__main__":
    for size in (10_000, 100_000):
        asyncio.run(measure(size))
