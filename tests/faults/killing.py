"""Killing a busy server again and again, and then holding its log against what its players were told."""

import asyncio
import json
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import product
from random import Random

import aiohttp

from moonmoot.store.sqlite import FILE_NAME
from tests.support import hurried
from tests.support.classic import CLASSIC, random_set_up
from tests.support.client import Visitors
from tests.support.games import NAMES
from tests.support.random_play import TABLES, next_command
from tests.support.server import ServerProcess, eventually


class Table:
    """Plays game after game, a command at a time. As a phone does, it repeats one that got no reply."""

    def __init__(self, guests, chance):
        self.guests, self.room = guests, guests[0].ticket["room"]
        self.acknowledged = []
        """Each command that the server said it had, by its key in the log."""
        self.tally = Counter()
        self.last_game = False
        self._chance = chance
        self._unanswered = None

    async def play(self):
        while True:
            try:
                for guest in self.guests:
                    await guest.connect()
                return await self._play_on()
            except (ConnectionError, aiohttp.ClientError):
                await asyncio.sleep(0.02)

    async def _play_on(self):
        host = self.guests[0]
        if self._unanswered:
            await self._send(*self._unanswered, again=True)
        settled = False
        while True:
            if not settled:
                await asyncio.gather(*(guest.sync() for guest in self.guests))
            if host.game.ending and self.last_game:
                return
            views = [guest.game for guest in self.guests]
            index, command = next_command(views, host.room["games"], self._chance)
            self.tally["sent"] += 1
            sender = self.guests[index]
            stage = _stage(sender)
            done = await self._send(sender, command | {"id": f"c{self.tally['sent']}"})
            settled = done and _stage(sender) == stage

    async def _send(self, guest, command, again=False):
        self._unanswered = guest, command
        await guest.send(command)
        reply = await guest.next("done", "refused")
        self._unanswered = None
        guest.frames.clear()
        outcome = reply.get("reason", ["done"])[0]
        assert outcome not in ("server-fault", "not-saved", "malformed"), reply
        assert again or outcome != "repeated"
        if outcome in ("done", "repeated"):
            self.acknowledged.append((f"{guest.id}/{command['id']}", command))
        if again:
            self.tally["found saved" if outcome == "repeated" else "sent again"] += 1
        return outcome == "done"


def _stage(guest):
    return guest.room["games"], guest.game.phase.serial, guest.game.ending


def _set_ups(chance):
    """Each game as it comes, and Classic at both paces, with the built-in roles and with a host's own."""
    yield from ((rules, players, {}) for rules, players in TABLES.items())
    for pace, own_roles in product(("live", "post"), (False, True)):
        yield CLASSIC, 6, random_set_up(chance, 6, pace=pace, own_roles=own_roles)


async def play_through_kills(folder, seed, kills):
    """Every table plays to the end of a game after the last kill. Gives the tables."""
    chance, tables = Random(seed), []
    with ServerProcess(folder, module=hurried.MODULE, env=hurried.ENVIRONMENT) as server:
        async with Visitors(server.url) as visitors:
            for rules, players, options in _set_ups(chance):
                guests = await visitors.party(*NAMES[:players], rules=rules)
                if options:
                    await guests[0].do("configure", id="set-up", rules=rules, options=options)
                await guests[0].do("start", id="first", after=0)
                tables.append(Table(guests, Random(chance.random())))
                if options:
                    tables[-1].acknowledged.append((f"{guests[0].id}/set-up", {"type": "configure"}))
                tables[-1].acknowledged.append((f"{guests[0].id}/first", {"type": "start"}))
            async with asyncio.TaskGroup() as playing:
                for table in tables:
                    playing.create_task(table.play())
                for _ in range(kills):
                    await _all_under_way(tables)
                    await asyncio.sleep(chance.uniform(0, 0.2))
                    server.kill()
                    assert "Traceback" not in server.console
                    server.start()
                for table in tables:
                    table.last_game = True
    return tables


async def _all_under_way(tables):
    sent = [table.tally["sent"] for table in tables]
    await eventually(lambda: all(it.tally["sent"] > was for it, was in zip(tables, sent, strict=True)))


def audit(folder, tables):
    """Raises unless the store holds what was acknowledged, once and in order. Gives the count of games."""
    with closing(sqlite3.connect(folder / "data" / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return sum(_audit_room(db, table) for table in tables)


def _audit_room(db, table):
    sql = "SELECT number, command, game, given, events FROM log WHERE room = ? ORDER BY number"
    numbers, keys, games, inputs, steps = zip(*db.execute(sql, (table.room,)), strict=True)
    assert [key for key in keys if key] == [key for key, _ in table.acknowledged]
    assert list(numbers) == list(range(1, len(numbers) + 1))

    stored = dict(zip(keys, inputs, strict=True))
    for key, command in table.acknowledged:
        if command["type"] == "act":
            assert json.loads(stored[key])["answer"] == {
                it: command[it] for it in ("action", "targets", "text")
            }
    kinds = Counter(command["type"] for _, command in table.acknowledged)
    chat = [
        json.loads(post) for (post,) in db.execute("SELECT post FROM posts WHERE scope = ?", (table.room,))
    ]
    assert sum(not post["notice"] for post in chat) == kinds["say"]

    ended = [
        game
        for game, step in zip(games, steps, strict=True)
        for _, event in json.loads(step or "[]")
        if event["type"] == "ended"
    ]
    assert ended == list(dict.fromkeys(filter(None, games)))
    assert len(ended) == kinds["start"]
    return len(ended)
