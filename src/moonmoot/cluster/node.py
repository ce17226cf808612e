"""One of several nodes on PostgreSQL.

A node renews a single row on the database's clock, and its leases on rooms and duties hang from that row.
One that misses its renewal drops everything, and starts a new term under a new name.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field

from moonmoot.cluster.interface import OwnedElsewhere, Peer, Watcher
from moonmoot.cluster.roster import Roster
from moonmoot.store.interface import StoreError
from moonmoot.store.postgres import Postgres

log = logging.getLogger("moonmoot")

_TAKE_ROOM = "INSERT INTO leases SELECT id, ? FROM rooms WHERE id = ? ON CONFLICT DO NOTHING"
_TAKE_DUTY = "INSERT INTO leases (node, name) VALUES (?, ?) ON CONFLICT DO NOTHING"
_HOLDER = "SELECT id, address, secret FROM leases JOIN nodes ON id = node WHERE name = ?"


@dataclass
class _Term:
    node: str = field(default_factory=lambda: f"moonmoot-{secrets.token_hex(8)}")
    held: set[str] = field(default_factory=set)
    over: asyncio.Event = field(default_factory=asyncio.Event)


class Node:
    def __init__(self, database: Postgres, lease: float) -> None:
        self.secret: str | None = secrets.token_urlsafe(32)
        self._db = database
        self._roster = Roster(database.url, lease)
        self._lease, self._beat = lease, min(1, lease / 6)
        self._address = ""
        self._term = _Term()
        self._peers: dict[str, asyncio.Event] = {}
        self._watchers: list[Watcher] = []
        self._expiry: asyncio.TimerHandle | None = None

    async def join(self, host: str | None, port: int) -> None:
        """With no host, other nodes are given the address from which this one reaches the database."""
        host = host or await self._roster.own_address() or "127.0.0.1"
        self._address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        await self._begin_term()
        await self._call_the_roll()
        self._heart = asyncio.create_task(self._keep_beating())

    async def leave(self) -> None:
        self._heart.cancel()
        await asyncio.wait([self._heart])
        self._end_term()
        for gone in self._peers.values():  # out of this node's reach, so that it stops relaying to them
            gone.set()
        with suppress(StoreError):  # then the lease runs out by itself
            await self._roster.resign(self._term.node)
            await self._roster.roll_call()
        self._roster.close()

    @property
    def size(self) -> int:
        return 0 if self._term.over.is_set() else 1 + len(self._peers)

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    async def claim(self, room: str) -> None:
        await self._take(room, _TAKE_ROOM)

    def holds(self, room: str) -> bool:
        return room in self._term.held and not self._term.over.is_set()

    async def release(self, rooms: Collection[str]) -> None:
        term = self._term
        if held := term.held.intersection(rooms):
            term.held -= held
            await self._db.write(
                ("DELETE FROM leases WHERE name = ANY(?) AND node = ?", (list(held), term.node))
            )

    async def exactly_one(self, duty: str, work: Callable[[], Awaitable[None]]) -> None:
        name = f"duty {duty}"
        while True:
            with suppress(StoreError, OwnedElsewhere):
                await self._take(name, _TAKE_DUTY)
            if not self.holds(name):
                await asyncio.sleep(self._beat)
                continue
            tasks = (working := asyncio.ensure_future(work())), asyncio.create_task(self._term.over.wait())
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                if working.done():
                    return working.result()
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                with suppress(StoreError):
                    await self.release([name])

    async def _take(self, name: str, taking: str) -> None:
        term = self._term
        if term.over.is_set():
            raise StoreError("this node has no lease")
        if not (holders := await self._db.read(_HOLDER, name)):
            await self._db.write((taking, (term.node, name)))
            holders = await self._db.read(_HOLDER, name)
        for node, address, secret in holders:
            if node != term.node:
                raise OwnedElsewhere(Peer(address, secret, self._peers.setdefault(node, asyncio.Event())))
            term.held.add(name)

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(self._beat)
            with suppress(StoreError):  # if it goes on, the term ends and says so
                await self._renew()
                await self._call_the_roll()

    async def _renew(self) -> None:
        term, asked = self._term, asyncio.get_running_loop().time()
        if not term.over.is_set() and await self._roster.renew(term.node) and not term.over.is_set():
            self._trust_lease(asked)
            return
        self._lapse()
        await self._roster.resign(term.node)
        await self._roster.roll_call()
        await self._begin_term()
        log.warning("This node is back at work.")
        self._announce_vacancy()

    async def _begin_term(self) -> None:
        term, asked = _Term(), asyncio.get_running_loop().time()
        await self._roster.enrol(term.node, self._address, self.secret or "")
        self._term, self._db.node = term, term.node
        self._trust_lease(asked)

    def _trust_lease(self, asked: float) -> None:
        """Until a little before the database would end it, so that a node that is cut off stops first."""
        if self._expiry:
            self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_at(asked + self._lease - self._beat / 2, self._lapse)

    def _lapse(self) -> None:
        if not self._term.over.is_set():
            log.error("This node lost its lease, so its rooms will resume wherever the database is in reach.")
            self._end_term()

    def _end_term(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._term.over.set()
        for watcher in self._watchers:
            watcher.lease_lost()

    async def _call_the_roll(self) -> None:
        known = set(self._peers)  # one that is met meanwhile may have joined too late for this roll
        living = await self._roster.roll_call() - {self._term.node}
        for node in living:
            self._peers.setdefault(node, asyncio.Event())
        if departed := known - living:
            self._announce_vacancy()
            for node in departed:
                self._peers.pop(node).set()

    def _announce_vacancy(self) -> None:
        for watcher in self._watchers:
            watcher.rooms_vacated()
