"""One of several nodes on PostgreSQL.

A node keeps renewing its row in the `nodes` table, which expires by the database's clock. Its claims on rooms
and duties are deleted with that row. A node that fails to renew drops them all, and rejoins under a new id.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field

from moonmoot.cluster.interface import Cluster, OwnedElsewhere, Peer, Watcher
from moonmoot.cluster.node_table import NodeTable
from moonmoot.store.interface import StoreError
from moonmoot.store.postgres import Postgres

log = logging.getLogger("moonmoot")

_TAKE_ROOM = "INSERT INTO leases SELECT id, ? FROM rooms WHERE id = ? ON CONFLICT DO NOTHING"
_TAKE_DUTY = "INSERT INTO leases (node, name) VALUES (?, ?) ON CONFLICT DO NOTHING"
_HOLDER = "SELECT id, address, secret FROM leases JOIN nodes ON id = node WHERE name = ?"


@dataclass
class _Lease:
    node: str = field(default_factory=lambda: f"moonmoot-{secrets.token_hex(8)}")
    held: set[str] = field(default_factory=set)
    over: asyncio.Event = field(default_factory=asyncio.Event)


class Node(Cluster):
    def __init__(self, database: Postgres, lease: float) -> None:
        self.secret = secrets.token_urlsafe(32)
        self._db = database
        self._nodes = NodeTable(database.url, lease)
        self._lease_seconds, self._interval = lease, min(1, lease / 6)
        self._address = ""
        self._lease = _Lease()
        self._peers: dict[str, asyncio.Event] = {}
        self._watchers: list[Watcher] = []
        self._expiry: asyncio.TimerHandle | None = None

    async def join(self, host: str | None, port: int) -> None:
        """With no host, other nodes are given the address from which this one reaches the database."""
        host = host or await self._nodes.own_address() or "127.0.0.1"
        self._address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        await self._begin_lease()
        await self._refresh_peers()
        self._heartbeats = asyncio.create_task(self._send_heartbeats())

    async def leave(self) -> None:
        self._heartbeats.cancel()
        await asyncio.wait([self._heartbeats])
        self._end_lease()
        for gone in self._peers.values():  # so that this node stops relaying sockets to them
            gone.set()
        with suppress(StoreError):  # if this fails, the lease expires by itself
            await self._nodes.expire(self._lease.node)
            await self._nodes.live_nodes()
        self._nodes.close()

    @property
    def size(self) -> int:
        return 0 if self._lease.over.is_set() else 1 + len(self._peers)

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    async def claim(self, room: str) -> None:
        await self._take(room, _TAKE_ROOM)

    def holds(self, room: str) -> bool:
        return room in self._lease.held and not self._lease.over.is_set()

    async def release(self, rooms: Collection[str]) -> None:
        lease = self._lease
        if held := lease.held.intersection(rooms):
            lease.held -= held
            await self._db.write(
                ("DELETE FROM leases WHERE name = ANY(?) AND node = ?", (list(held), lease.node))
            )

    async def exactly_one(self, duty: str, work: Callable[[], Awaitable[None]]) -> None:
        name = f"duty {duty}"
        while True:
            with suppress(StoreError, OwnedElsewhere):
                await self._take(name, _TAKE_DUTY)
            if not self.holds(name):
                await asyncio.sleep(self._interval)
                continue
            tasks = (working := asyncio.ensure_future(work())), asyncio.create_task(self._lease.over.wait())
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

    async def _take(self, name: str, insert: str) -> None:
        lease = self._lease
        if lease.over.is_set():
            raise StoreError("this node has no lease")
        if not (holders := await self._db.read(_HOLDER, name)):
            await self._db.write((insert, (lease.node, name)))
            holders = await self._db.read(_HOLDER, name)
        for node, address, secret in holders:
            if node != lease.node:
                raise OwnedElsewhere(Peer(address, secret, self._peers.setdefault(node, asyncio.Event())))
            lease.held.add(name)

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(self._interval)
            with suppress(StoreError):  # if failures go on, the lease expires and that is logged
                await self._renew()
                await self._refresh_peers()

    async def _renew(self) -> None:
        lease, asked = self._lease, asyncio.get_running_loop().time()
        if not lease.over.is_set() and await self._nodes.renew(lease.node) and not lease.over.is_set():
            self._set_expiry(asked)
            return
        self._lose_lease()
        await self._nodes.expire(lease.node)
        await self._nodes.live_nodes()
        await self._begin_lease()
        log.warning("This node is back at work.")
        self._announce_vacancy()

    async def _begin_lease(self) -> None:
        lease, asked = _Lease(), asyncio.get_running_loop().time()
        await self._nodes.register(lease.node, self._address, self.secret or "")
        self._lease, self._db.node = lease, lease.node
        self._set_expiry(asked)

    def _set_expiry(self, asked: float) -> None:
        """The lease ends here slightly before it does in the database, so a cut-off node stops in time."""
        if self._expiry:
            self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_at(
            asked + self._lease_seconds - self._interval / 2, self._lose_lease
        )

    def _lose_lease(self) -> None:
        if not self._lease.over.is_set():
            log.error("This node lost its lease, so its rooms will resume wherever the database is in reach.")
            self._end_lease()

    def _end_lease(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._lease.over.set()
        for watcher in self._watchers:
            watcher.lease_lost()

    async def _refresh_peers(self) -> None:
        known = set(self._peers)  # a peer that is added during the query may be missing from its result
        living = await self._nodes.live_nodes() - {self._lease.node}
        for node in living:
            self._peers.setdefault(node, asyncio.Event())
        if departed := known - living:
            self._announce_vacancy()
            for node in departed:
                self._peers.pop(node).set()

    def _announce_vacancy(self) -> None:
        for watcher in self._watchers:
            watcher.rooms_vacated()
